// The coach's answer to "why that card?".
import type { Language } from '../../core/language.ts';
import type { Answer, Stance } from '../../games/sueca/coach/answer.ts';
import type { Card } from '../../games/sueca/rules/cards.ts';
import { formatNumber } from '../common/catalog.ts';
import { inThreeLanguages } from '../course/variants.ts';
import { adviceMessages } from './advice.ts';
import { conventionMessages } from './conventions.ts';
import { the } from './explain/en-words.ts';
import { passagesOf, type Passage, type Voice } from './explain/index.ts';
import type { Mood } from './explain/phrases.ts';
import { the as o } from './explain/pt-words.ts';

/** `cost` is a number of points with its margin. */
type Stances = Readonly<Record<Stance, (best: Card, cost: string) => string>>;

const STANCES: Stances = {
  only: () => 'It was the only card that could be played.',
  same: () => 'The cards that could be played all came to the same.',
  agrees: () => 'The coach agrees with this card.',
  close: (best) => `The coach would have played ${the(best)}, but it is a close call.`,
  prefers: (best, cost) =>
    `The coach would have played ${the(best)}, for ${cost} points more, but does not count this as a mistake.`,
  mistake: (best, cost) =>
    `This was a mistake: the coach would have played ${the(best)}, for ${cost} points more.`,
};

const en = {
  ask: 'Ask why',
  title: 'Why that card?',
  choose: 'Choose a bot’s card. The coach answers with only what that seat could know.',
  another: 'Another card',
  thinking: 'The coach is thinking…',
  stances: STANCES,
  equals: (cards: readonly Card[]) => `It comes to the same as ${cards.map(the).join(' or ')}.`,
  kept: (name: string) => `This keeps a convention of the Master’s: “${name}”.`,
  broken: (name: string) =>
    `This breaks the convention “${name}”, which the Master does only when it expects clearly more from the card.`,
};

export const answerMessages = inThreeLanguages(en, (or) => ({
  ask: or('Saber por quê', 'Saber porquê'),
  title: or('Por que essa carta?', 'Porquê essa carta?'),
  choose: 'Escolha uma carta de um robô. O treinador responde só com o que se podia saber nesse lugar.',
  another: 'Outra carta',
  thinking: `O treinador está ${or('pensando', 'a pensar')}…`,
  stances: {
    only: () => 'Era a única carta que podia ser jogada.',
    same: () => 'As cartas que podiam ser jogadas davam todas no mesmo.',
    agrees: () => 'O treinador concorda com esta carta.',
    close: (best) => `O treinador teria jogado ${o(best)}, mas a diferença é pequena.`,
    prefers: (best, cost) =>
      `O treinador teria jogado ${o(best)}, que rende mais ${cost} pontos, mas não conta esta carta como erro.`,
    mistake: (best, cost) =>
      `Foi um erro: o treinador teria jogado ${o(best)}, que rende mais ${cost} pontos.`,
  } satisfies Stances,
  equals: (cards) => `Dá no mesmo que ${cards.map(o).join(' ou ')}.`,
  kept: (name) => `Segue uma convenção do Mestre: ${or(`“${name}”`, `«${name}»`)}.`,
  broken: (name) =>
    `Quebra a convenção ${or(`“${name}”`, `«${name}»`)}. O Mestre só faz isso quando espera claramente mais da carta.`,
}));

/** One or more whole sentences on one point. */
export interface AnswerPassage {
  readonly point: Passage['point'] | 'convention' | 'stance';
  readonly text: string;
}

const MOODS: Readonly<Partial<Record<Stance, Mood>>> = { agrees: 'praise', close: 'fair' };

function stanceOf(answer: Answer, language: Language): string {
  const { stance, best, fairLoss, fairError, equals, isHarmless } = answer;
  const words = answerMessages[language];
  const cost = [fairLoss, fairError].map((points) => formatNumber(points, language, 1)).join(' ± ');
  return [
    words.stances[stance](best, cost),
    ...(isHarmless ? [adviceMessages[language].harmless] : []),
    ...(equals.length > 0 && stance !== 'same' ? [words.equals(equals)] : []),
  ].join(' ');
}

export function passagesOfAnswer(answer: Answer, voice: Voice): AnswerPassage[] {
  const { stance, kept, broken, explanation, best } = answer;
  const [words, { rules }] = [answerMessages[voice.language], conventionMessages[voice.language]];
  const conventions = [
    ...broken.map((convention) => words.broken(rules[convention].name)),
    // One rule in full is as much as a phone's screen has room for.
    ...kept.map((convention, place) =>
      [words.kept(rules[convention].name), ...(place === 0 ? [rules[convention].rule] : [])].join(' '),
    ),
  ];
  // The stance has called the coach's own card close already.
  const isRepeat = ({ point }: Passage): boolean =>
    point === 'doubt' && explanation?.doubt === 'close' && explanation.worse === best;
  const reasons = explanation ? passagesOf(explanation, MOODS[stance] ?? 'mistake', voice) : [];
  return [
    { point: 'stance', text: stanceOf(answer, voice.language) },
    ...reasons.filter((passage) => !isRepeat(passage)),
    ...conventions.map((text) => ({ point: 'convention' as const, text })),
  ];
}
