// Who sits where. A member waits at one open table or plays at one table, never both.
import { fail } from '../../../core/result.ts';
import { SEATS, type Seat } from '../../../games/sueca/rules/seats.ts';
import type { Seating } from '../../../online/club/actions.ts';
import { CLUB_LIMITS } from '../../../online/club/limits.ts';
import type { ClubEntry } from './entries.ts';
import { gatheringOf, presenceOf, sittersOf, tableOf, type ClubContext } from './lookup.ts';
import type { ClubState, ClubTable, Gathering } from './state.ts';
import { done, type Verdict } from './verdict.ts';

type Wish = Extract<Seating, { type: 'play' | 'sit' }>;

export function leaveGathering(state: ClubState, member: number): ClubEntry[] {
  return gatheringOf(state, member) ? [{ type: 'stood', member }] : [];
}

/** The last to leave takes the table with them. */
export function leaveTable(table: ClubTable, member: number): ClubEntry[] {
  const isSpent = table.event === undefined && sittersOf(table).every((other) => other === member);
  return [isSpent ? { type: 'dropped', code: table.code } : { type: 'gave-up', code: table.code, member }];
}

/** The seats of those who are connected. */
export function attendedSeats({ seats }: Gathering, context: ClubContext): Seat[] {
  return SEATS.filter((seat) => seats[seat] && presenceOf(context, seats[seat].member) === 'here');
}

/** Someone who is not connected keeps their seat only while nobody needs it. */
function seatAt(
  gathering: Gathering,
  member: number,
  wanted: Seat | undefined,
  context: ClubContext,
): Seat | undefined {
  const [{ seats }, attended] = [gathering, attendedSeats(gathering, context)];
  const choices = wanted === undefined ? SEATS : [wanted];
  return (
    choices.find((seat) => seats[seat]?.member === member) ??
    choices.find((seat) => seats[seat] === null) ??
    choices.find((seat) => !attended.includes(seat))
  );
}

/** The open tables that would do, the best first. */
function candidatesFor(state: ClubState, member: number, wish: Wish, context: ClubContext): Gathering[] {
  const own = gatheringOf(state, member);
  if (wish.type === 'sit') {
    const isAlone = own?.seats.filter(Boolean).length === 1;
    return state.gatherings.filter(({ id }) => id === (wish.table ?? (isAlone ? own.id : undefined)));
  }
  const company = (gathering: Gathering): number =>
    gathering === own ? SEATS.length : attendedSeats(gathering, context).length;
  return state.gatherings.toSorted((one, other) => company(other) - company(one));
}

function isFull({ gatherings, tables }: ClubState): boolean {
  return gatherings.length + tables.filter(({ phase }) => phase === 'playing').length >= CLUB_LIMITS.tables;
}

/** Someone who loses their seat in a break of the network, as all do in a restart, still wants to play. */
function moveAside(state: ClubState, { seats }: Gathering, seat: Seat, member: number): ClubEntry[] {
  const waiter = seats[seat];
  if (waiter === null || waiter.member === member || isFull(state)) return [];
  return [{ type: 'sat', gathering: state.lastGathering + 1, seat, waiter }];
}

function gather(
  state: ClubState,
  member: number,
  wish: Wish,
  context: ClubContext,
  leaving: ClubEntry[],
): Verdict {
  const waiter = { member, botsAt: wish.wait === null ? null : context.house.now() + wish.wait * 1000 };
  const candidates = candidatesFor(state, member, wish, context);
  for (const gathering of candidates) {
    const seat = seatAt(gathering, member, wish.seat, context);
    if (seat === undefined) continue;
    const aside = moveAside(state, gathering, seat, member);
    return done(...leaving, ...aside, { type: 'sat', gathering: gathering.id, seat, waiter });
  }
  if (wish.type === 'sit' && wish.table !== undefined)
    return fail(candidates.length > 0 ? 'seat-taken' : 'no-table');
  if (isFull(state)) return fail('too-many-tables');
  return done(...leaving, { type: 'sat', gathering: state.lastGathering + 1, seat: wish.seat ?? 0, waiter });
}

export function decideSeating(
  state: ClubState,
  member: number,
  action: Seating,
  context: ClubContext,
): Verdict {
  const own = tableOf(state, member);
  const isKeptByEvent = own?.event !== undefined && own.phase !== 'playing';
  const leaving = own && !isKeptByEvent ? leaveTable(own, member) : [];
  if (action.type === 'stand') {
    const standing = leaveGathering(state, member);
    return done(...(standing.length > 0 ? standing : leaving));
  }
  if (action.type === 'take-over' && own?.code === action.code) return done();
  if (own?.phase === 'playing') return fail('at-table');
  if (action.type !== 'take-over') return gather(state, member, action, context, leaving);

  const { code, seat } = action;
  const table = state.tables.find((one) => one.code === code && one.phase === 'playing');
  if (table === undefined) return fail('no-table');
  if (table.seats[seat] !== null || table.seats.includes(member) || table.event !== undefined)
    return fail('seat-taken');
  return done(...leaving, ...leaveGathering(state, member), { type: 'took-over', code, seat, member });
}
