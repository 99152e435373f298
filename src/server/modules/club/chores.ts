// What a club does by itself: it starts the tables that are ready, and clears away those that are not used.
import { bySeat, SEATS } from '../../../games/sueca/rules/seats.ts';
import { newCode } from '../../../online/protocol/secrets.ts';
import type { Chore } from '../../room/module.ts';
import type { ClubEntry } from './entries.ts';
import { presenceOf, type ClubContext } from './lookup.ts';
import { attendedSeats } from './seating.ts';
import type { ClubState, ClubTable, Gathering, Waiter } from './state.ts';

const MINUTE_MS = 60_000;
/** How long a table may go without a report before it is idle, or is dropped. It reports after every deal. */
export const TABLE_PATIENCE_MS = { playing: 20 * MINUTE_MS, idle: 24 * 60 * MINUTE_MS, over: 60 * MINUTE_MS };

/** A wait that ended this long ago, with its member away, is no longer a wish to play. */
export const STALE_WAIT_MS = MINUTE_MS;

interface Task {
  /** Says all that the entry depends on, since a chore with the same key is not made again. */
  readonly key: string;
  readonly dueAt: number;
  readonly perform: () => ClubEntry | ClubEntry[];
}

/** The first wait to end starts the match, for all who would play with bots. Whoever waits for people stays. */
function start(gathering: Gathering, context: ClubContext): Task[] {
  const attended = attendedSeats(gathering, context);
  const isFull = attended.length === SEATS.length;
  const waiters = bySeat((seat) => {
    const waiter = attended.includes(seat) ? gathering.seats[seat] : null;
    return isFull || waiter?.botsAt !== null ? waiter : null;
  });
  const dueAt = isFull ? 0 : Math.min(...waiters.map((waiter) => waiter?.botsAt ?? Infinity));
  const seats = bySeat((seat) => waiters[seat]?.member ?? null);
  const perform = (): ClubEntry => {
    return { type: 'table', club: context.code, at: context.house.now(), code: newCode(), seats };
  };
  return dueAt === Infinity ? [] : [{ key: `start ${gathering.id} ${seats.join()}`, dueAt, perform }];
}

function clearSeats({ seats }: Gathering, context: ClubContext): Task[] {
  const hasLeft = ({ member, botsAt }: Waiter): boolean =>
    presenceOf(context, member) === 'gone' || (botsAt ?? Infinity) + STALE_WAIT_MS < context.house.now();
  return seats
    .flatMap((waiter) => (waiter && hasLeft(waiter) ? waiter.member : []))
    .map((member) => ({ key: `stand ${member}`, dueAt: 0, perform: () => ({ type: 'stood', member }) }));
}

/** All that are overdue go at once, so that whoever opens a club after weeks is sent to no table that is about to go. */
function age(tables: readonly ClubTable[], now: number): Task[] {
  const dueAtOf = ({ heardAt, phase }: ClubTable): number => heardAt + TABLE_PATIENCE_MS[phase];
  const dueAt = Math.min(...tables.map(dueAtOf));
  const due = tables.filter((table) => dueAtOf(table) <= Math.max(dueAt, now));
  const entries = due.map(({ code, phase, heardAt, event }): ClubEntry => {
    const isResumable = event !== undefined || now < heardAt + TABLE_PATIENCE_MS.idle;
    return { type: phase === 'playing' && isResumable ? 'idled' : 'dropped', code };
  });
  return due.length === 0
    ? []
    : [{ key: `${dueAt} ${JSON.stringify(entries)}`, dueAt, perform: () => entries }];
}

/** Only the first that is due. Its time is by the wall clock, so that a restart lengthens nobody's wait. */
export function next({ gatherings, tables }: ClubState, context: ClubContext): Chore<ClubEntry>[] {
  const mortal = tables.filter(({ event, phase }) => event === undefined || phase === 'playing');
  const [task] = [
    ...gatherings.flatMap((gathering) => [...clearSeats(gathering, context), ...start(gathering, context)]),
    ...age(mortal, context.house.now()),
  ].toSorted((one, other) => one.dueAt - other.dueAt);
  if (task === undefined) return [];
  const delay = Math.max(0, task.dueAt - context.house.now());
  return [{ key: task.key, delay, isDeadline: true, perform: task.perform }];
}
