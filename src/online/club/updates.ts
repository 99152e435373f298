// What a club tells its clients.
import * as v from 'valibot';
import { countSchema, gamesSchema, idSchema, timeSchema } from '../../events/club/results.ts';
import { bySeatSchema, seatSchema } from '../../games/sueca/formats/schemas.ts';
import { nameSchema, REFUSALS } from '../protocol/room.ts';
import { codeSchema, tokenSchema } from '../protocol/secrets.ts';
import { CLUB_REFUSALS } from './actions.ts';
import { personSchema, seasonSchema } from './answers.ts';
import { eventSummarySchema } from './events.ts';
import { termsSchema } from './terms.ts';

const openTableSchema = v.object({
  id: idSchema,
  seats: bySeatSchema(
    v.nullable(
      v.object({
        ...personSchema.entries,
        /** A match starts only with those who are connected. */
        isHere: v.boolean(),
        /** When their wait ends, by the server's clock. Null if they wait for people. */
        botsAt: v.nullable(timeSchema),
      }),
    ),
  ),
});
export type OpenTable = v.InferOutput<typeof openTableSchema>;

const playedTableSchema = v.object({
  /** Of its room, which any member may watch. */
  code: codeSchema,
  /** A latecomer may take a `bot` seat. A `stand-in` plays on for someone who gave theirs up. */
  seats: bySeatSchema(v.union([personSchema, v.picklist(['bot', 'stand-in'])])),
  games: gamesSchema,
  /** A table of an event takes no latecomers. */
  isEvent: v.boolean(),
});
export type PlayedTable = v.InferOutput<typeof playedTableSchema>;

/** What all members see, and nobody else. In a crowd its lists are cut short, and `counts` has their whole lengths. */
const boardSchema = v.object({
  type: v.literal('board'),
  name: nameSchema,
  pass: codeSchema,
  terms: termsSchema,
  season: seasonSchema,
  here: v.array(personSchema),
  open: v.array(openTableSchema),
  playing: v.array(playedTableSchema),
  /** Those that are open to entries, or being played. */
  events: v.array(eventSummarySchema),
  counts: v.object({
    members: countSchema,
    here: countSchema,
    open: countSchema,
    playing: countSchema,
    matches: countSchema,
  }),
  /** Rises whenever a query might have another answer. */
  revision: countSchema,
});
export type Board = v.InferOutput<typeof boardSchema>;

const viewSchema = v.object({
  type: v.literal('view'),
  /** Null for someone who is no member. */
  you: v.nullable(v.object({ ...personSchema.entries, isFounder: v.boolean() })),
  /** The open table at which they wait. */
  waiting: v.nullable(openTableSchema),
  /** Their latest table. The token opens their seat in its room, and nothing else. */
  table: v.nullable(
    v.object({
      code: codeSchema,
      token: tokenSchema,
      seat: seatSchema,
      /** An `idle` match has stood still for long. It can be resumed, and holds nobody back from another. */
      phase: v.picklist(['playing', 'idle', 'over']),
    }),
  ),
  /** The club cannot store anything for now. */
  isPaused: v.boolean(),
});
export type ClubView = v.InferOutput<typeof viewSchema>;

export const clubUpdateSchema = v.variant('type', [
  boardSchema,
  viewSchema,
  v.object({
    type: v.literal('answer'),
    ask: countSchema,
    /** The server's clock. */
    now: timeSchema,
    value: v.optional(v.unknown()),
    problem: v.optional(v.picklist(CLUB_REFUSALS)),
  }),
  /** The room's own refusals, which name no action. */
  v.object({ type: v.literal('refused'), reason: v.picklist(REFUSALS) }),
]);
export type ClubUpdate = v.InferOutput<typeof clubUpdateSchema>;
