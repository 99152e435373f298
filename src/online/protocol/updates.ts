// What a table tells its clients.
import * as v from 'valibot';
import { whole } from '../../core/schemas.ts';
import { digestSchema } from '../../games/sueca/fairness/fair-deal.ts';
import { bySeatSchema, seatSchema } from '../../games/sueca/formats/schemas.ts';
import { REACTIONS } from './actions.ts';
import { settingsSchema, tableSchema } from './games.ts';
import { nameSchema, REFUSALS } from './room.ts';
import { codeSchema } from './secrets.ts';
import { cardUpdateSchema } from './sueca.ts';
import { seatsSchema, timeLeftSchema } from './table.ts';

const occupantSchema = v.object({
  name: nameSchema,
  /** A person who is `away` past the grace period is `gone`, and a bot stands in. */
  presence: v.picklist(['here', 'away', 'gone', 'bot']),
});
export type Occupant = v.InferOutput<typeof occupantSchema>;

const small = whole(0, 1_000_000);

const clubSchema = v.object({
  name: v.string(),
  /** Told only to the members who have a seat. */
  code: v.optional(codeSchema),
  /** The bot's seat that this client will take at the next deal. */
  promised: v.optional(seatSchema),
  /** The table will start no other match. */
  isSpent: v.boolean(),
  event: v.optional(
    v.object({
      id: small,
      name: v.string(),
      round: small,
      /** The pair that did not come in time, and lost by walkover. */
      absent: v.optional(v.picklist([0, 1])),
      /** A duplicate's. */
      seal: v.optional(digestSchema),
      sets: v.optional(v.object({ needed: small, won: v.pipe(v.strictTuple([small, small]), v.readonly()) })),
    }),
  ),
});

const viewSchema = v.object({
  type: v.literal('view'),
  settings: settingsSchema,
  /** In the lobby: the settings of the other games, as they were left. */
  shelved: v.optional(v.pipe(v.array(settingsSchema), v.readonly())),
  seats: bySeatSchema(v.nullable(occupantSchema)),
  you: v.nullable(seatSchema),
  host: v.nullable(seatSchema),
  spectators: whole(0, 1000),
  /** The room cannot store moves for now. */
  isPaused: v.boolean(),
  /** How many matches the room has started. */
  match: whole(0, 1_000_000),
  phase: v.picklist(['lobby', 'playing', 'over']),
  /** The seats that want to end the match or, once it is over, to play another. */
  votes: seatsSchema,
  /** Who declined the last proposal. */
  declined: v.nullish(seatSchema),
  timeLeft: timeLeftSchema,
  table: v.nullable(tableSchema),
  /** At a table that belongs to a club. */
  club: v.optional(clubSchema),
});
export type RoomView = v.InferOutput<typeof viewSchema>;

export const updateSchema = v.variant('type', [
  cardUpdateSchema,
  viewSchema,
  /** A match's finished deals, with their proofs. It comes before any view that has moved past them. */
  v.object({
    type: v.literal('record'),
    match: whole(1, 1_000_000),
    record: v.string(),
    /** On joining: this client's seat in that match. */
    you: v.optional(seatSchema),
  }),
  v.object({ type: v.literal('reaction'), seat: seatSchema, reaction: v.picklist(REACTIONS) }),
  v.object({ type: v.literal('refused'), reason: v.picklist(REFUSALS) }),
]);
export type Update = v.InferOutput<typeof updateSchema>;
