// What each entry of the log does to a club.
import { bySeat } from '../../../games/sueca/rules/seats.ts';
import { CLUB_LIMITS } from '../../../online/club/limits.ts';
import type { ClubEntry } from './entries.ts';
import { applyEventEntry } from './events/entries.ts';
import { PAGE_SIZE } from './files.ts';
import { currentSeason, sittersOf } from './lookup.ts';
import type { ClubMember, ClubState, ClubTable, Gathering, Memory } from './state.ts';

/** An open table lasts as long as somebody waits at it. */
function without(gatherings: readonly Gathering[], ids: readonly (number | null)[]): Gathering[] {
  return gatherings
    .map(({ id, seats }) => ({
      id,
      seats: bySeat((seat) => (seats[seat] && !ids.includes(seats[seat].member) ? seats[seat] : null)),
    }))
    .filter(({ seats }) => seats.some(Boolean));
}

function sit(state: ClubState, entry: Extract<ClubEntry, { type: 'sat' }>): ClubState {
  const others = without(state.gatherings, [entry.waiter.member]);
  const before = others.find(({ id }) => id === entry.gathering);
  const seats = bySeat((seat) => (seat === entry.seat ? entry.waiter : (before?.seats[seat] ?? null)));
  const gatherings = [...others.filter((other) => other !== before), { id: entry.gathering, seats }];
  return {
    ...state,
    gatherings: gatherings.toSorted((one, other) => one.id - other.id),
    lastGathering: Math.max(state.lastGathering, entry.gathering),
  };
}

function changeTable(
  state: ClubState,
  code: string,
  change: (table: ClubTable) => Partial<ClubTable>,
): ClubState {
  const tables = state.tables.map((table) => (table.code === code ? { ...table, ...change(table) } : table));
  return { ...state, tables };
}

/** For whatever may change the answer to a query. */
function revise(state: ClubState, changes: Partial<ClubState>): ClubState {
  return { ...state, ...changes, revision: state.revision + 1 };
}

function changeMember(state: ClubState, id: number, changes: Partial<ClubMember>): ClubState {
  return revise(state, {
    members: state.members.map((one) => (one.id === id ? { ...one, ...changes } : one)),
  });
}

function remember(state: ClubState, changes: Partial<Memory>): ClubState {
  return revise(state, { memory: { ...state.memory, ...changes } });
}

export function apply(state: ClubState, entry: ClubEntry): ClubState {
  const { members, removed, memory } = state;
  switch (entry.type) {
    case 'snapshot':
      return entry.state;
    case 'settings':
      return revise(state, { settings: entry.settings });
    case 'admitted':
      return revise(state, {
        members: [...members, entry.member],
        removed: removed.filter(({ id }) => id !== entry.member.id),
        lastMember: Math.max(state.lastMember, entry.member.id),
      });
    case 'renamed':
      return changeMember(state, entry.member, { name: entry.name });
    case 'appointed':
      return changeMember(state, entry.member, { isFounder: entry.isFounder });
    case 'removed': {
      const outcasts = members
        .filter(({ id }) => id === entry.member)
        .map(({ id, holder, name, since }) => ({ id, holder, name, since }));
      return revise(state, {
        members: members.filter(({ id }) => id !== entry.member),
        removed: [...removed, ...outcasts].slice(-CLUB_LIMITS.removed),
      });
    }
    case 'erased':
      return revise(state, {
        members: members.filter(({ id }) => id !== entry.member),
        removed: removed.map((one) => (one.id === entry.member ? { ...one, name: null } : one)),
        tables: state.tables.map((table) =>
          sittersOf(table).includes(entry.member)
            ? { ...table, gaveUp: [...table.gaveUp, entry.member] }
            : table,
        ),
        mustCondense: true,
      });
    case 'sat':
      return sit(state, entry);
    case 'stood':
      return { ...state, gatherings: without(state.gatherings, [entry.member]) };
    case 'table': {
      const { type: _, club: __, at: heardAt, ...table } = entry;
      return {
        ...state,
        gatherings: without(state.gatherings, table.seats),
        tables: [...state.tables, { ...table, gaveUp: [], games: [0, 0], phase: 'playing', heardAt }],
      };
    }
    case 'took-over':
      return changeTable(state, entry.code, ({ seats }) => ({
        seats: bySeat((seat) => (seat === entry.seat ? entry.member : seats[seat])),
      }));
    case 'gave-up':
      return changeTable(state, entry.code, ({ gaveUp }) => ({ gaveUp: [...gaveUp, entry.member] }));
    case 'heard':
      return changeTable(state, entry.code, () => ({
        games: entry.games,
        phase: entry.isOver ? 'over' : 'playing',
        heardAt: entry.at,
      }));
    case 'idled':
      return changeTable(state, entry.code, () => ({ phase: 'idle' }));
    case 'dropped':
      return { ...state, tables: state.tables.filter(({ code }) => code !== entry.code) };
    case 'match': {
      const count = memory.count + 1;
      const recent = [
        ...memory.recent,
        { ...entry.result, number: count, season: currentSeason(state).number },
      ];
      const isPageFull = recent.length === CLUB_LIMITS.correctable + PAGE_SIZE;
      return remember(state, { count, recent: isPageFull ? recent.slice(PAGE_SIZE) : recent });
    }
    case 'voided':
      return remember(state, {
        recent: memory.recent.map((one) =>
          one.number === entry.number ? { ...one, isVoid: entry.isVoid } : one,
        ),
      });
    case 'season':
      return remember(state, { seasons: memory.seasons.toSpliced(entry.season.number - 1, 1, entry.season) });
    case 'unseasoned':
      return remember(state, { seasons: memory.seasons.slice(0, -1) });
    case 'event-opened':
    case 'event-changed':
    case 'event-filed':
      return revise(state, applyEventEntry(state, entry));
  }
}
