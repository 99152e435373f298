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

/** The same for names that a reader could not tell apart by their spaces, case or unseen characters. */
function lookOf(name: string): string {
  return name
    .replace(/[\p{Default_Ignorable_Code_Point}\u2800]/gu, '')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim()
    .toLowerCase();
}

/** A name that someone gives now must show. One that is already stored may not. */
export const newNameSchema = v.pipe(
  nameSchema,
  v.check((name) => lookOf(name) !== ''),
);

/** As it would be kept, unless it is blank or too long. */
export function readName(typed: string): string | undefined {
  const name = v.safeParse(newNameSchema, typed);
  return name.success ? name.output : undefined;
}

/** The name, numbered if somebody already has it. */
export function distinctName(name: string, taken: readonly string[]): string {
  const looks = new Set(taken.map(lookOf));
  let distinct = name;
  for (let number = 2; looks.has(lookOf(distinct)); number++) {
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
