import type { Language } from '../../core/language.ts';
import { TOTAL_POINTS } from '../../games/sueca/rules/cards.ts';
import {
  isPossiblePile,
  type Tally,
  type TallyProblem,
  type TallyProblemCode,
} from '../../games/sueca/rules/tally.ts';
import { BANDEIRA_GAMES, gamesForPoints } from '../../games/sueca/rules/worth.ts';
import { counted, type Catalog } from '../common/catalog.ts';
import { inputMessages } from '../common/input.ts';

type ProblemMessages = Readonly<Record<TallyProblemCode, (problem: TallyProblem) => string>>;

const CARDS = 'A 7 K J Q 6 5 4 3 2';
const VALUES = 'A 11 · 7 10 · K 4 · J 3 · Q 2';

const enProblems: ProblemMessages = {
  lowercase: ({ text, hint }) =>
    `"${text}" is lowercase and was not counted. ${hint ? `Type ${hint}.` : `The cards are ${CARDS}.`}`,
  'invalid-letter': ({ text, hint }) => {
    if (hint === 'suit') return `"${text}" looks like a suit. Suits are not typed, only the card.`;
    return `the letter "${text}" is not a card. ${hint ? `Did you mean ${hint}?` : 'The letters are A, K, J and Q.'}`;
  },
  'invalid-number': ({ text }) => `Sueca has no ${text}. The number cards go from 2 to 7.`,
  'invalid-symbol': ({ text }) => `the symbol "${text}" is not a card. The cards are ${CARDS}.`,
  'too-many-copies': ({ text }) => `a fifth ${text}, and the deck has four. It was counted: check the pile.`,
  'over-120': () => 'the sum is over 120, all the points in the deck. Check the pile.',
  'after-forty': () => 'the deck has only 40 cards. The rest of the line was not counted.',
  'line-too-long': () => inputMessages.en.lineTooLong,
};

const en = {
  intro: `Type the cards in your pair’s pile, one character each: ${VALUES}; 6 5 4 3 2 are worth nothing.\nAn empty line ends the count; Ctrl-C leaves.`,
  problems: enProblems,
  unlisted: (count: number) => `and ${counted(count, 'more problem')}.`,
  notCountedAfter: {
    'empty-line':
      'the text after this empty line was not counted. Remove the line, or pass the file as an argument.',
    'forty-cards': 'the count stopped at the 40th card. The lines after this one were not counted.',
  },
  running: (points: number, cards: number) => `${counted(points, 'point')}, ${counted(cards, 'card')}`,
  total: (points: number, cards: number) =>
    `Total: ${counted(points, 'point')} in ${counted(cards, 'card')}.`,
  impossible: 'One deck cannot give this pile.',
  otherPair: (points: number) => `The other pair has ${counted(points, 'point')}.`,
  noPoints: 'No points yet.',
  ifThatIsAll: 'Is that the whole pile?',
  tie: 'It is a tie, 60 to 60.',
  wins: (ours: boolean, games: number) =>
    `${ours ? 'Your pair' : 'The other pair'} wins ${counted(games, 'game')}.`,
  bandeira: (games: number) => `It is a bandeira, worth ${games} games, if the table’s rules say so.`,
};

function portuguese(pair: string, type: string, file: string, lineTooLong: string): typeof en {
  return {
    intro: `${type} as cartas do monte da sua ${pair}, uma letra ou um número por carta: ${VALUES}; 6 5 4 3 2 não valem nada.\nUma linha vazia termina a contagem; Ctrl-C sai.`,
    problems: {
      lowercase: ({ text, hint }) =>
        `"${text}" é minúscula e não foi contada. ${hint ? `${type} ${hint}.` : `As cartas são ${CARDS}.`}`,
      'invalid-letter': ({ text, hint }) => {
        if (hint === 'suit') return `"${text}" parece um naipe. ${type} só a carta, sem o naipe.`;
        return `a letra "${text}" não é uma carta. ${hint ? `Para essa figura, use ${hint}.` : 'As letras são A, K, J e Q.'}`;
      },
      'invalid-number': ({ text }) => `na Sueca não há ${text}. As cartas com número vão de 2 a 7.`,
      'invalid-symbol': ({ text }) => `o símbolo "${text}" não é uma carta. As cartas são ${CARDS}.`,
      'too-many-copies': ({ text }) =>
        `quinto ${text}, e o baralho só tem quatro. Foi contado: confira o monte.`,
      'over-120': () => 'a soma passou de 120, que são todos os pontos do baralho. Confira o monte.',
      'after-forty': () => 'o baralho só tem 40 cartas. O resto da linha não foi contado.',
      'line-too-long': () => lineTooLong,
    },
    unlisted: (count) => `e mais ${counted(count, 'problema')}.`,
    notCountedAfter: {
      'empty-line': `o texto depois desta linha vazia não foi contado. Apague a linha ou passe o ${file} como argumento.`,
      'forty-cards': 'a contagem parou na 40.ª carta. As linhas seguintes não foram contadas.',
    },
    running: (points, cards) => `${counted(points, 'ponto')}, ${counted(cards, 'carta')}`,
    total: (points, cards) => `Total: ${counted(points, 'ponto')} em ${counted(cards, 'carta')}.`,
    impossible: 'Este monte é impossível com um só baralho.',
    otherPair: (points) => `A outra ${pair} tem ${counted(points, 'ponto')}.`,
    noPoints: 'Ainda sem pontos.',
    ifThatIsAll: 'O monte acabou?',
    tie: 'É empate, 60 a 60.',
    wins: (ours, games) => `A ${ours ? 'sua' : 'outra'} ${pair} ganha ${counted(games, 'jogo')}.`,
    bandeira: (games) => `É bandeira e vale ${games} jogos, se as regras da mesa assim disserem.`,
  };
}

export const tallyMessages: Catalog<typeof en> = {
  en,
  'pt-BR': portuguese('dupla', 'Digite', 'arquivo', inputMessages['pt-BR'].lineTooLong),
  'pt-PT': portuguese('equipa', 'Escreva', 'ficheiro', inputMessages['pt-PT'].lineTooLong),
};

/** The other pair's points and what the deal is worth, a sentence each. */
export function describePile(tally: Tally, language: Language): string[] {
  const messages = tallyMessages[language];
  if (!isPossiblePile(tally)) return [messages.impossible];
  const [points, others] = [tally.points, TOTAL_POINTS - tally.points];
  const best = Math.max(points, others);
  const outcome = points === others ? messages.tie : messages.wins(points > others, gamesForPoints(best));
  return [
    messages.otherPair(others),
    outcome,
    ...(best === TOTAL_POINTS ? [messages.bandeira(BANDEIRA_GAMES)] : []),
  ];
}

/** The same for a pile that is still being counted, where only a win is certain. */
export function describePileSoFar(tally: Tally, language: Language): string {
  const { noPoints, ifThatIsAll } = tallyMessages[language];
  const verdict = describePile(tally, language).join(' ');
  if (gamesForPoints(Math.min(tally.points, TOTAL_POINTS)) > 0) return verdict;
  return tally.points === 0 ? noPoints : `${ifThatIsAll} ${verdict}`;
}
