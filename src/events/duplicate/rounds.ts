// A duplicate's rounds. In each, every table plays the same deals, with pair `a` in seats 0 and 2.
import { at } from '../../core/lists.ts';
import type { ByPair } from '../../games/sueca/rules/seats.ts';
import { leagueRounds } from '../tournament/round-robin.ts';

/** Fewer pairs would make one table, with nobody to compare. */
const FEWEST_TO_MEET = 4;
export const FEWEST_PAIRS = 2;

export interface DuplicateTable {
  readonly a: number;
  /** Null for two bots. */
  readonly b: number | null;
  /** The card points of `a` in each deal, once all are played. */
  readonly points?: readonly number[] | undefined;
  /** A founder's ruling, under which the table's play does not count: which pairs failed to come, if any. */
  readonly absent?: ByPair<boolean> | undefined;
}

/** Pairs meet as in a round robin, in which an odd one rests. Two or three all hold the same cards against bots. */
export function drawTables(pairs: readonly number[], round: number): DuplicateTable[] {
  if (pairs.length < FEWEST_TO_MEET) return pairs.map((a) => ({ a, b: null }));
  const rounds = leagueRounds([pairs]);
  return at(rounds, round % rounds.length).fixtures.flatMap(({ a, b }) =>
    a === null || b === null ? [] : { a, b },
  );
}

export function isSettled({ points, absent }: DuplicateTable): boolean {
  return points !== undefined || absent !== undefined;
}
