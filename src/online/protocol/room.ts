// What every kind of room shares.
import * as v from 'valibot';
import { printable, tidy } from '../../core/text.ts';

export const MAX_NAME_LENGTH = 40;
export const nameSchema = v.pipe(
  v.string(),
  v.maxLength(MAX_NAME_LENGTH),
  v.transform((name) => printable(tidy(name)).trim()),
  v.nonEmpty(),
);

/** The name, numbered if somebody already has it. */
export function distinctName(name: string, taken: readonly string[]): string {
  const isTaken = (wanted: string): boolean =>
    taken.some((other) => other.toLowerCase() === wanted.toLowerCase());
  let distinct = name;
  for (let number = 2; isTaken(distinct); number++) {
    const mark = ` (${number})`;
    distinct = name.slice(0, MAX_NAME_LENGTH - mark.length).replace(/\p{Surrogate}$/u, '') + mark;
  }
  return distinct;
}

/** A move names the moment that it answers, so a repeat is simply stale. */
export function isMove<Action extends object>(action: Action): action is Extract<Action, { serial: number }> {
  return 'serial' in action;
}

export const REFUSALS = [
  'malformed',
  'stale',
  'out-of-turn',
  'illegal',
  'not-now',
  'not-seated',
  'not-host',
  'seat-taken',
  'table-full',
  'paused',
  'room-spent',
] as const;
export type Refusal = (typeof REFUSALS)[number];
