// The lessons' names, apart from their text, so that a link to a lesson loads none of it.
import type { Theme } from '../../games/sueca/coach/themes.ts';
import type { Catalog } from '../common/catalog.ts';

type Titles = Readonly<Record<Theme, string>>;

const en: Titles = {
  'card-order': 'The cards and the count',
  following: 'Following suit and trumping',
  'cashing-aces': 'Cashing aces',
  'guarding-the-seven': 'Guarding the seven',
  loading: 'Loading a safe trick',
  'winning-cheaply': 'Winning cheaply',
  'trump-or-discard': 'Trump, overtrump or discard',
  singleton: 'The singleton',
  'counting-trumps': 'Counting trumps',
  voids: 'Who is void',
  'drawing-trumps': 'Drawing trumps',
  establishing: 'Establishing a suit',
  'holding-up': 'Holding up the ace',
  endings: 'Endings and the score',
};

const pt = {
  'card-order': 'As cartas e a contagem',
  'cashing-aces': 'Fazer os ases',
  'guarding-the-seven': 'Guardar a bisca',
  loading: 'Carregar na vaza certa',
  'winning-cheaply': 'Ganhar barato',
  singleton: 'A carta seca',
  'counting-trumps': 'Contar os trunfos',
  voids: 'Quem não tem o naipe',
  'drawing-trumps': 'Destrunfar',
  establishing: 'Firmar um naipe',
  'holding-up': 'A passagem',
};

export const LESSON_TITLES: Catalog<Titles> = {
  en,
  'pt-BR': {
    ...pt,
    following: 'Seguir o naipe e cortar',
    'trump-or-discard': 'Cortar, recortar ou descartar',
    endings: 'Os finais e o placar',
  },
  'pt-PT': {
    ...pt,
    following: 'Assistir e cortar',
    'trump-or-discard': 'Cortar, recortar ou baldar',
    endings: 'Os finais e o resultado',
  },
};
