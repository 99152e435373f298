// A deal as it is entered on the pad, and back, so that a correction starts from what was entered.
import * as v from 'valibot';
import { TOTAL_POINTS } from '../../games/sueca/rules/cards.ts';
import type { Pair } from '../../games/sueca/rules/seats.ts';
import { tallyPile } from '../../games/sueca/rules/tally.ts';
import type { DealResult } from '../../games/sueca/rules/worth.ts';

const TIE = TOTAL_POINTS / 2;

export interface Entry {
  readonly whose: Pair;
  /** That pair's points as typed, which may be blank. */
  readonly typed: string;
  /** Its pile, a character a card. It stands for the points unless it is empty. */
  readonly cards: string;
  readonly sweep: boolean;
  readonly revoke?: Pair | undefined;
}

export interface PadResult extends DealResult {
  readonly entered?: Pick<Entry, 'whose' | 'typed' | 'cards'>;
}

const pair = v.picklist([0, 1]);
export const enteredSchema = v.object({ whose: pair, typed: v.string(), cards: v.string() });
export const entrySchema: v.GenericSchema<unknown, Entry> = v.object({
  ...enteredSchema.entries,
  sweep: v.boolean(),
  revoke: v.optional(pair),
});

export const BLANK_ENTRY: Entry = { whose: 0, typed: '', cards: '', sweep: false };

/** The points of the pair whose pile it is, as its field shows them. */
export function pointsText({ typed, cards }: Entry): string {
  return cards === '' ? typed : String(tallyPile(cards).points);
}

/** The points of seats 0 and 2, if any were entered that a pile can hold. */
export function pointsIn(entry: Entry): number | undefined {
  const text = pointsText(entry);
  if (!/^\s*\d+\s*$/.test(text) || Number(text) > TOTAL_POINTS) return undefined;
  return entry.whose === 0 ? Number(text) : TOTAL_POINTS - Number(text);
}

export function mayBeSweep(entry: Entry): boolean {
  return [0, TOTAL_POINTS].includes(pointsIn(entry) ?? TIE);
}

/** Undefined without points. A revoke needs none, since it ends the deal; a record then says 60. */
export function resultOf(entry: Entry): PadResult | undefined {
  const { sweep, revoke, ...entered } = entry;
  const points =
    pointsIn(entry) ?? (revoke !== undefined && pointsText(entry).trim() === '' ? TIE : undefined);
  if (points === undefined) return undefined;
  return { points, sweep: sweep && mayBeSweep(entry), ...(revoke !== undefined && { revoke }), entered };
}

/** A result that does not say how it was entered is taken from the winners' side. */
export function entryOf({ points, sweep = false, revoke, entered }: PadResult): Entry {
  const typed = revoke !== undefined && points === TIE ? '' : String(Math.max(points, TOTAL_POINTS - points));
  return { ...(entered ?? { whose: points < TIE ? 1 : 0, typed, cards: '' }), sweep, revoke };
}
