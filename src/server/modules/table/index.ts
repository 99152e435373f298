// A room of four seats, which are its roles. It plays one match after another of whichever game its settings name.
import * as v from 'valibot';
import { seatSchema } from '../../../games/sueca/formats/schemas.ts';
import { bySeat, type Seat } from '../../../games/sueca/rules/seats.ts';
import { actionSchema, type Action } from '../../../online/protocol/actions.ts';
import { settingsSchema, type Settings } from '../../../online/protocol/games.ts';
import type { Occupant, RoomView, Update } from '../../../online/protocol/updates.ts';
import { LIMITS } from '../../limits.ts';
import type { RoomModule, Scene } from '../../room/module.ts';
import { decide, hostOf, next, seatingOf } from './decide.ts';
import { botName, type Game } from './game.ts';
import { applyEntry, openTable, tableEntrySchema, type Played, type TableState } from './state.ts';

function view(
  { settings, shelved, game, play, match, votes, declined }: TableState,
  role: Seat | undefined,
  scene: Scene<Seat>,
): RoomView {
  function occupantOf(seat: Seat): Occupant | null {
    const person = scene.members.find((member) => member.role === seat);
    if (person) return { name: person.name, presence: person.presence };
    return play?.bots.includes(seat) ? { name: botName(play.bots, seat), presence: 'bot' } : null;
  }
  return {
    type: 'view',
    settings,
    shelved: play ? [] : shelved,
    seats: bySeat(occupantOf),
    you: role ?? null,
    host: hostOf(scene),
    match,
    phase: play === null ? 'lobby' : play.isOver ? 'over' : 'playing',
    votes,
    declined,
    spectators: scene.watchers,
    isPaused: scene.isPaused,
    timeLeft: scene.timeLeft,
    table: play && game.view(play, role ?? null, seatingOf(scene)),
  };
}

function recordOf({ game, match, players, play }: Played, holder?: string): Update[] {
  const [record, you] = [
    play && game.formatRecord?.(play),
    players.find((player) => player.holder === holder)?.role,
  ];
  return record ? [{ type: 'record', match, record, you }] : [];
}

export interface TableModule extends RoomModule<Settings, TableState, Seat, Action> {
  readonly next: typeof next;
  readonly view: typeof view;
}

export function tableFor(games: readonly Game[]): TableModule {
  return {
    settings: settingsSchema,
    roles: seatSchema,
    actions: actionSchema,
    entries: v.union([...games.flatMap(({ starts, entries }) => [entries, starts]), tableEntrySchema]),
    maxWatchers: LIMITS.spectators,
    maxEntries: ({ play }) => LIMITS.entries + (play && !play.isOver ? LIMITS.entriesToFinish : 0),
    open: (settings) => openTable(games, settings),
    decide,
    apply: (state, entry, members) => applyEntry(games, state, entry, members),
    next,
    view,
    welcome: (state, holder) => [...state.earlier, state].flatMap((played) => recordOf(played, holder)),
    news: (before, after) => (after.play?.record === before.play?.record ? [] : recordOf(after)),
    shorthand: ({ game, play }, entry, timeLeft) =>
      play ? game.shorthand?.(play, entry, timeLeft) : undefined,
  };
}
