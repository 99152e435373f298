// What events do by themselves. It is stored with whatever caused it, so no kill leaves a result without its sequel.
import { at } from '../../../../core/lists.ts';
import type { Change } from '../../../../events/club-event/changes.ts';
import {
  isSameMeeting,
  isWithdrawn,
  meetingsToSeat,
  nextDraw,
  openMeetings,
  withdrawal,
} from '../../../../events/club-event/course.ts';
import { phaseOf, type ClubEvent, type EventTable } from '../../../../events/club-event/model.ts';
import { isSettled, type DuplicateTable } from '../../../../events/duplicate/rounds.ts';
import { bySeat, pairOf } from '../../../../games/sueca/rules/seats.ts';
import { newCode } from '../../../../online/protocol/secrets.ts';
import { isMembership } from '../../../room/state.ts';
import { apply } from '../apply.ts';
import type { ClubEntry, Entries } from '../entries.ts';
import { memberWith, type ClubContext } from '../lookup.ts';
import { unsealed } from '../records.ts';
import type { ClubState } from '../state.ts';
import { changing } from './entries.ts';

/** Puts a match in the club's memory, and notes its number in the event. */
export function remembered(
  state: ClubState,
  event: ClubEvent,
  matches: readonly (Pick<EventTable, 'round' | 'a'> & NonNullable<EventTable['held']>)[],
): ClubEntry[] {
  return matches.flatMap(({ round, a, result, record }, earlier) => [
    { type: 'match', result, record },
    ...changing(event, { kind: 'played', played: { round, a, match: state.memory.count + earlier + 1 } }),
  ]);
}

/** A duplicate's table is settled without its play. It is told so, and is kept for the reveal. */
export function annulling(event: ClubEvent, round: number, table: DuplicateTable): Change[] {
  const rooms = event.tables.filter((one) => one.round === round && one.a === table.a);
  return [{ kind: 'scored', round, table }, ...rooms.map(({ code }) => ({ kind: 'closed', code }) as const)];
}

export function hasMembers(state: ClubState, { pairs }: ClubEvent, pair: number): boolean {
  return at(pairs, pair).some((id) => id !== null && memberWith(state, id));
}

function withdrawEmpty(state: ClubState, event: ClubEvent): ClubEntry[] {
  const empty = [...event.pairs.keys()].filter(
    (pair) => !hasMembers(state, event, pair) && !isWithdrawn(event, pair),
  );
  if (empty.length === 0 || phaseOf(event) !== 'playing') return [];
  return changing(event, ...empty.map((pair) => withdrawal(event, pair, true)));
}

/** A duplicate's round ends when no table has anything left to play, and only then is any of it told. */
function endRound(state: ClubState, event: ClubEvent): ClubEntry[] {
  const { duplicate, isCancelled, tables } = event;
  const [round, drawn] = [duplicate?.revealed ?? 0, duplicate?.rounds[duplicate.revealed]];
  if (duplicate === undefined || drawn === undefined) return [];
  const open = drawn.filter((table) => !isSettled(table));
  const annulled = open.flatMap((table) => {
    const absent = [isWithdrawn(event, table.a), table.b !== null && isWithdrawn(event, table.b)] as const;
    return isCancelled || absent.includes(true) ? annulling(event, round, { ...table, absent }) : [];
  });
  if (open.length > 0) return changing(event, ...annulled);
  const secret = at(duplicate.secrets, round);
  const matches = tables.flatMap(({ held, a }) =>
    held ? { ...held, record: unsealed(held.record, secret), round, a } : [],
  );
  return [
    ...changing(event, { kind: 'revealed' }),
    ...remembered(state, event, matches),
    ...changing(event, ...tables.map(({ code }) => ({ kind: 'released', code }) as const)),
  ];
}

function releaseSpent(_: ClubState, event: ClubEvent): ClubEntry[] {
  if (event.duplicate || event.tables.length === 0) return [];
  const open = openMeetings(event);
  const spent = event.tables.filter((table) => !open.some((meeting) => isSameMeeting(meeting, table)));
  return changing(event, ...spent.map(({ code }) => ({ kind: 'released', code }) as const));
}

function draw(_: ClubState, event: ClubEvent): ClubEntry[] {
  const change = nextDraw(event);
  return change ? changing(event, change) : [];
}

function seat(state: ClubState, event: ClubEvent, context: ClubContext): ClubEntry[] {
  return meetingsToSeat(event).flatMap((meeting): ClubEntry[] => {
    const seats = bySeat((place) => {
      const pair = pairOf(place) === 0 ? meeting.a : meeting.b;
      const id = pair === null ? null : at(event.pairs, pair)[place < 2 ? 0 : 1];
      return id !== null && memberWith(state, id) ? id : null;
    });
    const table = { ...meeting, code: newCode(), seats, sets: [], came: [], hasBegun: false };
    return [
      ...changing(event, { kind: 'seated', table }),
      {
        type: 'table',
        club: context.code,
        at: context.house.now(),
        code: table.code,
        seats,
        event: event.id,
      },
    ];
  });
}

function nextSteps(state: ClubState, context: ClubContext): ClubEntry[] {
  for (const event of state.events)
    for (const step of [withdrawEmpty, endRound, releaseSpent, draw, seat]) {
      const entries = step(state, event, context);
      if (entries.length > 0) return entries;
    }
  return [];
}

const BEARS_ON_EVENTS = new Set<string>(['event-changed', 'removed', 'erased']);

/** These entries, and all that follows from them in the club's events. */
export function settled(before: ClubState, entries: Entries, context: ClubContext): Entries {
  if (before.events.length === 0 || !entries.some(({ type }) => BEARS_ON_EVENTS.has(type))) return entries;
  const all: Entries[] = [];
  for (let [state, due] = [before, entries]; due.length > 0; due = nextSteps(state, context)) {
    all.push(due);
    for (const entry of due) if (!isMembership(entry)) state = apply(state, entry);
  }
  return all.flat();
}
