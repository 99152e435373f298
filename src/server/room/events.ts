// A room's log, version 1: one of these an entry, as JSON. Whatever was drawn is in it, so it always replays the same.
import * as v from 'valibot';
import { whole } from '../../core/schemas.ts';
import { digestSchema } from '../../games/sueca/fairness/fair-deal.ts';
import { cardSchema, seatSchema } from '../../games/sueca/formats/schemas.ts';
import { DIE } from '../../games/sum-race/race.ts';
import { answerSchema, nameSchema } from '../../online/protocol/actions.ts';
import { settingsSchema } from '../../online/protocol/settings.ts';
import { numbersSchema } from '../../online/protocol/updates.ts';

export const LOG_VERSION = 1;

export const openingSchema = v.object({
  format: v.literal('tento-room'),
  version: v.literal(LOG_VERSION),
  settings: settingsSchema,
});
export type Opening = v.InferOutput<typeof openingSchema>;

const suecaEvents = [
  v.object({ type: v.literal('card'), card: cardSchema, byBot: v.optional(v.literal(true)) }),
  v.object({ type: v.literal('committed'), dealer: seatSchema, secret: digestSchema }),
  v.object({ type: v.literal('randomness'), seat: seatSchema, value: digestSchema }),
  v.object({ type: v.literal('dealt') }),
  v.object({ type: v.literal('kept'), seats: v.array(seatSchema) }),
  v.object({ type: v.literal('redeal'), seat: seatSchema }),
] as const;
export type SuecaEvent = v.InferOutput<(typeof suecaEvents)[number]>;

const raceEvents = [
  v.object({ type: v.literal('shown'), numbers: numbersSchema }),
  v.object({
    type: v.literal('answered'),
    numbers: numbersSchema,
    answer: answerSchema,
    die: v.nullable(whole(DIE.min, DIE.max)),
  }),
] as const;
export type RaceEvent = v.InferOutput<(typeof raceEvents)[number]>;

export const eventSchema = v.variant('type', [
  ...suecaEvents,
  ...raceEvents,
  /** The holder is the hash of a seat's token. */
  v.object({ type: v.literal('sat'), seat: seatSchema, name: nameSchema, holder: digestSchema }),
  v.object({ type: v.literal('stood'), seat: seatSchema }),
  v.object({ type: v.literal('settings'), settings: settingsSchema }),
  v.object({ type: v.literal('sueca-started'), engine: whole(1, 9999) }),
  v.object({ type: v.literal('race-started'), obstacles: v.array(v.number()) }),
  v.object({ type: v.literal('voted'), seat: seatSchema, agrees: v.boolean() }),
  v.object({ type: v.literal('ended') }),
  v.object({ type: v.literal('lobby') }),
]);
export type Event = v.InferOutput<typeof eventSchema>;
