// A player's own mistakes, found by a review, waiting to be tried again.
import * as v from 'valibot';
import { whole } from '../../core/schemas.ts';
import { DECK, DECK_SIZE, HAND_SIZE } from '../../games/sueca/rules/cards.ts';
import { checkDeal, dealAfter, type Deal } from '../../games/sueca/rules/deal.ts';
import { SEATS, type Seat } from '../../games/sueca/rules/seats.ts';
import { THEMES, type Theme } from '../../games/sueca/coach/themes.ts';
import type { CardReview } from '../../games/sueca/coach/verdict.ts';
import { rulesSchema } from '../../games/sueca/formats/record-schema.ts';
import type { Stakes } from '../../games/sueca/rules/view.ts';

/** Past this many in a profile, a new one takes the place of a solved one, or else of the oldest. */
export const MAX_MISTAKES = 100;

export interface Mistake {
  /** As it stood when the card was to be chosen. */
  readonly deal: Deal;
  /** A solved one is remembered, so that opening its review again does not bring it back. */
  readonly isSolved: boolean;
  /** Without them, it is judged as the first deal of a match in Portugal. */
  readonly stakes?: Stakes;
  readonly theme?: Theme;
}

/** A card of a deal that a review has blamed. */
interface Blamed {
  readonly index: number;
  readonly theme?: Theme | undefined;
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

const count = whole(0, Number.MAX_SAFE_INTEGER);
const stakesSchema = v.object({
  rules: rulesSchema,
  score: v.object({ games: v.strictTuple([count, count]), ties: count }),
});

export const mistakesSchema: v.GenericSchema<unknown, readonly Mistake[]> = v.array(
  v.object({
    deal: dealSchema,
    isSolved: v.boolean(),
    stakes: v.exactOptional(stakesSchema),
    theme: v.exactOptional(v.picklist(THEMES)),
  }),
);

export function keyOf({ deal }: Mistake): string {
  return [deal.hands, deal.trump, deal.play].join();
}

export function mistakeAt(
  { dealer, trump, hands, play }: Deal,
  { index, theme }: Blamed,
  stakes?: Stakes,
): Mistake {
  const deal = dealAfter({ dealer, trump, hands, play }, index);
  return { deal, isSolved: false, ...(stakes && { stakes }), ...(theme && { theme }) };
}

export function mistakesIn(
  deal: Deal,
  reviews: readonly Pick<CardReview, 'index' | 'seat' | 'verdict' | 'explanation'>[],
  seat: Seat,
  stakes?: Stakes,
): Mistake[] {
  return reviews
    .filter((review) => review.seat === seat && review.verdict === 'mistake')
    .map(({ index, explanation }) => mistakeAt(deal, { index, theme: explanation?.theme }, stakes));
}

/** Adds those not yet known, at the back. What was solved on either side is solved. */
export function mergeMistakes(ours: readonly Mistake[], theirs: readonly Mistake[]): Mistake[] {
  const all = [...ours, ...theirs];
  const solved = new Set(all.filter(({ isSolved }) => isSolved).map(keyOf));
  const distinct = new Map<string, Mistake>();
  for (const mistake of all) distinct.set(keyOf(mistake), { ...distinct.get(keyOf(mistake)), ...mistake });
  return Array.from(distinct, ([key, mistake]) => ({ ...mistake, isSolved: solved.has(key) }));
}

export function addMistakes(mistakes: readonly Mistake[], found: readonly Mistake[]): Mistake[] {
  return mergeMistakes(mistakes, found)
    .toSorted((a, b) => Number(b.isSolved) - Number(a.isSolved))
    .slice(-Math.max(MAX_MISTAKES, mistakes.length));
}

/** For practising these now. Once every one of them has been solved, they all come back. */
export function queueAgain(mistakes: readonly Mistake[], found: readonly Mistake[]): Mistake[] {
  const keys = new Set(found.map(keyOf));
  const all = addMistakes(mistakes, found);
  if (unsolved(all).some((mistake) => keys.has(keyOf(mistake)))) return all;
  return all.map((mistake) => (keys.has(keyOf(mistake)) ? { ...mistake, isSolved: false } : mistake));
}

/** One that is missed again goes to the back of the queue. */
export function afterRetry(mistakes: readonly Mistake[], tried: Mistake, isSolved: boolean): Mistake[] {
  const others = mistakes.filter((mistake) => keyOf(mistake) !== keyOf(tried));
  return [...others, { ...tried, isSolved }];
}

export function unsolved(mistakes: readonly Mistake[]): Mistake[] {
  return mistakes.filter(({ isSolved }) => !isSolved);
}

/** All of them, without a theme. */
export function ofTheme(mistakes: readonly Mistake[], theme: Theme | undefined): Mistake[] {
  return mistakes.filter((mistake) => theme === undefined || mistake.theme === theme);
}
