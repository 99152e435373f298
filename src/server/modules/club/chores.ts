// What a club does by itself: it starts the tables that are ready, and clears away those that are not used.
import { bySeat, SEATS } from '../../../games/sueca/rules/seats.ts';
import { newCode } from '../../../online/protocol/secrets.ts';
import type { Chore } from '../../room/module.ts';
import type { ClubEntry } from './entries.ts';
import { presenceOf, type ClubContext } from './lookup.ts';
import { attendedSeats } from './seating.ts';
import type { ClubState, ClubTable, Gathering } from './state.ts';

const MINUTE_MS = 60_000;
/** How long a table may go without a report before it is idle, or is dropped. It reports after every deal. */
export const TABLE_PATIENCE_MS = { playing: 20 * MINUTE_MS, idle: 24 * 60 * MINUTE_MS, over: 60 * MINUTE_MS };

interface Task {
  /** Says all that the entry depends on, since a chore with the same key is not made again. */
  readonly key: string;
  readonly dueAt: number;
  readonly perform: () => ClubEntry;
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
  return seats
    .flatMap((waiter) => (waiter && presenceOf(context, waiter.member) === 'gone' ? waiter.member : []))
    .map((member) => ({ key: `stand ${member}`, dueAt: 0, perform: () => ({ type: 'stood', member }) }));
}

function age({ code, phase, heardAt }: ClubTable): Task {
  return {
    key: `age ${code} ${phase} ${heardAt}`,
    dueAt: heardAt + TABLE_PATIENCE_MS[phase],
    perform: () => ({ type: phase === 'playing' ? 'idled' : 'dropped', code }),
  };
}

/** Only the first that is due. Its time is by the wall clock, so that a restart lengthens nobody's wait. */
export function next({ gatherings, tables }: ClubState, context: ClubContext): Chore<ClubEntry>[] {
  const [task] = [
    ...gatherings.flatMap((gathering) => [...start(gathering, context), ...clearSeats(gathering, context)]),
    ...tables.filter(({ event, phase }) => event === undefined || phase === 'playing').map(age),
  ].toSorted((one, other) => one.dueAt - other.dueAt);
  if (task === undefined) return [];
  const delay = Math.max(0, task.dueAt - context.house.now());
  return [{ key: task.key, delay, isDeadline: true, perform: task.perform }];
}
