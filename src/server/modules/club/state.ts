// All that a club holds in memory. Nothing here grows with the club's age: older matches are in its files.
import * as v from 'valibot';
import { eventSchema } from '../../../events/club-event/model.ts';
import {
  countSchema,
  gamesSchema,
  idSchema,
  resultSchema,
  timeSchema,
} from '../../../events/club/results.ts';
import { bySeatSchema } from '../../../games/sueca/formats/schemas.ts';
import { memberSchema as listedSchema, seasonSchema } from '../../../online/club/answers.ts';
import { clubSettingsSchema, type ClubSettings } from '../../../online/club/terms.ts';
import { nameSchema } from '../../../online/protocol/room.ts';
import { codeSchema } from '../../../online/protocol/secrets.ts';

function list<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, readonly Item[]> {
  return v.array(item);
}

/** `holder` is the hash of their key. */
export const memberSchema = v.object({ ...listedSchema.entries, holder: v.string() });
export type ClubMember = v.InferOutput<typeof memberSchema>;

export const waiterSchema = v.object({ member: idSchema, botsAt: v.nullable(timeSchema) });
export type Waiter = v.InferOutput<typeof waiterSchema>;

/** People who wait. It becomes a room only when it starts. */
const gatheringSchema = v.object({ id: idSchema, seats: bySeatSchema(v.nullable(waiterSchema)) });
export type Gathering = v.InferOutput<typeof gatheringSchema>;

export const tableSchema = v.object({
  code: codeSchema,
  /** Null for a bot. A seat that a member has had stays theirs. */
  seats: bySeatSchema(v.nullable(idSchema)),
  /** The members who have left it. */
  gaveUp: list(idSchema),
  games: gamesSchema,
  phase: v.picklist(['playing', 'idle', 'over']),
  /** When it last reported. */
  heardAt: timeSchema,
  /** For as long as an event needs it. */
  event: v.optional(idSchema),
});
export type ClubTable = v.InferOutput<typeof tableSchema>;

const memorySchema = v.object({
  /** Of all the club's matches. */
  count: countSchema,
  /** The latest, which are not yet in the files' pages, ladders and rivalries, and so can still be taken back. */
  recent: list(resultSchema),
  seasons: list(seasonSchema),
});
export type Memory = v.InferOutput<typeof memorySchema>;

export const stateSchema = v.object({
  settings: clubSettingsSchema,
  members: list(memberSchema),
  /** Their keys are refused. A name is null once it has been erased. */
  removed: list(
    v.object({ id: idSchema, holder: v.string(), name: v.nullable(nameSchema), since: timeSchema }),
  ),
  lastMember: countSchema,
  gatherings: list(gatheringSchema),
  lastGathering: countSchema,
  tables: list(tableSchema),
  /** Those that are unfinished, and the latest that are not. Earlier ones are in the files. */
  events: v.optional(list(eventSchema), []),
  lastEvent: v.optional(countSchema, 0),
  memory: memorySchema,
  revision: countSchema,
  /** A name has been erased that the log still holds. */
  mustCondense: v.boolean(),
});
export type ClubState = v.InferOutput<typeof stateSchema>;

export function openClub(settings: ClubSettings): ClubState {
  return {
    settings,
    members: [],
    removed: [],
    lastMember: 0,
    gatherings: [],
    lastGathering: 0,
    tables: [],
    events: [],
    lastEvent: 0,
    memory: { count: 0, recent: [], seasons: [{ number: 1, name: null, since: null }] },
    revision: 0,
    mustCondense: false,
  };
}
