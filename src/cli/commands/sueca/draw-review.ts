// A review as text: each card as it is judged, and then what the open hands add.
import { sum } from '../../../core/lists.ts';
import {
  isTurningPoint,
  trickNumberOf,
  type CardReview,
  type Judgement,
} from '../../../games/sueca/coach/verdict.ts';
import { suitOf, type Card } from '../../../games/sueca/rules/cards.ts';
import { SEATS } from '../../../games/sueca/rules/seats.ts';
import { formatNumber } from '../../../messages/common/catalog.ts';
import { LESSON_TITLES } from '../../../messages/course/titles.ts';
import { adviceMessages, labelOf, remarkOn } from '../../../messages/sueca/advice.ts';
import { coachMessages } from '../../../messages/sueca/coach.ts';
import { suecaCommandMessages } from '../../../messages/sueca/commands.ts';
import { describeExplanation, type Voice } from '../../../messages/sueca/explain/index.ts';
import { sign } from '../../../messages/sueca/explain/phrases.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { paint } from '../../io/paint.ts';
import { padEnd, widthOf, wrap } from '../../io/wrap.ts';
import { drawCard } from './shared.ts';

export const TEXT_WIDTH = 72;
const CARD_WIDTH = 5;
const HAND_WIDTH = 29;
const COST_WIDTH = 16;

function nameWidth({ names }: Voice): number {
  return Math.max(8, ...names.map(widthOf)) + 2;
}

export function drawHand(hand: readonly Card[]): string {
  return hand.map((card) => ('HD'.includes(suitOf(card)) ? paint.red(sign(card)) : sign(card))).join(' ');
}

export function drawTrickHeading(index: number, voice: Voice): string {
  const { language } = voice;
  const title = adviceMessages[language]
    .trick(trickNumberOf(index))
    .padEnd(2 + nameWidth(voice) + CARD_WIDTH);
  const hand = coachMessages[language].reading.hand.toLowerCase().padEnd(HAND_WIDTH);
  return (
    paint.bold(title) + paint.dim(hand + suecaCommandMessages[language].columns.fair.padStart(COST_WIDTH))
  );
}

function notesOn(judgement: Judgement, voice: Voice): string[] {
  const { explanation, praise } = judgement;
  const { language } = voice;
  if (praise) return wrap(describeExplanation(praise, 'praise', voice), TEXT_WIDTH);
  if (explanation === undefined)
    return judgement.isHarmless ? wrap(remarkOn(judgement, language) ?? '', TEXT_WIDTH) : [];
  const lesson = coachMessages[language].lesson(LESSON_TITLES[language][explanation.theme]);
  return [...wrap(describeExplanation(explanation, 'mistake', voice), TEXT_WIDTH), paint.dim(lesson)];
}

/** `hand` is what the seat held when it chose. */
export function drawJudgement(judgement: Judgement, hand: readonly Card[], voice: Voice): string {
  const { seat, card, fairLoss, fairError, verdict, praise } = judgement;
  const tenths = (points: number): string => formatNumber(points, voice.language, 1);
  const cost = fairLoss === 0 ? '0' : `${tenths(fairLoss)} ± ${tenths(fairError)}`;
  const colour = verdict === 'mistake' ? paint.red : paint.green;
  const label = verdict === 'mistake' || praise ? `  ${colour(labelOf(judgement, voice.language))}` : '';
  const cells = [
    padEnd(voice.names[seat], nameWidth(voice)),
    padEnd(drawCard(card), CARD_WIDTH),
    padEnd(drawHand(hand), HAND_WIDTH),
    cost.padStart(COST_WIDTH),
  ];
  return [`  ${cells.join('')}${label}`, ...notesOn(judgement, voice).map((line) => `      ${line}`)].join(
    '\n',
  );
}

/** `reviews` are in order of play. */
export function drawSummary(reviews: readonly CardReview[], voice: Voice): string {
  const { names, language } = voice;
  const messages = adviceMessages[language];
  const pair = tableMessages[language].and(names[0], names[2]);
  const line = (review: CardReview, said: string): string =>
    `  ${messages.trick(trickNumberOf(review.index))}, ${names[review.seat]}, ${drawCard(review.card)}: ${said} (${labelOf(review, language)})`;
  const costs = reviews
    .filter(({ openLoss }) => openLoss > 0)
    .map((review) => line(review, messages.points(review.openLoss)));
  const turns = reviews
    .filter(isTurningPoint)
    .map((review) => line(review, messages.swing(review.before, review.after)));
  const players = SEATS.map((seat) => {
    const own = (verdict: CardReview['verdict']): CardReview[] =>
      reviews.filter((review) => review.seat === seat && review.verdict === verdict);
    const luck = messages.lostToLuck(sum(own('luck').map(({ openLoss }) => openLoss)));
    return `  ${padEnd(names[seat], nameWidth(voice))}${messages.mistakes(own('mistake').length)}, ${luck}`;
  });
  return [
    '',
    ...wrap(messages.opening(pair, reviews[0]?.before ?? 0), TEXT_WIDTH),
    ...(costs.length === 0 ? [] : [paint.bold(messages.exactCosts), ...costs]),
    ...(turns.length === 0
      ? [messages.noTurningPoints]
      : [paint.bold(`${messages.turningPoints} (${pair})`), ...turns]),
    '',
    ...players,
    '',
  ].join('\n');
}
