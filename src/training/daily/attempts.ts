// A profile's first attempt at each deal of the day. It outlives the match, so removing that gives no second go.
import * as v from 'valibot';
import { whole } from '../../core/schemas.ts';
import { TOTAL_POINTS } from '../../games/sueca/rules/cards.ts';
import { timeSchema } from '../progress/sittings.ts';
import { dayNumber } from './days.ts';

/** A century of days. */
const MAX_ATTEMPTS = 36_500;

export interface Attempt {
  readonly day: string;
  /** The id of the saved match. */
  readonly match: string;
  /** Milliseconds since 1970. */
  readonly started: number;
  /** The pair's points, once the deal is over. */
  readonly points?: number | undefined;
  /** The points that level 4 took from the same seat, once they are known. */
  readonly master?: number | undefined;
}

export const attemptsSchema: v.GenericSchema<unknown, readonly Attempt[]> = v.pipe(
  v.array(
    v.object({
      day: v.pipe(v.string(), v.isoDate()),
      match: v.pipe(v.string(), v.maxLength(64)),
      started: timeSchema,
      points: v.optional(whole(0, TOTAL_POINTS)),
      master: v.optional(whole(0, TOTAL_POINTS)),
    }),
  ),
  v.maxLength(MAX_ATTEMPTS),
  v.transform((attempts) => mergeAttempts(attempts, [])),
);

/** A finished attempt stands before an unfinished one, so that joining two devices breaks no streak. */
function precedence(a: Attempt, b: Attempt): number {
  const lacking = (field: 'points' | 'master'): number =>
    Number(a[field] === undefined) - Number(b[field] === undefined);
  return lacking('points') || a.started - b.started || lacking('master') || (a.points ?? 0) - (b.points ?? 0);
}

/** The earliest attempt of each day, by date. */
export function mergeAttempts(ours: readonly Attempt[], theirs: readonly Attempt[]): readonly Attempt[] {
  const all = [...ours, ...theirs].toSorted(
    (a, b) => dayNumber(a.day) - dayNumber(b.day) || precedence(a, b),
  );
  return all.filter(({ day }, place) => day !== all[place - 1]?.day).slice(-MAX_ATTEMPTS);
}

export function finishedDays(attempts: readonly Attempt[]): string[] {
  return attempts.filter(({ points }) => points !== undefined).map(({ day }) => day);
}

/** By how many points it beat level 4, once both results are known. */
export function leadOf({ points, master }: Attempt): number | undefined {
  return points === undefined || master === undefined ? undefined : points - master;
}
