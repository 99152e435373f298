// A room's log: its format, version and settings, and then one entry a line. A log that an earlier version
// began goes on with this version's entries, and an upgrade leaves those as they are.
import * as v from 'valibot';
import { versioned } from '../../core/versioned.ts';
import type { House, Opening } from '../room/module.ts';
import type { Journal } from '../room/journal.ts';
import { Room } from '../room/room.ts';
import { replay, type RoomState } from '../room/state.ts';
import type { NewRoom } from '../stores/store.ts';
import { MODULES } from './registry.ts';
import { fromVersion1 } from './version-1.ts';

const LOG = versioned({
  name: 'tento-room',
  schema: v.object({ settings: v.unknown(), entries: v.array(v.unknown()) }),
  upgrades: [fromVersion1],
});

const openingSchema = v.object({ format: v.literal(LOG.name), version: v.unknown(), settings: v.unknown() });

export const settingsSchema = v.union(MODULES.map(({ settings }) => settings));

export function openingEntry(settings: object): string {
  return JSON.stringify({ format: LOG.name, version: LOG.version, settings });
}

export function linesOf({ settings, entries }: Opening): string[] {
  return [openingEntry(settings), ...entries.map((entry) => JSON.stringify(entry))];
}

/** Throws if no module could open it. */
export function newRoom(code: string, opening: Opening): NewRoom {
  const lines = linesOf(opening);
  const state = replayLog(lines);
  if (state === undefined) throw new RangeError('a new room does not fit its module');
  return { code, lines, client: state.module.clientNeeded?.(state.content) ?? 1 };
}

/** Undefined for a log that is damaged, or from a later version. Errors are dropped, as they may quote cards. */
export function replayLog(lines: readonly string[]): RoomState | undefined {
  try {
    const [opening, ...entries] = lines.map((line): unknown => JSON.parse(line));
    const { version, settings } = v.parse(openingSchema, opening);
    const log = LOG.open(version, { settings, entries });
    if (!log.ok) return undefined;
    const module = MODULES.find((kind) => v.is(kind.settings, log.value.settings));
    return module && { ...replay(module, log.value.settings, log.value.entries), entries: lines.length };
  } catch {
    return undefined;
  }
}

export function openRoom(lines: readonly string[], journal: Journal, house: House): Room | undefined {
  const state = replayLog(lines);
  return state && new Room(state, journal, house);
}
