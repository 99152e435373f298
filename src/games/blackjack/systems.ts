import { at, sum } from '../../core/lists.ts';
import { SUITS } from '../cards/suits.ts';

export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'] as const;
/** A card's rank. The ten is `'10'`. */
export type Rank = (typeof RANKS)[number];

/** The counting systems that `countIn` knows. */
export const SYSTEMS = Object.freeze([
  'hi-lo',
  'ko',
  'hi-opt-1',
  'hi-opt-2',
  'omega-2',
  'zen',
  'halves',
] as const);
/** The name of a counting system. */
export type System = (typeof SYSTEMS)[number];

/** In the order of `RANKS`. Halves are exact in floating point. */
const TAGS: Readonly<Record<System, readonly number[]>> = {
  'hi-lo': [1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1, -1],
  ko: [1, 1, 1, 1, 1, 1, 0, 0, -1, -1, -1, -1, -1],
  'hi-opt-1': [0, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1, 0],
  'hi-opt-2': [1, 1, 2, 2, 1, 1, 0, 0, -2, -2, -2, -2, 0],
  'omega-2': [1, 1, 2, 2, 2, 1, 0, -1, -2, -2, -2, -2, 0],
  zen: [1, 1, 2, 2, 2, 1, 0, 0, -2, -2, -2, -2, -1],
  halves: [0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1, -1, -1, -1, -1],
};

function tagsIn(system: System): readonly number[] {
  if (!SYSTEMS.includes(system)) throw new RangeError(`not a counting system: ${system}`);
  return TAGS[system];
}

export function tagOf(system: System, rank: Rank): number {
  const index = RANKS.indexOf(rank);
  if (index === -1) throw new RangeError(`not a rank: ${rank}`);
  return at(tagsIn(system), index);
}

/** The count of a whole deck. Only where it is 0 does a true count make sense. */
export function deckTotal(system: System): number {
  return SUITS.length * sum(tagsIn(system));
}

/** The system as it is learnt: each tag, highest first, with its ranks. */
export function ranksByTag(system: System): { tag: number; ranks: Rank[] }[] {
  return [...new Set(tagsIn(system))]
    .toSorted((a, b) => b - a)
    .map((tag) => ({ tag, ranks: RANKS.filter((rank) => tagOf(system, rank) === tag) }));
}
