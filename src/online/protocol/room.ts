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
