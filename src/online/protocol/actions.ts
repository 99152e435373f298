// What a client may ask of its table.
import * as v from 'valibot';
import { seatSchema } from '../../games/sueca/formats/schemas.ts';
import { moveSchemas, settingsSchema } from './games.ts';
import { nameSchema } from './room.ts';

export const REACTIONS = ['well-played', 'sorry', 'lucky', 'wow', 'thanks', 'next-time'] as const;
export type Reaction = (typeof REACTIONS)[number];

export const actionSchema = v.variant('type', [
  ...moveSchemas,
  /** Without a seat, any that is free. */
  v.object({ type: v.literal('sit'), name: nameSchema, seat: v.optional(seatSchema) }),
  v.object({ type: v.literal('stand') }),
  v.object({ type: v.literal('settings'), settings: settingsSchema }),
  v.object({ type: v.literal('start') }),
  /** Disagreeing withdraws this seat's vote or, if it has none, declines the proposal. */
  v.object({ type: v.literal('vote'), motion: v.picklist(['end', 'rematch']), agrees: v.boolean() }),
  v.object({ type: v.literal('lobby') }),
  v.object({ type: v.literal('react'), reaction: v.picklist(REACTIONS) }),
]);
export type Action = v.InferOutput<typeof actionSchema>;
export type Move = Extract<Action, { serial: number }>;
