// A table's matches, one after another, and what each entry of the log does to them.
import * as v from 'valibot';
import { seatSchema } from '../../../games/sueca/formats/schemas.ts';
import { bySeat, SEATS, type Seat } from '../../../games/sueca/rules/seats.ts';
import { settingsSchema, type Settings } from '../../../online/protocol/games.ts';
import type { Member, Typed } from '../../room/module.ts';
import type { Game, Play } from './game.ts';

export const tableEntrySchema = v.variant('type', [
  v.object({ type: v.literal('settings'), settings: settingsSchema }),
  v.object({ type: v.literal('voted'), seat: seatSchema, agrees: v.boolean() }),
  v.object({ type: v.literal('ended') }),
  v.object({ type: v.literal('lobby') }),
]);
export type TableEntry = v.InferOutput<typeof tableEntrySchema>;

export interface TableState {
  readonly settings: Settings;
  /** The one that the settings name. */
  readonly game: Game;
  /** How many have been started. */
  readonly match: number;
  readonly votes: readonly Seat[];
  /** Null in the lobby. */
  readonly play: Play | null;
  /** Where the last match left its serial. */
  readonly serial: number;
  /** The latest match with a record before this one, for those who missed its end. */
  readonly earlier: Pick<TableState, 'game' | 'match' | 'play'> | null;
}

export function gameOf(games: readonly Game[], settings: Settings): Game {
  const game = games.find(({ name }) => name === settings.game);
  if (game === undefined) throw new RangeError(`${settings.game} is not played at this table`);
  return game;
}

function isTableEntry(entry: Typed): entry is TableEntry {
  return tableEntrySchema.options.some(({ entries }) => entries.type.literal === entry.type);
}

function toLobby(state: TableState): TableState {
  const { game, match, play } = state;
  const earlier = play?.record ? { game, match, play } : state.earlier;
  return { ...state, play: null, votes: [], serial: play?.serial ?? state.serial, earlier };
}

function playOn(state: TableState, entry: Typed, members: readonly Member<Seat>[]): TableState {
  const { game, play: before, settings } = state;
  if (before === null || before.isOver) {
    const [lobby, names] = [
      toLobby(state),
      bySeat((seat) => members.find(({ role }) => role === seat)?.name),
    ];
    const play = game.start(settings, names, lobby.serial, v.parse(game.starts, entry));
    return { ...lobby, match: state.match + 1, play };
  }
  const play = entry.type === 'ended' ? game.end(before) : game.apply(before, v.parse(game.entries, entry));
  return { ...state, play, votes: play.isOver ? [] : state.votes };
}

export function applyEntry(
  games: readonly Game[],
  state: TableState,
  entry: Typed,
  members: readonly Member<Seat>[],
): TableState {
  if (!isTableEntry(entry) || entry.type === 'ended') return playOn(state, entry, members);
  if (entry.type === 'lobby') return toLobby(state);
  if (entry.type === 'settings')
    return { ...state, settings: entry.settings, game: gameOf(games, entry.settings) };
  const votes = SEATS.filter((seat) => (seat === entry.seat ? entry.agrees : state.votes.includes(seat)));
  return { ...state, votes };
}
