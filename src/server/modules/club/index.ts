// A club: a room that lasts, whose members meet at tables of their own and are remembered.
import { idSchema } from '../../../events/club/results.ts';
import { clubActionSchema, type ClubAction } from '../../../online/club/actions.ts';
import { CLUB_LIMITS } from '../../../online/club/limits.ts';
import { clubSettingsSchema, type ClubSettings } from '../../../online/club/terms.ts';
import type { Opening, RoomModule } from '../../room/module.ts';
import { apply } from './apply.ts';
import { next } from './chores.ts';
import { decide } from './decide.ts';
import { entrySchema, type ClubEntry } from './entries.ts';
import { eventEffects } from './events/effects.ts';
import { fileMatch } from './files.ts';
import { openClub, type ClubState } from './state.ts';
import { receive, tableEffects } from './tables.ts';
import { board, view } from './views.ts';

/** How many entries may follow a snapshot. It bounds what opening a club costs, at any age. */
const TAIL = 200;
/** The first client that knows clubs. */
const CLIENT = 2;

function condense(state: ClubState, length: number): Opening<ClubSettings, ClubEntry> | undefined {
  if (!state.mustCondense && length <= state.members.length + TAIL) return undefined;
  return {
    settings: state.settings,
    entries: [{ type: 'snapshot', state: { ...state, mustCondense: false } }],
  };
}

export const club: RoomModule<ClubSettings, ClubState, number, ClubAction, ClubEntry> = {
  settings: clubSettingsSchema,
  roles: idSchema,
  actions: clubActionSchema,
  entries: entrySchema,
  maxWatchers: CLUB_LIMITS.visitors,
  maxMessageBytes: CLUB_LIMITS.messageBytes,
  isBoardPrivate: true,
  maxEntries: () => Infinity,
  clientNeeded: () => CLIENT,
  keptDays: ({ members, settings }) =>
    members.length > 0 || settings.founder !== null ? Infinity : undefined,
  open: openClub,
  decide,
  apply,
  next,
  receive,
  board,
  view,
  condense,
  async effects(before, entry, after, read) {
    if (entry.type === 'event-changed' || entry.type === 'event-filed') return eventEffects(before, entry);
    if (entry.type !== 'match') return tableEffects(after, entry);
    return { files: await fileMatch(read, before.memory, after.memory, entry.record) };
  },
};
