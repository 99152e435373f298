// A club's events on the wire: what may be asked of one, and what is told of it.
import * as v from 'valibot';
import {
  absentSchema,
  duplicateTableSchema,
  eventSchema,
  eventTableSchema,
  listOf,
  PHASES,
  planSchema,
} from '../../events/club-event/model.ts';
import { countSchema, gamesSchema, idSchema } from '../../events/club/results.ts';
import {
  orderSchema,
  outcomeSchema,
  pairSchema as pair,
  penaltySchema,
  tournamentSchema,
} from '../../events/tournament/schemas.ts';
import { duplicateSchema } from '../../games/sueca/fairness/duplicate.ts';
import { digestSchema } from '../../games/sueca/fairness/fair-deal.ts';
import { nameSchema } from '../protocol/room.ts';
import { codeSchema as code, tokenSchema } from '../protocol/secrets.ts';

export const eventQuerySchema = v.variant('type', [
  /** The latest first. `before` is the `next` of the last answer. */
  v.object({ type: v.literal('events'), before: v.optional(idSchema) }),
  v.object({ type: v.literal('event'), id: idSchema }),
]);
export type EventQuery = v.InferOutput<typeof eventQuerySchema>;

/** What any member may do. */
export const entrySchema = v.variant('kind', [
  /** Entering again changes the partner who is asked for. */
  v.object({ kind: v.literal('enter'), partner: v.nullable(idSchema) }),
  /** Once it has started, a bot plays with the partner. A pair with nobody left withdraws. */
  v.object({ kind: v.literal('leave') }),
]);

/** Whether rounds that were drawn from what changes are drawn again. Without it, such a change is refused. */
const redraws = v.optional(v.boolean());

const amendmentSchema = v.variant('kind', [
  /** From the side of `a`. Without an outcome, the match is played again. */
  v.object({
    kind: v.literal('result'),
    round: countSchema,
    a: pair,
    b: pair,
    outcome: v.optional(outcomeSchema),
    was: v.optional(outcomeSchema),
    redraws,
  }),
  v.object({ kind: v.picklist(['penalty', 'lift-penalty']), penalty: penaltySchema, redraws }),
  v.object({ kind: v.literal('play-off'), order: orderSchema, redraws }),
]);
export type Amendment = v.InferOutput<typeof amendmentSchema>;

/** What only a founder may do. */
const rulingSchema = v.variant('kind', [
  v.object({ kind: v.literal('plan'), name: nameSchema, plan: planSchema }),
  v.object({ kind: v.literal('strike'), member: idSchema }),
  v.object({ kind: v.literal('start') }),
  v.object({ kind: v.literal('cancel'), isCancelled: v.boolean() }),
  v.object({ kind: v.literal('withdraw'), pair, isOut: v.boolean() }),
  /** Null for a bot. */
  v.object({ kind: v.literal('substitute'), pair, place: v.picklist([0, 1]), member: v.nullable(idSchema) }),
  /** The table starts, and a bot plays for whoever is not there until they come. */
  v.object({ kind: v.literal('call'), code }),
  /** A bot plays for this member, at this table only. */
  v.object({ kind: v.literal('unseat'), code, member: idSchema }),
  /** The match starts again, at a new table. */
  v.object({ kind: v.literal('replay'), code }),
  /** In a duplicate: the table does not count, and these pairs score nil. Without `absent`, it counts again. */
  v.object({ kind: v.literal('annul'), round: countSchema, a: pair, absent: v.optional(absentSchema) }),
  amendmentSchema,
]);
export type Ruling = v.InferOutput<typeof rulingSchema>;

export const eventDeedSchema = v.variant('type', [
  /** `key` is the same for every try to open one event. */
  v.object({ type: v.literal('open-event'), key: tokenSchema, name: nameSchema, plan: planSchema }),
  v.object({
    type: v.literal('in-event'),
    id: idSchema,
    deed: v.variant('kind', [entrySchema, rulingSchema]),
  }),
]);
export type EventRequest = v.InferOutput<typeof eventDeedSchema>;
export type EventDeed = Extract<EventRequest, { type: 'in-event' }>['deed'];

export const EVENT_REFUSALS = [
  'no-event',
  'too-many-events',
  'event-full',
  'event-begun',
  /** It has not started, or has been cancelled or filed. */
  'event-idle',
  'too-few-pairs',
  'has-pair',
  'empty-pair',
  /** It would let somebody play deals that they have seen. */
  'deals-seen',
  'bad-result',
  'result-changed',
  'draw-stale',
] as const;
export type EventRefusal = (typeof EVENT_REFUSALS)[number];

export const eventSummarySchema = v.object({
  ...v.pick(eventSchema, ['id', 'name', 'plannedAt']).entries,
  kind: v.picklist(['tournament', 'duplicate']),
  phase: v.picklist(PHASES),
  /** People. */
  entrants: countSchema,
});
export type EventSummary = v.InferOutput<typeof eventSummarySchema>;

/** All that lasts of an event. */
export const eventRecordSchema = v.object({
  ...v.pick(eventSchema, ['id', 'name', 'plannedAt', 'plan', 'wishes', 'pairs', 'played']).entries,
  phase: v.picklist(PHASES),
  /** Everybody whom it mentions. A name is null once it has been erased. */
  people: v.array(v.object({ id: idSchema, name: v.nullable(nameSchema) })),
  tournament: v.optional(tournamentSchema),
  duplicate: v.optional(
    v.object({
      promise: v.omit(duplicateSchema, ['round', 'secret']),
      /** Of the rounds that every table has played. No other round has any points. */
      secrets: listOf(digestSchema),
      rounds: listOf(listOf(duplicateTableSchema)),
      withdrawn: listOf(pair),
    }),
  ),
});

const tableViewSchema = v.object({
  ...v.pick(eventTableSchema, ['code', 'round', 'a', 'b', 'seats', 'isPlayOff', 'sets', 'hasBegun']).entries,
  /** Of the match or set being played. Nil in a duplicate. */
  games: gamesSchema,
  /** Those who have yet to come, and those who have left their seats to bots. */
  missing: listOf(idSchema),
  gaveUp: listOf(idSchema),
  /** Only at the asker's own. */
  token: v.optional(tokenSchema),
});
export type EventTableView = v.InferOutput<typeof tableViewSchema>;

const eventViewSchema = v.object({
  ...eventRecordSchema.entries,
  /** Those at which people have still to play. Only members are told. */
  tables: v.array(tableViewSchema),
  /** Nothing can change it any more. */
  isFiled: v.boolean(),
});
export type EventView = v.InferOutput<typeof eventViewSchema>;

export const EVENT_ANSWERS = {
  events: v.object({ events: v.array(eventSummarySchema), next: v.nullable(idSchema) }),
  event: eventViewSchema,
  'open-event': v.object({ id: idSchema }),
};
