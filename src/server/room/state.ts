// All that a room remembers. It is nothing but its log, replayed.
import * as v from 'valibot';
import { nameSchema } from '../../online/protocol/room.ts';
import type { Change } from './journal.ts';
import type { Effects, Member, Membership, ReadFiles, RoomModule, Typed } from './module.ts';

export interface RoomState {
  readonly module: RoomModule;
  /** The length of the log. */
  readonly entries: number;
  readonly members: readonly Member<unknown>[];
  /** The module's own state. */
  readonly content: unknown;
  /** Since it was read from its log. */
  readonly hasChanged?: true;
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

export interface Step {
  readonly before: RoomState;
  readonly entry: Typed;
  readonly after: RoomState;
}

export interface Advance {
  readonly steps: readonly Step[];
  readonly state: RoomState;
  readonly change: Change;
}

function keptDays({ module, content }: RoomState): number {
  return module.keptDays?.(content) ?? 0;
}

/** Applied before it is stored, so that an entry which cannot be replayed never reaches the log. */
export function advance(start: RoomState, entries: readonly Typed[], taken?: number): Advance {
  let state = start;
  const steps = entries.map((entry) => ({ before: state, entry, after: (state = apply(state, entry)) }));
  // A room may be born with a time of its own, which the store learns with its first change.
  const isKnown = start.hasChanged && keptDays(start) === keptDays(state);
  const change = { entries, taken, keptDays: isKnown ? undefined : keptDays(state) };
  return { steps, state: { ...state, hasChanged: true }, change };
}

/** Each step reads the files as the steps before it leave them. */
export async function effectsOf(steps: readonly Step[], readStored: ReadFiles): Promise<Effects[]> {
  const effects: Effects[] = [];
  async function read(keys: readonly string[]): Promise<unknown[]> {
    const written = new Map(effects.flatMap(({ files = {} }) => Object.entries(files)));
    const stored = await readStored(keys);
    return keys.map((key, index) => (written.has(key) ? (written.get(key) ?? undefined) : stored[index]));
  }
  for (const { before, entry, after } of steps) {
    const own = isMembership(entry)
      ? undefined
      : await after.module.effects?.(before.content, entry, after.content, read);
    if (own) effects.push(own);
  }
  return effects;
}

/** The state is read back from the short log, as it will be whenever the room opens. */
export function condense({
  module,
  content,
  members,
  entries: length,
}: RoomState): Omit<Advance, 'steps'> | undefined {
  const opening = module.condense?.(content, length);
  if (opening === undefined) return undefined;
  const entries = [...members.map((member) => ({ type: 'joined', ...member })), ...opening.entries];
  const readBack = (value: object): unknown => JSON.parse(JSON.stringify(value));
  const state = replay(module, readBack(opening.settings), entries.map(readBack));
  return { state, change: { entries, settings: opening.settings } };
}
