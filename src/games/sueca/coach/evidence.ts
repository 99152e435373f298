// What the judge saw: likely layouts, and how the deal goes on each after one card or another.
import { sum } from '../../../core/lists.ts';
import { imagineLayouts, loadView } from '../engine/imagine.ts';
import { layoutReader } from '../engine/lines.ts';
import type { Card } from '../rules/cards.ts';
import type { BySeat } from '../rules/seats.ts';
import type { View } from '../rules/view.ts';
import { drawsFor, type Seed } from './opinion.ts';

/** Enough reading for a few hundred layouts. */
const READING_EFFORT = 0.25;

export interface Trace {
  /** All 40 cards, as dealt. */
  readonly hands: BySeat<readonly Card[]>;
  /** The weights of a view's traces add up to 1. */
  readonly weight: number;
  /** For each card asked about, the whole deal of 40 cards that goes on with it. */
  readonly lines: readonly (readonly Card[])[];
}

export interface TraceOptions {
  readonly seed?: Seed | undefined;
  /** At most this many. */
  readonly layouts?: number;
}

/** Each seat plays on seeing only its own hand, until the last two or three tricks, which are played perfectly. */
export function traceCards(
  view: View,
  cards: readonly Card[],
  { seed = 0, layouts: wanted = 200 }: TraceOptions = {},
): Trace[] {
  loadView(view);
  const layouts = imagineLayouts(drawsFor('evidence', view, seed), wanted, READING_EFFORT, 'people');
  const total = sum(layouts.map(({ weight }) => weight));
  const { handsOf, lineOf } = layoutReader(view);
  return layouts.map((layout) => ({
    hands: handsOf(layout),
    weight: layout.weight / total,
    lines: cards.map((card) => lineOf(layout, card)),
  }));
}
