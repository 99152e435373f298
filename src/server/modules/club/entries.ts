// What can happen in a club.
import * as v from 'valibot';
import { gamesSchema, idSchema, resultSchema, timeSchema } from '../../../events/club/results.ts';
import { seatSchema } from '../../../games/sueca/formats/schemas.ts';
import { seasonSchema } from '../../../online/club/answers.ts';
import { clubSettingsSchema } from '../../../online/club/terms.ts';
import { nameSchema } from '../../../online/protocol/room.ts';
import { codeSchema } from '../../../online/protocol/secrets.ts';
import type { Membership } from '../../room/module.ts';
import { eventEntrySchema } from './events/entries.ts';
import { memberSchema, stateSchema, tableSchema, waiterSchema } from './state.ts';

const [member, code] = [idSchema, codeSchema];

export const entrySchema = v.variant('type', [
  v.object({ type: v.literal('snapshot'), state: stateSchema }),
  v.object({ type: v.literal('settings'), settings: clubSettingsSchema }),

  /** Someone new, or someone who had been removed. */
  v.object({ type: v.literal('admitted'), member: memberSchema }),
  v.object({ type: v.literal('renamed'), member, name: nameSchema }),
  v.object({ type: v.literal('appointed'), member, isFounder: v.boolean() }),
  v.object({ type: v.literal('removed'), member }),
  v.object({ type: v.literal('erased'), member }),

  /** Sitting down anywhere is also standing up from any other open table. */
  v.object({ type: v.literal('sat'), gathering: idSchema, seat: seatSchema, waiter: waiterSchema }),
  v.object({ type: v.literal('stood'), member }),
  /** `club` is the code to which the table will report. */
  v.object({
    type: v.literal('table'),
    club: code,
    at: timeSchema,
    ...v.pick(tableSchema, ['code', 'seats', 'event']).entries,
  }),
  v.object({ type: v.literal('took-over'), code, seat: seatSchema, member }),
  v.object({ type: v.literal('gave-up'), code, member }),
  v.object({ type: v.literal('heard'), code, at: timeSchema, games: gamesSchema, isOver: v.boolean() }),
  v.object({ type: v.literal('idled'), code }),
  v.object({ type: v.literal('dropped'), code }),

  /** The record has no names. It goes to a file, and the log forgets it when it is condensed. */
  v.object({
    type: v.literal('match'),
    result: v.omit(resultSchema, ['number', 'season']),
    record: v.string(),
  }),
  v.object({ type: v.literal('voided'), number: idSchema, isVoid: v.boolean() }),
  v.object({ type: v.literal('season'), season: seasonSchema }),
  v.object({ type: v.literal('unseasoned') }),

  eventEntrySchema,
]);
export type ClubEntry = v.InferOutput<typeof entrySchema>;
export type Entries = readonly (ClubEntry | Membership<number>)[];
