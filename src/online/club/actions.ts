// What a client may ask of a club. Each action is answered, and one that is sent twice does no more than once.
import * as v from 'valibot';
import { whole } from '../../core/schemas.ts';
import { countSchema, idSchema } from '../../events/club/results.ts';
import { bySeatSchema, seatSchema } from '../../games/sueca/formats/schemas.ts';
import { newNameSchema } from '../protocol/room.ts';
import { codeSchema, tokenSchema } from '../protocol/secrets.ts';
import { EVENT_REFUSALS, eventDeedSchema, eventQuerySchema } from './events.ts';
import { CLUB_LIMITS } from './limits.ts';
import { termsSchema } from './terms.ts';

/** Seconds until bots may take the empty seats. Null waits for people, however long it takes. */
const wait = v.nullable(whole(0, CLUB_LIMITS.wait));
const seat = v.optional(seatSchema);

/** Open to members, and to whoever has the link. They change nothing. */
export const querySchema = v.variant('type', [
  v.object({ type: v.literal('about') }),
  v.object({ type: v.literal('members') }),
  v.object({
    type: v.literal('ladder'),
    of: v.picklist(['players', 'pairs']),
    /** The current one, unless it is named. */
    season: v.optional(idSchema),
    /** How many rows to skip. */
    from: v.optional(countSchema),
  }),
  v.object({ type: v.literal('rivals'), member: idSchema }),
  /** The latest first. `before` is the `next` of the last answer. */
  v.object({ type: v.literal('matches'), before: v.optional(idSchema), member: v.optional(idSchema) }),
  v.object({ type: v.literal('match'), number: idSchema }),
  /** The match that was added with this `id`, however long ago. */
  v.object({ type: v.literal('added'), id: tokenSchema }),
  /** Matches with their records, the oldest first. */
  v.object({ type: v.literal('records'), from: idSchema }),
  eventQuerySchema,
]);
export type Query = v.InferOutput<typeof querySchema>;

const seatingSchema = v.variant('type', [
  /** "Play now": the open table that is nearest to starting, or a new one. To someone who waits, a new wait. */
  v.object({ type: v.literal('play'), wait, seat }),
  /** A seat at an open table or, without one, at a new one. */
  v.object({ type: v.literal('sit'), table: v.optional(idSchema), wait, seat }),
  /** A bot's seat in a match, from its next deal. */
  v.object({ type: v.literal('take-over'), code: codeSchema, seat: seatSchema }),
  /** Leaves an open table, or gives up a seat in a match for good. */
  v.object({ type: v.literal('stand') }),
]);
export type Seating = v.InferOutput<typeof seatingSchema>;

const padSchema = v.variant('type', [
  v.object({
    type: v.literal('add-match'),
    /** The same for every try to add one match. Only the latest matches are searched for it, so ask `added` first. */
    id: tokenSchema,
    /** Null for someone who is no member. */
    seats: bySeatSchema(v.nullable(idSchema)),
    /** A finished match, with results and no cards. Its names are not kept. */
    record: v.string(),
  }),
  /** Takes back a match that was added, or counts it again. */
  v.object({ type: v.literal('void'), number: idSchema, isVoid: v.boolean() }),
]);
export type PadAction = v.InferOutput<typeof padSchema>;

/** Only for founders. */
export const orderSchema = v.variant('type', [
  v.object({ type: v.literal('terms'), name: newNameSchema, terms: termsSchema }),
  /** The old link then opens nothing. The client draws the pass. */
  v.object({ type: v.literal('relink'), next: codeSchema }),
  v.object({ type: v.literal('appoint'), member: idSchema, isFounder: v.boolean() }),
  v.object({ type: v.literal('remove'), member: idSchema }),
  v.object({ type: v.literal('readmit'), member: idSchema }),
  /** Erases the name of someone who was removed. They cannot be readmitted afterwards. */
  v.object({ type: v.literal('erase'), member: idSchema }),
  /** Starts the season after the current one, or names any that has begun. */
  v.object({ type: v.literal('season'), number: idSchema, name: v.nullable(newNameSchema) }),
  /** Goes back to the season before this one, until this one has a match. */
  v.object({ type: v.literal('unseason'), number: idSchema }),
]);
export type Order = v.InferOutput<typeof orderSchema>;

const requestSchema = v.variant('type', [
  querySchema,
  /** To a member, a change of name. */
  v.object({ type: v.literal('join'), name: newNameSchema }),
  /** For good: the name is erased, and the key opens nothing. */
  v.object({ type: v.literal('leave') }),
  seatingSchema,
  padSchema,
  orderSchema,
  eventDeedSchema,
]);
export type ClubRequest = v.InferOutput<typeof requestSchema>;

export const clubActionSchema = v.intersect([
  requestSchema,
  v.object({
    /** The answer carries it back. */
    ask: countSchema,
    /** From someone who is not connected as a member: the link's pass or, for a query, a member's key. */
    pass: v.optional(v.union([codeSchema, tokenSchema])),
  }),
]);
export type ClubAction = v.InferOutput<typeof clubActionSchema>;

export const CLUB_REFUSALS = [
  /** The link has been changed, or the key is nobody's. */
  'bad-link',
  'removed',
  'not-member',
  'not-founder',
  /** The only founder must first share the role. */
  'last-founder',
  'no-member',
  'club-full',
  'too-many-tables',
  'too-many-seasons',
  'too-many-matches',
  /** Already in a match, to go back to or to give up. */
  'at-table',
  'no-table',
  'seat-taken',
  'no-season',
  'season-begun',
  'no-match',
  'bad-match',
  'not-yours',
  'too-old',
  ...EVENT_REFUSALS,
] as const;
export type ClubRefusal = (typeof CLUB_REFUSALS)[number];
