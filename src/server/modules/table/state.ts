// A table's matches, one after another, and what each entry of the log does to them.
import * as v from 'valibot';
import { seatSchema } from '../../../games/sueca/formats/schemas.ts';
import { bySeat, SEATS, type BySeat, type Seat } from '../../../games/sueca/rules/seats.ts';
import { settingsSchema, type Settings } from '../../../online/protocol/games.ts';
import { KEPT_RECORDS } from '../../../online/protocol/table.ts';
import type { Member, Typed } from '../../room/module.ts';
import type { Game, Play } from './game.ts';

export const tableEntrySchema = v.variant('type', [
  v.object({ type: v.literal('settings'), settings: settingsSchema }),
  /** Somebody changed seats, and their own settings go with them. */
  v.object({ type: v.literal('moved'), from: seatSchema, to: seatSchema }),
  /** So that sitting down again elsewhere is such a change too. */
  v.object({ type: v.literal('rose'), holder: v.string(), seat: seatSchema }),
  v.object({ type: v.literal('voted'), seat: seatSchema, agrees: v.boolean() }),
  /** The proposal falls: a seat declined it, or it lapsed. */
  v.object({ type: v.literal('dropped'), seat: v.nullable(seatSchema) }),
  v.object({ type: v.literal('ended') }),
  v.object({ type: v.literal('lobby') }),
]);
export type TableEntry = v.InferOutput<typeof tableEntrySchema>;

export interface TableState {
  readonly settings: Settings;
  /** As they were left, for the other games that this table has been set to. */
  readonly shelved: readonly Settings[];
  /** Who last stood up from each seat. */
  readonly risen: BySeat<string | undefined>;
  /** The one that the settings name. */
  readonly game: Game;
  /** How many have been started. */
  readonly match: number;
  /** Who sat where when it started. */
  readonly players: readonly Member<Seat>[];
  readonly votes: readonly Seat[];
  /** Who declined the last proposal. */
  readonly declined: Seat | null;
  /** Null in the lobby. */
  readonly play: Play | null;
  /** Where the last match left its serial. */
  readonly serial: number;
  /** The latest matches with records before this one, for those who missed their ends. */
  readonly earlier: readonly Played[];
}
export type Played = Pick<TableState, 'game' | 'match' | 'players' | 'play'>;

function gameOf(games: readonly Game[], settings: Settings): Game {
  const game = games.find(({ name }) => name === settings.game);
  if (game === undefined) throw new RangeError(`${settings.game} is not played at this table`);
  return game;
}

export function openTable(games: readonly Game[], settings: Settings): TableState {
  const lobby = {
    shelved: [],
    risen: bySeat(() => undefined),
    players: [],
    votes: [],
    declined: null,
    play: null,
    earlier: [],
  };
  return { settings, game: gameOf(games, settings), match: 0, serial: 0, ...lobby };
}

function isTableEntry(entry: Typed): entry is TableEntry {
  return tableEntrySchema.options.some(({ entries }) => entries.type.literal === entry.type);
}

function toLobby(state: TableState): TableState {
  const { game, match, players, play } = state;
  const earlier = [...state.earlier, ...(play?.record ? [{ game, match, players, play }] : [])];
  const serial = play?.serial ?? state.serial;
  return {
    ...state,
    play: null,
    votes: [],
    declined: null,
    serial,
    earlier: earlier.slice(1 - KEPT_RECORDS),
  };
}

function playOn(state: TableState, entry: Typed, players: readonly Member<Seat>[]): TableState {
  const { game, play: before, settings } = state;
  if (before === null || before.isOver) {
    const [lobby, names] = [
      toLobby(state),
      bySeat((seat) => players.find(({ role }) => role === seat)?.name),
    ];
    const play = game.start(settings, names, lobby.serial, v.parse(game.starts, entry));
    return { ...lobby, match: state.match + 1, players, play };
  }
  const play = entry.type === 'ended' ? game.end(before) : game.apply(before, v.parse(game.entries, entry));
  return play.isOver ? { ...state, play, votes: [], declined: null } : { ...state, play };
}

export function applyEntry(
  games: readonly Game[],
  state: TableState,
  entry: Typed,
  members: readonly Member<Seat>[],
): TableState {
  if (!isTableEntry(entry)) return playOn(state, entry, members);
  switch (entry.type) {
    case 'ended':
      return playOn(state, entry, members);
    case 'lobby':
      return toLobby(state);
    case 'settings': {
      const shelved = [...state.shelved, state.settings].filter(({ game }) => game !== entry.settings.game);
      return { ...state, settings: entry.settings, shelved, game: gameOf(games, entry.settings) };
    }
    case 'moved': {
      const swap = (seat: Seat): Seat =>
        seat === entry.from ? entry.to : seat === entry.to ? entry.from : seat;
      const reseat = (settings: Settings): Settings =>
        gameOf(games, settings).reseat?.(settings, swap) ?? settings;
      return { ...state, settings: reseat(state.settings), shelved: state.shelved.map(reseat) };
    }
    case 'rose': {
      const others = bySeat((seat) => (state.risen[seat] === entry.holder ? undefined : state.risen[seat]));
      return { ...state, risen: bySeat((seat) => (seat === entry.seat ? entry.holder : others[seat])) };
    }
    case 'voted': {
      const votes = SEATS.filter((seat) => (seat === entry.seat ? entry.agrees : state.votes.includes(seat)));
      return { ...state, votes, declined: null };
    }
    case 'dropped':
      return { ...state, votes: [], declined: entry.seat };
  }
}
