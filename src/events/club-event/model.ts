// An event that a club plays online: a tournament by any regulation, or a duplicate. It holds members' numbers and
// never a name, so that a name can be erased in one place.
import * as v from 'valibot';
import type { Range } from '../../core/checks.ts';
import { whole } from '../../core/schemas.ts';
import { DUPLICATE_ROUNDS } from '../../games/sueca/fairness/duplicate.ts';
import { digestSchema } from '../../games/sueca/fairness/fair-deal.ts';
import { bySeatSchema } from '../../games/sueca/formats/schemas.ts';
import { TOTAL_POINTS } from '../../games/sueca/rules/cards.ts';
import { countSchema, gamesSchema, idSchema, resultSchema, timeSchema } from '../club/results.ts';
import { FEWEST_PAIRS, isSettled } from '../duplicate/rounds.ts';
import { isOver } from '../tournament/draw.ts';
import { pendingPlayOffs } from '../tournament/final-ranking.ts';
import { PAIR_COUNT } from '../tournament/model.ts';
import { MOST_GRACE, prizesSchema, regulationSchema, settingsSchema } from '../tournament/regulation-file.ts';
import type { Regulation } from '../tournament/regulation.ts';
import { pairSchema, tournamentSchema } from '../tournament/schemas.ts';

/** A round robin of this many still reaches a slow phone in one answer. */
export const MOST_PAIRS = 64;
export const DUPLICATE_DEALS: Range = { min: 1, max: 16 };

export function listOf<Item>(
  item: v.GenericSchema<unknown, Item>,
): v.GenericSchema<unknown, readonly Item[]> {
  return v.array(item);
}

const regulation: v.GenericSchema<unknown, Regulation> = regulationSchema;

export const planSchema = v.variant('kind', [
  v.object({
    kind: v.literal('tournament'),
    regulation,
    settings: settingsSchema,
    prizes: v.optional(prizesSchema),
  }),
  v.object({
    kind: v.literal('duplicate'),
    rounds: whole(DUPLICATE_ROUNDS.min, DUPLICATE_ROUNDS.max),
    /** In each round. */
    deals: whole(DUPLICATE_DEALS.min, DUPLICATE_DEALS.max),
    /** As in a regulation. */
    grace: v.optional(whole(0, MOST_GRACE)),
  }),
]);
export type Plan = v.InferOutput<typeof planSchema>;

/** Two who name each other are a pair. Anyone else is given a partner by lot. */
export const wishSchema = v.object({ member: idSchema, partner: v.nullable(idSchema) });
export type Wish = v.InferOutput<typeof wishSchema>;

/** Null for a bot. */
export const partnersSchema = v.pipe(
  v.strictTuple([v.nullable(idSchema), v.nullable(idSchema)]),
  v.readonly(),
);
export type Partners = v.InferOutput<typeof partnersSchema>;

export const absentSchema = v.pipe(v.strictTuple([v.boolean(), v.boolean()]), v.readonly());
export const duplicateTableSchema = v.object({
  a: pairSchema,
  b: v.nullable(pairSchema),
  points: v.optional(listOf(whole(0, TOTAL_POINTS))),
  absent: v.optional(absentSchema),
});

const duplicateSchema = v.object({
  /** One for each round, all drawn at the start. */
  secrets: listOf(digestSchema),
  rounds: listOf(listOf(duplicateTableSchema)),
  /** How many rounds everybody may see: all, or all but the last. */
  revealed: countSchema,
  withdrawn: listOf(pairSchema),
  /** Everybody who has had a seat in the last round. They may have no other in it. */
  sat: listOf(v.object({ member: idSchema, slot: countSchema })),
});
export type DuplicateCourse = v.InferOutput<typeof duplicateSchema>;

/** A match, as the club will remember it. */
export const heldSchema = v.object({
  result: v.omit(resultSchema, ['number', 'season']),
  record: v.string(),
});

/** `match` is its number among the club's. */
export const playedSchema = v.object({ round: countSchema, a: pairSchema, match: idSchema });

export const eventTableSchema = v.object({
  code: v.string(),
  round: countSchema,
  a: pairSchema,
  b: v.nullable(pairSchema),
  seats: bySeatSchema(v.nullable(idSchema)),
  /** One deal, to decide a drawn knockout match. */
  isPlayOff: v.boolean(),
  /** The games of each set so far. */
  sets: listOf(gamesSchema),
  /** The members who have been there, until it begins. */
  came: listOf(idSchema),
  hasBegun: v.boolean(),
  /** A duplicate's match, until its round is revealed. */
  held: v.optional(heldSchema),
});
export type EventTable = v.InferOutput<typeof eventTableSchema>;

export const eventSchema = v.object({
  id: idSchema,
  /** Drawn by the client that opened it. */
  key: v.string(),
  name: v.string(),
  plannedAt: timeSchema,
  plan: planSchema,
  /** Until it starts. */
  wishes: listOf(wishSchema),
  /** From when it starts. */
  pairs: listOf(partnersSchema),
  /** Its pairs are named by their numbers. */
  tournament: v.optional(tournamentSchema),
  duplicate: v.optional(duplicateSchema),
  /** Those whose results it awaits and, in a duplicate, all of the round's. */
  tables: listOf(eventTableSchema),
  played: listOf(playedSchema),
  isCancelled: v.boolean(),
});
export type ClubEvent = v.InferOutput<typeof eventSchema>;

export const PHASES = ['open', 'playing', 'over', 'cancelled'] as const;
type Phase = (typeof PHASES)[number];

export function fewestPairs({ kind }: Plan): number {
  return kind === 'duplicate' ? FEWEST_PAIRS : PAIR_COUNT.min;
}

/** One number for a place in a pair. */
export function slotOf(pair: number, place: number): number {
  return 2 * pair + place;
}

export function presentPairs({ pairs, duplicate }: ClubEvent): number[] {
  return [...pairs.keys()].filter((pair) => !duplicate?.withdrawn.includes(pair));
}

export function phaseOf(event: ClubEvent): Phase {
  const { tournament, duplicate, isCancelled } = event;
  if (isCancelled) return 'cancelled';
  if (tournament) return isOver(tournament) && pendingPlayOffs(tournament).length === 0 ? 'over' : 'playing';
  if (duplicate === undefined) return 'open';
  const { secrets, rounds, revealed } = duplicate;
  const hasMore = rounds.length < secrets.length && presentPairs(event).length >= FEWEST_PAIRS;
  return revealed < rounds.length || hasMore ? 'playing' : 'over';
}

/** Whether its people have still to play there. */
export function isAwaited({ duplicate }: ClubEvent, { round, a }: EventTable): boolean {
  return !duplicate?.rounds[round]?.some((table) => table.a === a && isSettled(table));
}
