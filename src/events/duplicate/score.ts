// A pair is scored against those who held its cards, so that good and bad hands cancel.
import { at, sum, times } from '../../core/lists.ts';
import { TOTAL_POINTS } from '../../games/sueca/rules/cards.ts';
import type { Pair } from '../../games/sueca/rules/seats.ts';
import type { DuplicateTable } from './rounds.ts';

/** How a pair did in one deal. */
export interface Mark {
  readonly pair: number;
  readonly side: Pair;
  /** Card points. Null for a pair that did not come. */
  readonly points: number | null;
  /** From 0 to 1: how many of the others with its cards it beat, a tie counting half. */
  readonly share: number;
  /** Its card points, less those that the others with its cards took on average. */
  readonly margin: number;
}

interface DuplicateStanding {
  readonly pair: number;
  readonly rank: number;
  /** Those that count. */
  readonly deals: number;
  /** Its mean share, to two decimals. Null until a deal counts. */
  readonly percent: number | null;
  /** In all, to one decimal. It separates equal percentages. */
  readonly margin: number;
}

function marksOfSide(tables: readonly DuplicateTable[], deal: number, side: Pair): Mark[] {
  const seated = tables.map((table) => ({ ...table, pair: side === 0 ? table.a : table.b }));
  const held = seated.flatMap(({ pair, points, absent }) => {
    const taken = absent ? undefined : points?.[deal];
    return pair === null || taken === undefined
      ? []
      : { pair, points: side === 0 ? taken : TOTAL_POINTS - taken };
  });
  const marks = held.flatMap((own) => {
    const others = held.filter((other) => other !== own).map(({ points }) => points);
    if (others.length === 0) return [];
    const beaten = sum(others.map((points) => (Math.sign(own.points - points) + 1) / 2));
    return {
      ...own,
      side,
      share: beaten / others.length,
      margin: sum(others.map((points) => own.points - points)) / others.length,
    };
  });
  const missed = seated.flatMap(({ pair, absent }) =>
    pair !== null && absent?.[side] ? { pair, side, points: null, share: 0, margin: 0 } : [],
  );
  return [...marks, ...missed];
}

/** A deal does not count for a pair that rested, was left without opponents, or has nobody to be compared with. */
export function marksOf(tables: readonly DuplicateTable[], deal: number): Mark[] {
  return [...marksOfSide(tables, deal, 0), ...marksOfSide(tables, deal, 1)];
}

function rounded(value: number, decimals: number): number {
  // Adding 0 turns -0 into 0.
  return Math.round(value * 10 ** decimals) / 10 ** decimals + 0;
}

/** Best first, and then those who withdrew. Pairs that are level in the figures shown share a rank. */
export function duplicateStandings(
  pairs: number,
  deals: number,
  rounds: readonly (readonly DuplicateTable[])[],
  withdrawn: readonly number[] = [],
): DuplicateStanding[] {
  const marks = times(pairs, (): Mark[] => []);
  for (const tables of rounds)
    for (const mark of times(deals, (deal) => marksOf(tables, deal)).flat()) at(marks, mark.pair).push(mark);
  const rows = marks.map((own, pair) => ({
    pair,
    deals: own.length,
    percent: own.length === 0 ? null : rounded((100 * sum(own.map(({ share }) => share))) / own.length, 2),
    margin: rounded(sum(own.map(({ margin }) => margin)), 1),
  }));
  type Row = (typeof rows)[number];
  const order = (one: Row, other: Row): number =>
    Number(withdrawn.includes(one.pair)) - Number(withdrawn.includes(other.pair)) ||
    (other.percent ?? -1) - (one.percent ?? -1) ||
    other.margin - one.margin;
  return rows
    .toSorted(order)
    .map((row) => ({ ...row, rank: 1 + rows.filter((other) => order(other, row) < 0).length }));
}
