import { isOneOf } from '../../core/lists.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { CARD_SEPARATOR, SUIT_INITIALS } from '../cards/suits.ts';
import { RANKS, tagOf, type Rank, type System } from './systems.ts';

export const GROUPS = ['low', 'neutral', 'high'] as const;
export type Group = (typeof GROUPS)[number];

/** How many cards fell in each group, and their count. */
export type Count = Readonly<Record<Group | 'count', number>>;

/** Low cards count up and high cards down. */
function groupFor(tag: number): Group {
  if (tag === 0) return 'neutral';
  return tag > 0 ? 'low' : 'high';
}

/** In Hi-Lo. */
export function groupOf(rank: Rank): Group {
  return groupFor(tagOf('hi-lo', rank));
}

/** The count of these cards in a system. Throws on an unknown rank or system. */
export function countIn(system: System, ranks: readonly Rank[]): Count {
  const count = { low: 0, neutral: 0, high: 0, count: 0 };
  for (const rank of ranks) {
    const tag = tagOf(system, rank);
    count[groupFor(tag)]++;
    count.count += tag;
  }
  return count;
}

/** The Hi-Lo count of these cards. */
export function countCards(ranks: readonly Rank[]): Count {
  return countIn('hi-lo', ranks);
}

/** The word that `parseCards` could not read. */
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
