// A player's own mistakes, found by a review, waiting to be tried again.
import * as v from 'valibot';
import { DECK, DECK_SIZE, HAND_SIZE } from '../../games/sueca/rules/cards.ts';
import { checkDeal, dealAfter, type Deal } from '../../games/sueca/rules/deal.ts';
import { SEATS, type Seat } from '../../games/sueca/rules/seats.ts';
import type { CardReview } from '../../games/sueca/coach/verdict.ts';

/** Past this many in a profile, a new one takes the place of a solved one, or else of the oldest. */
export const MAX_MISTAKES = 100;

export interface Mistake {
  /** As it stood when the card was to be chosen. */
  readonly deal: Deal;
  /** A solved one is remembered, so that opening its review again does not bring it back. */
  readonly isSolved: boolean;
}

const card = v.picklist(DECK);
const hand = v.pipe(v.array(card), v.length(HAND_SIZE));
const dealSchema = v.pipe(
  v.object({
    dealer: v.picklist(SEATS),
    trump: card,
    hands: v.strictTuple([hand, hand, hand, hand]),
    play: v.pipe(v.array(card), v.maxLength(DECK_SIZE - SEATS.length)),
  }),
  v.check((deal) => checkDeal(deal) === undefined),
);

export const mistakesSchema: v.GenericSchema<unknown, readonly Mistake[]> = v.array(
  v.object({ deal: dealSchema, isSolved: v.boolean() }),
);

export function keyOf({ deal }: Mistake): string {
  return [deal.hands, deal.trump, deal.play].join();
}

export function mistakesIn(
  deal: Deal,
  reviews: readonly Pick<CardReview, 'index' | 'seat' | 'verdict'>[],
  seat: Seat,
): Mistake[] {
  const { dealer, trump, hands, play } = deal;
  return reviews
    .filter((review) => review.seat === seat && review.verdict === 'mistake')
    .map(({ index }) => ({ deal: dealAfter({ dealer, trump, hands, play }, index), isSolved: false }));
}

/** Adds those not yet known, at the back. What was solved on either side is solved. */
export function mergeMistakes(ours: readonly Mistake[], theirs: readonly Mistake[]): Mistake[] {
  const all = [...ours, ...theirs];
  const solved = new Set(all.filter(({ isSolved }) => isSolved).map(keyOf));
  const distinct = new Map(all.map((mistake) => [keyOf(mistake), mistake.deal]));
  return Array.from(distinct, ([key, deal]) => ({ deal, isSolved: solved.has(key) }));
}

export function addMistakes(mistakes: readonly Mistake[], found: readonly Mistake[]): Mistake[] {
  return mergeMistakes(mistakes, found)
    .toSorted((a, b) => Number(b.isSolved) - Number(a.isSolved))
    .slice(-Math.max(MAX_MISTAKES, mistakes.length));
}

/** One that is missed again goes to the back of the queue. */
export function afterRetry(mistakes: readonly Mistake[], tried: Mistake, isSolved: boolean): Mistake[] {
  const others = mistakes.filter((mistake) => keyOf(mistake) !== keyOf(tried));
  return [...others, { ...tried, isSolved }];
}

export function unsolved(mistakes: readonly Mistake[]): Mistake[] {
  return mistakes.filter(({ isSolved }) => !isSolved);
}
