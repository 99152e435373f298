// The guided first deal: a sentence or two at a time.
import type { Language } from '../../core/language.ts';
import type { Guidance, GuideRule } from '../../games/sueca/coach/guide.ts';
import { suitName } from '../common/card-names.ts';
import type { Catalog } from '../common/catalog.ts';

interface GuideMessages {
  readonly skip: string;
  readonly goal: string;
  readonly lead: string;
  readonly rules: Readonly<Record<GuideRule, (suit: string, trump: string) => string>>;
  /** Goes with following suit. */
  readonly order: string;
  readonly wonByTrump: string;
  readonly wonBySuit: string;
  readonly scoring: string;
}

const en: GuideMessages = {
  skip: 'Skip guide',
  goal: 'With your partner, opposite, take 61 of the 120 points. Ace 11, seven 10, king 4, jack 3, queen 2. Tap a card to play it.',
  lead: 'You lead, with any card.',
  rules: {
    follow: (suit) => `You must follow suit: ${suit}.`,
    'may-trump': (suit, trump) =>
      `You have no ${suit}, so play anything. A trump (${trump}) beats every other suit.`,
    'no-suit-or-trump': (suit) => `You have no ${suit} and no trump.`,
    'no-trump': () => 'Trumps were led and you have none, so play anything.',
  },
  order: 'The order is A, 7, K, J, Q, 6, 5, 4, 3, 2.',
  wonByTrump: 'The highest trump takes the trick, and leads next.',
  wonBySuit: 'The highest card of the suit led takes the trick, and leads next.',
  scoring: '61 points win one game, 91 two, and a bandeira four.',
};

function portuguese(words: Readonly<Record<'skip' | 'followSuit' | 'discard', string>>): GuideMessages {
  const { skip, followSuit, discard } = words;
  return {
    skip,
    goal: 'Com o parceiro, em frente, faça 61 dos 120 pontos. Ás 11, bisca (o 7, ou manilha) 10, rei 4, valete 3, dama 2. Toque numa carta.',
    lead: 'Puxe qualquer carta.',
    rules: {
      follow: (suit) => `É obrigatório ${followSuit}: ${suit}.`,
      'may-trump': (suit, trump) =>
        `Sem ${suit}, pode jogar qualquer carta. Um trunfo (${trump}) corta: vence os outros naipes.`,
      'no-suit-or-trump': (suit) => `Sem ${suit} e sem trunfo, ${discard}.`,
      'no-trump': () => `Puxaram trunfo e não tem nenhum: ${discard}.`,
    },
    order: 'A ordem é A, 7, K, J, Q, 6, 5, 4, 3, 2.',
    wonByTrump: 'O trunfo mais alto leva a vaza e puxa a seguinte.',
    wonBySuit: 'A carta mais alta do naipe puxado leva a vaza e puxa a seguinte.',
    scoring: '61 pontos valem um jogo; 91, dois; e a bandeira, quatro.',
  };
}

export const guideMessages: Catalog<GuideMessages> = {
  en,
  'pt-BR': portuguese({
    skip: 'Pular guia',
    followSuit: 'seguir o naipe',
    discard: 'descarte',
  }),
  'pt-PT': portuguese({
    skip: 'Saltar guia',
    followSuit: 'assistir',
    discard: 'balde-se',
  }),
};

export function describeGuidance(guidance: Guidance, language: Language): string {
  const messages = guideMessages[language];
  if (!('led' in guidance)) return messages[guidance.rule];
  const { rule, led, trump } = guidance;
  const said = messages.rules[rule](suitName(led, language), suitName(trump, language));
  return rule === 'follow' ? `${said} ${messages.order}` : said;
}
