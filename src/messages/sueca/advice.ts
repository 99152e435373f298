// Hints and reviews, in a player's words.
import type { Language } from '../../core/language.ts';
import type { Hint } from '../../games/sueca/coach/hint.ts';
import type { CardReview, Judgement } from '../../games/sueca/coach/verdict.ts';
import { counted, type Catalog } from '../common/catalog.ts';
import { describeBriefly, describeExplanation, type Voice } from './explain/index.ts';

const points = (count: number): string => counted(count, 'point');
const pontos = (count: number): string => counted(count, 'ponto');

const en = {
  points,
  onlyCard: 'It is the only card that can be played.',
  anyCard: 'The cards that can be played all come to the same.',
  hint: (card: string) => `Hint: ${card}.`,
  verdicts: { fine: 'fine', luck: 'bad luck', mistake: 'mistake', praised: 'well played' },
  harmless: 'Another card would take more points on average, but would win no more games.',
  exactCosts: 'Exact cost, with open hands',
  luck: (count: number) =>
    `With open hands it cost ${points(count)}, but with what that seat knew it was a reasonable card.`,
  fairCost: (loss: string, margin: string) => `Expected cost: ${loss} ± ${margin} points.`,
  trick: (number: number) => `Trick ${number}`,
  turningPoints: 'Turning points',
  noTurningPoints: 'No single card changed the result.',
  swing: (before: number, after: number) => `from ${before} to ${points(after)}`,
  opening: (pair: string, count: number) =>
    `With open hands and perfect play, ${pair} would take ${points(count)}.`,
  mistakes: (count: number) => counted(count, 'mistake'),
  lostToLuck: (count: number) => `${points(count)} lost to luck`,
};

const pt: typeof en = {
  points: pontos,
  onlyCard: 'É a única carta que pode ser jogada.',
  anyCard: 'As cartas que podem ser jogadas dão todas no mesmo.',
  hint: (card) => `Dica: ${card}.`,
  verdicts: { fine: 'boa', luck: 'azar', mistake: 'erro', praised: 'bem jogado' },
  harmless: 'Outra carta faria mais pontos em média, mas não ganharia mais jogos.',
  exactCosts: 'Custo exato, com as cartas à vista',
  luck: (count) =>
    `Com as cartas à vista custou ${pontos(count)}, mas, com o que sabia, era uma jogada razoável.`,
  fairCost: (loss, margin) => `Custo esperado: ${loss} ± ${margin} pontos.`,
  trick: (number) => `Vaza ${number}`,
  turningPoints: 'Momentos decisivos',
  noTurningPoints: 'Nenhuma carta, sozinha, mudou o resultado.',
  swing: (before, after) => `de ${before} para ${pontos(after)}`,
  opening: (pair, count) => `${pair}: ${pontos(count)} com as cartas à vista e jogo perfeito.`,
  mistakes: (count) => counted(count, 'erro'),
  lostToLuck: (count) => `${counted(count, 'ponto perdido', 'pontos perdidos')} por azar`,
};

export const adviceMessages: Catalog<typeof en> = { en, 'pt-BR': pt, 'pt-PT': pt };

/** A word for the card. Praise stands even where the card was unlucky. */
export function labelOf({ verdict, praise }: Judgement | CardReview, language: Language): string {
  return adviceMessages[language].verdicts[praise ? 'praised' : verdict];
}

/** Why a card that lost points was no mistake. */
export function remarkOn(review: Judgement | CardReview, language: Language): string | undefined {
  const { harmless, luck } = adviceMessages[language];
  if (review.isHarmless) return harmless;
  return review.verdict === 'luck' ? luck(review.openLoss) : undefined;
}

/** The reason for a hint's card: all of it, or just what is known and what the card does. */
export function describeHint({ reason, explanation }: Hint, voice: Voice, length: 'whole' | 'brief'): string {
  const { onlyCard, anyCard } = adviceMessages[voice.language];
  if (explanation === undefined) return reason.code === 'only-card' ? onlyCard : anyCard;
  return length === 'whole'
    ? describeExplanation(explanation, 'hint', voice)
    : describeBriefly(explanation, voice);
}
