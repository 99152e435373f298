// What members are shown. Someone who is no member is shown nothing, and must ask with the link.
import { bySeat, SEATS } from '../../../games/sueca/rules/seats.ts';
import type { Person } from '../../../online/club/answers.ts';
import type { Board, ClubView, OpenTable, PlayedTable } from '../../../online/club/updates.ts';
import type { Scene } from '../../room/module.ts';
import { unfinishedEvents } from './events/views.ts';
import {
  currentSeason,
  gatheringOf,
  memberWith,
  presenceOf,
  sittersOf,
  tableOf,
  type ClubContext,
} from './lookup.ts';
import { seatTokenOf } from './seats.ts';
import type { ClubState, ClubTable, Gathering } from './state.ts';

/** Every member gets the board at every change, so it must stay small in a crowd. */
const SHOWN = { people: 100, tables: 30 };

function personWith(state: ClubState, id: number): Person | undefined {
  const member = memberWith(state, id);
  return member && { id, name: member.name };
}

function openTable(state: ClubState, { id, seats }: Gathering, context: ClubContext): OpenTable {
  return {
    id,
    seats: bySeat((seat) => {
      const waiter = seats[seat];
      const person = waiter && personWith(state, waiter.member);
      if (!waiter || !person) return null;
      return { ...person, isHere: presenceOf(context, person.id) === 'here', botsAt: waiter.botsAt };
    }),
  };
}

function playedTable(state: ClubState, table: ClubTable): PlayedTable {
  const seats = bySeat((seat) => {
    const id = table.seats[seat];
    if (id === null) return 'bot';
    return (sittersOf(table).includes(id) && personWith(state, id)) || 'stand-in';
  });
  return { code: table.code, seats, games: table.games, isEvent: table.event !== undefined };
}

export function board(state: ClubState, scene: Scene<number>): Board {
  const { settings, members, gatherings, memory, revision } = state;
  const here = scene.members.filter(({ presence }) => presence === 'here');
  const playing = state.tables.filter(({ phase }) => phase === 'playing');
  return {
    type: 'board',
    name: settings.club,
    pass: settings.pass,
    terms: settings.terms,
    season: currentSeason(state),
    here: here.slice(0, SHOWN.people).flatMap(({ role }) => personWith(state, role) ?? []),
    open: gatherings.slice(0, SHOWN.tables).map((gathering) => openTable(state, gathering, scene)),
    playing: playing.slice(-SHOWN.tables).map((table) => playedTable(state, table)),
    events: unfinishedEvents(state),
    counts: {
      members: members.length,
      here: here.length,
      open: gatherings.length,
      playing: playing.length,
      matches: memory.count,
    },
    revision,
  };
}

export function view(state: ClubState, role: number | undefined, scene: Scene<number>): ClubView {
  const { isPaused } = scene;
  const member = role === undefined ? undefined : memberWith(state, role);
  if (member === undefined) return { type: 'view', you: null, waiting: null, table: null, isPaused };
  const { id, name, isFounder } = member;
  const [gathering, table] = [gatheringOf(state, id), tableOf(state, id)];
  const seat = SEATS.find((place) => table?.seats[place] === id);
  return {
    type: 'view',
    you: { id, name, isFounder },
    waiting: gathering ? openTable(state, gathering, scene) : null,
    table:
      table && seat !== undefined
        ? { code: table.code, token: seatTokenOf(member, table.code), seat, phase: table.phase }
        : null,
    isPaused,
  };
}
