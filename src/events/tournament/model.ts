// A Sueca tournament is its pairs, its regulation and the rounds drawn so far. A pair's number never changes.
import type { Range } from '../../core/checks.ts';
import { isDraw, leaderOf, type Outcome } from './outcome.ts';
import type { Regulation } from './regulation.ts';

export const PAIR_COUNT: Range = { min: 3, max: 128 };
export const MAX_ROUNDS = 4 * PAIR_COUNT.max;
export const MAX_FILE_BYTES = 10_000_000;

export const FORMATS = ['round-robin', 'groups', 'knockout', 'swiss'] as const;

/** Who plays whom. */
export interface Settings {
  readonly format: (typeof FORMATS)[number];
  /** The tables in the room, or 0 for as many as are needed. */
  readonly tables: number;
  readonly groupSize: number;
  /** How many of each group reach the knockout. */
  readonly advance: number;
  readonly swissRounds: number;
  /** Whether each knockout round is drawn afresh rather than following the bracket. */
  readonly redraw: boolean;
  /** Whether the beaten semi-finalists play for third place. */
  readonly thirdPlace: boolean;
  /** Whether a round robin, or each group, is played a second time with the sides changed. */
  readonly returnLeg?: boolean | undefined;
}

export const DEFAULT_SETTINGS: Settings = {
  format: 'round-robin',
  tables: 0,
  groupSize: 4,
  advance: 2,
  swissRounds: 5,
  redraw: false,
  thirdPlace: false,
};

/** A pair. Its contact and prices are for the organiser alone. */
export interface Entrant {
  readonly name: string;
  /** Two, where they are known. */
  readonly players: readonly string[];
  readonly substitute?: string | undefined;
  readonly contact?: string | undefined;
  /** Places in `Fees.prices`: the pair's, or one for each player. The first price applies by default. */
  readonly prices?: readonly number[] | undefined;
}

export interface Fixture {
  /** Null leaves the other side with a bye. */
  readonly a: number | null;
  readonly b: number | null;
  readonly outcome?: Outcome | undefined;
  /** The match for third place, which follows the final in its round. */
  readonly forThird?: boolean | undefined;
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

/** Taken off a pair's totals. It changes no match, and so no `tied:` step. */
export interface Penalty {
  readonly pair: number;
  /** Table points. */
  readonly points: number;
  /** Games, or card points. */
  readonly scored: number;
  readonly reason: string;
}

export interface Prize {
  readonly place: number | 'last';
  readonly label: string;
}

export interface Fees {
  readonly per: 'pair' | 'player';
  readonly prices: readonly { readonly label: string; readonly cents: number }[];
}

/** A line of a pair's account. A fine adds to what it owes. */
export interface Money {
  readonly pair: number;
  readonly kind: 'payment' | 'fine';
  readonly cents: number;
  readonly note: string;
}

export interface Schedule {
  /** When each round starts, drawn yet or not, as `YYYY-MM-DDTHH:MM` on the hall's clock. */
  readonly dates: readonly (string | null)[];
  /** How long a round lasts. */
  readonly minutes: number;
  readonly venue: string;
}

export interface Tournament {
  readonly name: string;
  /** For the knockout's redraws. It also tells one event from another. */
  readonly seed: string;
  readonly pairs: readonly Entrant[];
  readonly regulation: Regulation;
  readonly settings: Settings;
  /** The pairs of each table of standings. Only the format of groups has more than one. */
  readonly groups: readonly (readonly number[])[];
  readonly rounds: readonly Round[];
  readonly withdrawals: readonly Withdrawal[];
  readonly penalties: readonly Penalty[];
  /** How pairs that were level finished their play-off, best first. */
  readonly playOffs: readonly (readonly number[])[];
  readonly prizes: readonly Prize[];
  readonly fees: Fees;
  readonly money: readonly Money[];
  readonly schedule: Schedule;
}

/** What a tournament can do without. */
export const NO_EXTRAS = {
  withdrawals: [],
  penalties: [],
  playOffs: [],
  prizes: [],
  fees: { per: 'pair', prices: [] },
  money: [],
  schedule: { dates: [], minutes: 60, venue: '' },
} as const satisfies Partial<Tournament>;

/** Empty for a bye's missing side. */
export function nameOf({ pairs }: Pick<Tournament, 'pairs'>, pair: number | null): string {
  return pairs[pair ?? -1]?.name ?? '';
}

/** Numbers take over where the letters run out. */
export function groupLetter(index: number): string {
  return 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'[index] ?? String(index + 1);
}

export type Match = Fixture & { readonly a: number; readonly b: number };

export function isMatch(fixture: Fixture): fixture is Match {
  return fixture.a !== null && fixture.b !== null;
}

export function isSameMeeting(one: Fixture, other: Fixture): boolean {
  return (one.a === other.a && one.b === other.b) || (one.a === other.b && one.b === other.a);
}

/** Null for a draw, or if nobody goes through; undefined while the match is still to be played. */
export function winnerOf(fixture: Fixture): number | null | undefined {
  if (!isMatch(fixture)) return fixture.a ?? fixture.b;
  if (fixture.outcome === undefined) return undefined;
  const side = leaderOf(fixture.outcome) ?? fixture.outcome.playOff;
  if (side === undefined) return null;
  return side === 0 ? fixture.a : fixture.b;
}

export function awaitsPlayOff({ outcome }: Fixture, stage: Round['stage']): boolean {
  return stage === 'knockout' && outcome !== undefined && isDraw(outcome) && outcome.playOff === undefined;
}

/** Whether a match still needs its result, or its play-off's. */
export function isOpen(fixture: Fixture, stage: Round['stage']): boolean {
  return winnerOf(fixture) === undefined || awaitsPlayOff(fixture, stage);
}

/** A result replaces one round and keeps the others, of which a season has over a hundred. */
const doneRounds = new WeakSet<Round>();

export function isDone(round: Round): boolean {
  if (doneRounds.has(round)) return true;
  if (round.fixtures.some((fixture) => isOpen(fixture, round.stage))) return false;
  doneRounds.add(round);
  return true;
}

/** A knockout round without its match for third place. */
export function bracketOf({ fixtures }: Round): Fixture[] {
  return fixtures.filter(({ forThird }) => !forThird);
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

export function pairsIn(fixtures: readonly Fixture[]): number[] {
  return fixtures.flatMap(({ a, b }) => [a, b]).filter((pair) => pair !== null);
}
