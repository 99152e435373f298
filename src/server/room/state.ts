// All that a room remembers. It is nothing but its log, replayed.
import * as v from 'valibot';
import { nameSchema } from '../../online/protocol/room.ts';
import type { Member, Membership, RoomModule, Typed } from './module.ts';

export interface RoomState {
  readonly module: RoomModule;
  /** The length of the log. */
  readonly entries: number;
  readonly members: readonly Member<unknown>[];
  /** The module's own state. */
  readonly content: unknown;
}

export function isMembership(entry: Typed): entry is Membership<unknown> {
  return entry.type === 'joined' || entry.type === 'left';
}

function enrol(members: RoomState['members'], entry: Membership<unknown>): RoomState['members'] {
  const place = members.findIndex(({ holder }) => holder === entry.holder);
  if (entry.type === 'left') return members.filter((_, other) => other !== place);
  const member = { holder: entry.holder, name: entry.name, role: entry.role };
  return place === -1 ? [...members, member] : members.with(place, member);
}

export function apply({ module, entries, members, content }: RoomState, entry: Typed): RoomState {
  return isMembership(entry)
    ? { module, entries: entries + 1, members: enrol(members, entry), content }
    : { module, entries: entries + 1, members, content: module.apply(content, entry, members) };
}

/** Throws if the settings or an entry do not fit the module. */
export function replay(module: RoomModule, settings: unknown, entries: readonly unknown[]): RoomState {
  const schema = v.union([
    module.entries,
    v.object({ type: v.literal('joined'), holder: v.string(), name: nameSchema, role: module.roles }),
    v.object({ type: v.literal('left'), holder: v.string() }),
  ]);
  const opened = {
    module,
    entries: 1,
    members: [],
    content: module.open(v.parse(module.settings, settings)),
  };
  return entries.reduce<RoomState>((state, entry) => apply(state, v.parse(schema, entry)), opened);
}
