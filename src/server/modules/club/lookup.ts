// Finds people and their places. Every member's view asks, so each list is indexed once.
import { at } from '../../../core/lists.ts';
import type { Remembered, Season } from '../../../online/club/answers.ts';
import type { Context } from '../../room/module.ts';
import type { ClubMember, ClubState, ClubTable, Gathering } from './state.ts';

/** A member's role in the room is their number. */
export type ClubContext = Context<number>;

/** For something that is worked out from a value which never changes. */
export function remembering<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? work(key);
    known.set(key, value);
    return value;
  };
}

function indexOf<Item>(
  keysOf: (item: Item) => readonly number[],
): (items: readonly Item[]) => Map<number, Item> {
  return remembering((items) => new Map(items.flatMap((item) => keysOf(item).map((key) => [key, item]))));
}

/** Those who still have their seats. */
export function sittersOf({ seats, gaveUp }: ClubTable): number[] {
  return seats.filter((id) => id !== null).filter((id) => !gaveUp.includes(id));
}

const members = indexOf<ClubMember>(({ id }) => [id]);
const removed = indexOf<ClubState['removed'][number]>(({ id }) => [id]);
const gatherings = indexOf<Gathering>(({ seats }) => seats.flatMap((waiter) => waiter?.member ?? []));
const tables = indexOf(sittersOf);
const presences = indexOf<ClubContext['members'][number]>(({ role }) => [role]);

export function memberWith(state: ClubState, id: number): ClubMember | undefined {
  return members(state.members).get(id);
}

export function rememberedAs(state: ClubState, id: number): Remembered {
  return { id, name: (memberWith(state, id) ?? removed(state.removed).get(id))?.name ?? null };
}

export function gatheringOf(state: ClubState, id: number): Gathering | undefined {
  return gatherings(state.gatherings).get(id);
}

/** The latest, since an event may seat someone who has a table already. */
export function tableOf(state: ClubState, id: number): ClubTable | undefined {
  return tables(state.tables).get(id);
}

export function presenceOf(context: ClubContext, id: number): 'here' | 'away' | 'gone' {
  return presences(context.members).get(id)?.presence ?? 'gone';
}

export function currentSeason({ memory: { seasons } }: ClubState): Season {
  return at(seasons, seasons.length - 1);
}
