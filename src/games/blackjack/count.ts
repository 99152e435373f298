import { isOneOf } from '../../core/lists.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { CARD_SEPARATOR, SUIT_INITIALS } from '../../core/suits.ts';

export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'] as const;
export type Rank = (typeof RANKS)[number];

export const GROUPS = ['low', 'neutral', 'high'] as const;
export type Group = (typeof GROUPS)[number];

/** How many cards fell in each group, and their count. */
export type Count = Readonly<Record<Group | 'count', number>>;

/** Hi-Lo: 2–6 are low, 7–9 neutral, and tens, pictures and aces high. */
export function groupOf(rank: Rank): Group {
  const index = RANKS.indexOf(rank);
  if (index === -1) throw new RangeError(`not a rank: ${rank}`);
  if (index <= RANKS.indexOf('6')) return 'low';
  return index <= RANKS.indexOf('9') ? 'neutral' : 'high';
}

export function countCards(ranks: readonly Rank[]): Count {
  const sizes = { low: 0, neutral: 0, high: 0 };
  for (const rank of ranks) sizes[groupOf(rank)]++;
  return { ...sizes, count: sizes.low - sizes.high };
}

export interface UnknownCard {
  readonly code: 'unknown-card';
  readonly text: string;
}

const SEPARATOR = new RegExp(CARD_SEPARATOR, 'u');
const CARD = new RegExp(`(10|[2-9TJQKA])[${SUIT_INITIALS}]?|[^]`, 'gi');

/** Reads cards in any case, with `10` or `T`, with or without a suit. */
export function parseCards(line: string): Result<Rank[], UnknownCard> {
  const ranks: Rank[] = [];
  for (const word of line.split(SEPARATOR)) {
    for (const [, written] of word.matchAll(CARD)) {
      const rank = written?.toUpperCase().replace('T', '10');
      if (!isOneOf(RANKS, rank)) return fail({ code: 'unknown-card', text: word });
      ranks.push(rank);
    }
  }
  return ok(ranks);
}
