// What a client may ask of its room. A move names the moment that it answers, so a repeat is simply stale.
import * as v from 'valibot';
import { whole } from '../../core/schemas.ts';
import { printable, tidy } from '../../core/text.ts';
import { DECK_SIZE } from '../../games/sueca/rules/cards.ts';
import { digestSchema, serialSchema } from '../../games/sueca/fairness/fair-deal.ts';
import { cardSchema, seatSchema } from '../../games/sueca/formats/schemas.ts';
import { settingsSchema } from './settings.ts';

export const MAX_NAME_LENGTH = 40;
export const REACTIONS = ['well-played', 'sorry', 'lucky', 'wow', 'thanks', 'next-time'] as const;
export type Reaction = (typeof REACTIONS)[number];

export const answerSchema = v.pipe(v.number(), v.finite());
export const indexSchema = whole(0, DECK_SIZE - 1);
export const nameSchema = v.pipe(
  v.string(),
  v.maxLength(MAX_NAME_LENGTH),
  v.transform((name) => printable(tidy(name)).trim()),
  v.nonEmpty(),
);

const moves = [
  v.object({ type: v.literal('card'), serial: serialSchema, index: indexSchema, card: cardSchema }),
  /** Also says that the seat is ready for the deal. */
  v.object({ type: v.literal('randomness'), serial: serialSchema, value: digestSchema }),
  v.object({ type: v.literal('keep'), serial: serialSchema }),
  v.object({ type: v.literal('redeal'), serial: serialSchema }),
  /** Asks for the numbers of a turn in the race, or for others if their showing was cut short. */
  v.object({ type: v.literal('show'), serial: serialSchema }),
  v.object({ type: v.literal('answer'), serial: serialSchema, answer: answerSchema }),
] as const;

export const actionSchema = v.variant('type', [
  ...moves,
  /** Without a seat, any that is free. */
  v.object({ type: v.literal('sit'), name: nameSchema, seat: v.optional(seatSchema) }),
  v.object({ type: v.literal('stand') }),
  v.object({ type: v.literal('settings'), settings: settingsSchema }),
  v.object({ type: v.literal('start') }),
  v.object({ type: v.literal('vote'), motion: v.picklist(['end', 'rematch']), agrees: v.boolean() }),
  v.object({ type: v.literal('lobby') }),
  v.object({ type: v.literal('react'), reaction: v.picklist(REACTIONS) }),
]);
export type Action = v.InferOutput<typeof actionSchema>;

export type Move = Extract<Action, { serial: number }>;

export function isMove(action: Action): action is Move {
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
