// A Sueca tournament is its pairs, its settings and the rounds drawn so far. Pairs are numbered by their seeding.
import type { Range } from '../../core/checks.ts';

export const PAIR_COUNT: Range = { min: 3, max: 128 };
export const MAX_FILE_BYTES = 10_000_000;
export const GAMES: Range = { min: 0, max: 999 };
export const TABLE_POINTS: Range = { min: 0, max: 99 };

export const FORMATS = ['round-robin', 'groups', 'knockout', 'swiss'] as const;
export const TIE_BREAKS = [
  'head-to-head',
  'games-won',
  'games-difference',
  'wins',
  'fewest-losses',
  'buchholz',
] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

export interface Scoring {
  readonly win: number;
  readonly loss: number;
  readonly noShow: number;
  /** The games of a full match, which a walkover or a Swiss bye wins to nil. */
  readonly target: number;
  readonly tieBreaks: readonly TieBreak[];
}

export interface Settings extends Scoring {
  readonly format: (typeof FORMATS)[number];
  /** The tables in the room, or 0 for as many as are needed. */
  readonly tables: number;
  readonly groupSize: number;
  /** How many of each group reach the knockout. */
  readonly advance: number;
  readonly swissRounds: number;
  /** Whether each knockout round is drawn afresh rather than following the bracket. */
  readonly redraw: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  format: 'round-robin',
  win: 3,
  loss: 0,
  noShow: 0,
  target: 4,
  tieBreaks: ['head-to-head', 'games-won'],
  tables: 0,
  groupSize: 4,
  advance: 2,
  swissRounds: 5,
  redraw: false,
};

/** Each side's games, or null for a side that did not turn up. Played matches have no draws. */
export type Outcome = readonly [number | null, number | null];

export interface Fixture {
  /** Null leaves the other side with a bye. */
  readonly a: number | null;
  readonly b: number | null;
  readonly outcome?: Outcome | undefined;
}

export interface Round {
  readonly stage: 'league' | 'knockout';
  readonly fixtures: readonly Fixture[];
}

export interface Withdrawal {
  readonly pair: number;
  /** The number of rounds that had been drawn when the pair left. */
  readonly after: number;
  /** The rounds to which it had already failed to come. The first release did not keep them. */
  readonly missed?: readonly number[] | undefined;
}

export interface Tournament {
  readonly name: string;
  readonly pairs: readonly string[];
  readonly settings: Settings;
  /** For the knockout's redraws. */
  readonly seed: string;
  readonly rounds: readonly Round[];
  readonly withdrawals: readonly Withdrawal[];
}

export type Match = Fixture & { readonly a: number; readonly b: number };

export function isMatch(fixture: Fixture): fixture is Match {
  return fixture.a !== null && fixture.b !== null;
}

export function isDraw([a, b]: Outcome): boolean {
  return a !== null && a === b;
}

/** Null if nobody goes through, and undefined while the match is still to be played. */
export function winnerOf(fixture: Fixture): number | null | undefined {
  if (!isMatch(fixture)) return fixture.a ?? fixture.b;
  if (fixture.outcome === undefined) return undefined;
  const [a, b] = fixture.outcome;
  if (a === b) return null;
  return (a ?? -1) > (b ?? -1) ? fixture.a : fixture.b;
}

export function isDone({ fixtures }: Round): boolean {
  return fixtures.every((fixture) => winnerOf(fixture) !== undefined);
}

export interface Seated {
  readonly match: Match;
  /** Its place among the round's fixtures. */
  readonly index: number;
  readonly table: number;
  /** From 1. With too few tables, later sittings wait for theirs. */
  readonly sitting: number;
}

export function seatRound({ fixtures }: Round, tables: number): Seated[] {
  const room = tables || Infinity;
  return fixtures
    .flatMap((match, index) => (isMatch(match) ? [{ match, index }] : []))
    .map((seated, order) => ({
      ...seated,
      table: (order % room) + 1,
      sitting: Math.floor(order / room) + 1,
    }));
}

export function byesOf({ fixtures }: Round): number[] {
  return fixtures.flatMap((fixture) => (isMatch(fixture) ? [] : (fixture.a ?? fixture.b ?? [])));
}
