// All that a room remembers. It is nothing but its log, replayed.
import * as v from 'valibot';
import type { Match } from '../../games/sueca/rules/match.ts';
import { bySeat, SEATS, type BySeat, type Seat } from '../../games/sueca/rules/seats.ts';
import type { Settings } from '../../online/protocol/settings.ts';
import { eventSchema, LOG_VERSION, openingSchema, type Event, type Opening } from './events.ts';
import { applyRace, startRace, type RaceState } from './race-state.ts';
import { abandonSueca, applySueca, startSueca, type SuecaState } from './sueca-state.ts';

export interface Person {
  readonly name: string;
  readonly holder: string;
  /** The entry with which they first sat. */
  readonly since: number;
}

export interface RoomState {
  /** The length of the log. */
  readonly entries: number;
  readonly settings: Settings;
  readonly people: BySeat<Person | null>;
  readonly match: number;
  readonly votes: readonly Seat[];
  /** Null in the lobby. */
  readonly game: SuecaState | RaceState | null;
  /** Where the last game left its serial, so that no move of one match fits another. */
  readonly serial: number;
  /** The latest Sueca match before this game, for those who missed its end. */
  readonly earlier: { readonly match: number; readonly record: Match } | null;
}

export function openingEntry(settings: Settings): string {
  return JSON.stringify({ format: 'tento-room', version: LOG_VERSION, settings } satisfies Opening);
}

export function seatOf({ people }: RoomState, holder: string): Seat | null {
  return SEATS.find((seat) => people[seat]?.holder === holder) ?? null;
}

function withGame(state: RoomState, game: RoomState['game']): RoomState {
  return { ...state, game, votes: game?.isOver ? [] : state.votes };
}

function leaveGame(state: RoomState): RoomState {
  const { game, match } = state;
  const earlier = game?.kind === 'sueca' ? { match, record: game.record } : state.earlier;
  return { ...state, game: null, votes: [], serial: game?.serial ?? state.serial, earlier };
}

function start(before: RoomState, event: Event): RoomState {
  const state = { ...leaveGame(before), match: before.match + 1 };
  const { settings, serial } = state;
  const names = bySeat((seat) => state.people[seat]?.name);
  if (event.type === 'sueca-started' && settings.game === 'sueca')
    return { ...state, game: startSueca(settings, names, serial, event.engine) };
  if (event.type === 'race-started' && settings.game === 'race')
    return { ...state, game: startRace(settings, names, serial, event.obstacles) };
  throw new RangeError(`${event.type} does not fit the room's settings`);
}

function sit(state: RoomState, { seat, name, holder }: Extract<Event, { type: 'sat' }>): RoomState {
  const before = seatOf(state, holder);
  const since = (before !== null && state.people[before]?.since) || state.entries;
  const people = bySeat((place) =>
    place === seat ? { name, holder, since } : place === before ? null : state.people[place],
  );
  return { ...state, people };
}

function change(state: RoomState, event: Event): RoomState {
  const { game } = state;
  switch (event.type) {
    case 'sat':
      return sit(state, event);
    case 'stood':
      return { ...state, people: bySeat((seat) => (seat === event.seat ? null : state.people[seat])) };
    case 'settings':
      return { ...state, settings: event.settings };
    case 'sueca-started':
    case 'race-started':
      return start(state, event);
    case 'voted': {
      const votes = SEATS.filter((seat) => (seat === event.seat ? event.agrees : state.votes.includes(seat)));
      return { ...state, votes };
    }
    case 'lobby':
      return leaveGame(state);
    case 'ended':
      if (game?.kind === 'sueca') return withGame(state, abandonSueca(game));
      if (game?.kind === 'race') return withGame(state, { ...game, numbers: null, isOver: true });
      break;
    case 'shown':
    case 'answered':
      if (game?.kind === 'race') return withGame(state, applyRace(game, event));
      break;
    default:
      if (game?.kind === 'sueca') return withGame(state, applySueca(game, event));
  }
  throw new RangeError(`${event.type} does not fit the game`);
}

export function apply(state: RoomState, event: Event): RoomState {
  return { ...change(state, event), entries: state.entries + 1 };
}

/** Undefined for a log that is damaged, or from a later version. Errors are dropped, as they may quote cards. */
export function replay([first = '', ...entries]: readonly string[]): RoomState | undefined {
  try {
    const { settings } = v.parse(openingSchema, JSON.parse(first));
    const people = bySeat(() => null);
    return entries.reduce<RoomState>(
      (state, entry) => apply(state, v.parse(eventSchema, JSON.parse(entry))),
      {
        entries: 1,
        settings,
        people,
        match: 0,
        votes: [],
        game: null,
        serial: 0,
        earlier: null,
      },
    );
  } catch {
    return undefined;
  }
}
