// Matches as a phone needs them, each with its round and its table.
import * as v from 'valibot';
import { at } from '../../core/lists.ts';
import { currentRound } from '../../events/tournament/board.ts';
import {
  bracketOf,
  isDone,
  isOpen,
  seatRound,
  type Seated,
  type Tournament,
} from '../../events/tournament/model.ts';
import { isWalkover, reversed } from '../../events/tournament/outcome.ts';
import { outcomeSchema, pairSchema } from '../../events/tournament/schemas.ts';
import { keyOf, meetingOf } from './meeting.ts';
import { roundSchema, type Claim } from './protocol.ts';

export const pairingSchema = v.object({
  round: roundSchema,
  /** Of a knockout round, the number of its matches, which names it. */
  bracket: v.optional(v.number()),
  forThird: v.optional(v.boolean()),
  startsAt: v.optional(v.string()),
  table: v.number(),
  sitting: v.number(),
  a: pairSchema,
  b: pairSchema,
  outcome: v.optional(outcomeSchema),
});
export type Pairing = v.InferOutput<typeof pairingSchema>;

/** What a pair has said of a match, from the side of the match's `a`. Without an outcome, it is a bare "no". */
const wordSchema = v.object({ id: v.string(), pair: pairSchema, outcome: v.optional(outcomeSchema) });

/** A match whose result has been sent: one word waits for an answer, and two are a dispute. */
export const reportSchema = v.object({ ...pairingSchema.entries, words: v.array(wordSchema) });
export type Report = v.InferOutput<typeof reportSchema>;

function seatsOf({ rounds, settings }: Tournament, round: number): Seated[] {
  return seatRound(at(rounds, round), settings.tables);
}

function pairingOf(
  { rounds, schedule }: Tournament,
  round: number,
  { match, table, sitting }: Seated,
): Pairing {
  const drawn = at(rounds, round);
  const bracket = drawn.stage === 'knockout' ? bracketOf(drawn).length : undefined;
  return { round, bracket, startsAt: schedule.dates[round] ?? undefined, table, sitting, ...match };
}

export function isIn({ a, b }: Pick<Pairing, 'a' | 'b'>, pair: number): boolean {
  return a === pair || b === pair;
}

export function opponentIn({ a, b }: Pick<Pairing, 'a' | 'b'>, pair: number): number {
  return a === pair ? b : a;
}

function matchIn(tournament: Tournament, round: number, pair: number): Pairing[] {
  return seatsOf(tournament, round)
    .filter(({ match }) => isIn(match, pair))
    .map((seated) => pairingOf(tournament, round, seated));
}

export function matchesOf(tournament: Tournament, pair: number): Pairing[] {
  return tournament.rounds.flatMap((_, round) => matchIn(tournament, round, pair));
}

/** One or none. A withdrawal gives walkovers in rounds that are still to come, and those are passed over. */
export function lastMatchOf(tournament: Tournament, pair: number): Pairing[] {
  const current = currentRound(tournament);
  const last = tournament.rounds.findLastIndex(({ fixtures }, round) =>
    fixtures.some(
      ({ a, b, outcome }) =>
        (a === pair || b === pair) && outcome && (round <= current || !isWalkover(outcome)),
    ),
  );
  return last === -1 ? [] : matchIn(tournament, last, pair);
}

/** By `keyOf`. The claims are of matches that are drawn. */
export function reportsOf(tournament: Tournament, claims: readonly Claim[]): Record<string, Report> {
  const reports: Record<string, Report> = {};
  const seats = new Map<number, Seated[]>();
  for (const claim of claims) {
    const { id, round, pair, outcome } = claim;
    const seated = seats.get(round) ?? seatsOf(tournament, round);
    seats.set(round, seated);
    const own = seated.find(({ match }) => isIn(match, pair));
    if (own === undefined) continue;
    const report = (reports[keyOf(meetingOf(claim))] ??= { ...pairingOf(tournament, round, own), words: [] });
    report.words.push({ id, pair, outcome: outcome && pair !== report.a ? reversed(outcome) : outcome });
  }
  return Object.fromEntries(
    Object.entries(reports).filter(([, { words }]) => words.some(({ outcome }) => outcome)),
  );
}

/** By `keyOf`: each pair's first match to play from the `current` round on, and its first postponed from before. */
export function upcomingOf(
  tournament: Tournament,
  current: number,
  reports: Readonly<Record<string, Report>>,
): Record<string, Pairing> {
  const upcoming: Record<string, Pairing> = {};
  const served = new Set<number | null>();
  for (const [round, drawn] of tournament.rounds.entries()) {
    const { stage, fixtures } = drawn;
    if (round === current) served.clear();
    if (served.size === tournament.pairs.length || isDone(drawn)) continue;
    if (!fixtures.some((one) => isOpen(one, stage) && !(served.has(one.a) && served.has(one.b)))) continue;
    for (const seated of seatsOf(tournament, round)) {
      const { a, b } = seated.match;
      const key = keyOf({ round, a, b });
      if (!isOpen(seated.match, stage) || key in reports || (served.has(a) && served.has(b))) continue;
      upcoming[key] = pairingOf(tournament, round, seated);
      served.add(a).add(b);
    }
  }
  return upcoming;
}
