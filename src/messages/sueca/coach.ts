// The words around an explanation: its example, its lesson, and the reading of the table.
import { counted, type Catalog } from '../common/catalog.ts';

const en = {
  why: 'Why?',
  whyCard: 'Why this card',
  lesson: (title: string) => `Lesson: ${title}`,
  rules: 'Read the rules',
  course: 'Take the course',
  newHere: 'New to Sueca?',
  example: {
    open: 'See both lines',
    title: 'Both lines',
    about: 'A typical example: the hidden cards could have lain like this.',
    after: (card: string) => `With the ${card}`,
    previous: 'Previous trick',
    next: 'Next trick',
    soFar: (count: number) => `${counted(count, 'point')} so far`,
    ends: (count: number) => `Ends with ${counted(count, 'point')}`,
  },
  reading: {
    show: 'Show',
    open: 'Open hands',
    known: 'Reading the table',
    caption: 'Who probably holds each card, by what this seat knew.',
    held: 'Where it was',
    card: 'Card',
    lacks: 'Shown void',
    trumps: 'Trumps, on average',
    all: 'All the unseen cards',
    onTable: 'On the table',
    hand: 'Hand',
  },
};

const pt: Omit<typeof en, 'why'> = {
  whyCard: 'A razão desta carta',
  lesson: (title) => `Lição: ${title}`,
  rules: 'Ler as regras',
  course: 'Fazer o curso',
  newHere: 'Ainda não sabe jogar?',
  example: {
    open: 'Ver as duas jogadas',
    title: 'As duas jogadas',
    about: 'Um exemplo típico: as cartas escondidas podiam estar assim.',
    after: (card) => `Com ${card.startsWith('Q') ? 'a' : 'o'} ${card}`,
    previous: 'Vaza anterior',
    next: 'Vaza seguinte',
    soFar: (count) => `${counted(count, 'ponto')} até aqui`,
    ends: (count) => `Acaba com ${counted(count, 'ponto')}`,
  },
  reading: {
    show: 'Mostrar',
    open: 'Cartas à vista',
    known: 'Ler a mesa',
    caption: 'Quem deve ter cada carta, pelo que se sabia neste lugar.',
    held: 'Onde estava',
    card: 'Carta',
    lacks: 'Já não tem',
    trumps: 'Trunfos, em média',
    all: 'Todas as cartas que faltam',
    onTable: 'Na mesa',
    hand: 'Mão',
  },
};

export const coachMessages: Catalog<typeof en> = {
  en,
  'pt-BR': { ...pt, why: 'Por quê?' },
  'pt-PT': { ...pt, why: 'Porquê?' },
};
