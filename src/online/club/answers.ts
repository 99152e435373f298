// What a club answers to each query. Any other action is answered with nothing, once the views show what it did.
import * as v from 'valibot';
import {
  countSchema,
  gamesSchema,
  idSchema,
  resultSchema,
  strangerSchema,
  timeSchema,
} from '../../events/club/results.ts';
import { bySeatSchema } from '../../games/sueca/formats/schemas.ts';
import { nameSchema } from '../protocol/room.ts';
import type { ClubRequest } from './actions.ts';
import { EVENT_ANSWERS } from './events.ts';
import { termsSchema } from './terms.ts';

export const personSchema = v.object({ id: idSchema, name: nameSchema });
export type Person = v.InferOutput<typeof personSchema>;

/** Someone in the club's memory. Their name is null once it has been erased. */
const rememberedSchema = v.object({ id: idSchema, name: v.nullable(nameSchema) });
export type Remembered = v.InferOutput<typeof rememberedSchema>;

export const seasonSchema = v.object({
  number: idSchema,
  name: v.nullable(nameSchema),
  /** Null for the first, which began with the club. */
  since: v.nullable(timeSchema),
});
export type Season = v.InferOutput<typeof seasonSchema>;

export const memberSchema = v.object({ ...personSchema.entries, isFounder: v.boolean(), since: timeSchema });
export type ListedMember = v.InferOutput<typeof memberSchema>;

export const standingSchema = v.object({
  rank: idSchema,
  /** One for a player, and two for a pair. */
  members: v.array(personSchema),
  rating: v.number(),
  played: countSchema,
  won: countSchema,
});
export type LadderRow = v.InferOutput<typeof standingSchema>;

export const matchSchema = v.object({
  ...v.pick(resultSchema, ['number', 'at', 'season', 'games', 'winner', 'isRated']).entries,
  seats: bySeatSchema(v.union([rememberedSchema, strangerSchema])),
  /** Only for a match with real cards. */
  addedBy: v.nullable(rememberedSchema),
  isVoid: v.boolean(),
});
export type ClubMatch = v.InferOutput<typeof matchSchema>;

/** In the record, a guest and someone whose name was erased have an empty name. */
const recordedSchema = v.object({ match: matchSchema, record: v.string() });

const QUERY_ANSWERS = {
  about: v.object({
    name: nameSchema,
    terms: termsSchema,
    members: countSchema,
    matches: countSchema,
    seasons: v.array(seasonSchema),
  }),
  /** Only founders are told who was removed. */
  members: v.object({ members: v.array(memberSchema), removed: v.array(personSchema) }),
  /** The current season's players are all the members. Otherwise, only members who played are listed. */
  ladder: v.object({ season: idSchema, total: countSchema, rows: v.array(standingSchema) }),
  /** Each tally is the asked member's wins and losses, over all seasons. */
  rivals: v.object({
    member: personSchema,
    rivals: v.array(v.object({ other: personSchema, against: gamesSchema, beside: gamesSchema })),
  }),
  /** One member's page may be short, or empty, and still have a next. `mayVoid` says whether the asker may. */
  matches: v.object({
    matches: v.array(v.object({ ...matchSchema.entries, mayVoid: v.boolean() })),
    next: v.nullable(idSchema),
  }),
  match: recordedSchema,
  /** Null if there is none, or it was taken back. */
  added: v.object({ number: v.nullable(idSchema) }),
  records: v.object({ matches: v.array(recordedSchema) }),
  'add-match': v.object({ number: idSchema }),
  ...EVENT_ANSWERS,
};

type Answers = { [Type in keyof typeof QUERY_ANSWERS]: v.InferOutput<(typeof QUERY_ANSWERS)[Type]> };
export type Answer<Type extends ClubRequest['type']> = Type extends keyof Answers ? Answers[Type] : object;

const SCHEMAS: Partial<Record<string, v.GenericSchema>> = QUERY_ANSWERS;

export function isAnswerTo<Type extends ClubRequest['type']>(
  type: Type,
  value: unknown,
): value is Answer<Type> {
  return v.is(SCHEMAS[type] ?? v.object({}), value);
}
