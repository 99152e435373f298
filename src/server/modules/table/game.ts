// A game for a table of four seats. The table has the lobby, the host and the votes; the game has one match.
import type * as v from 'valibot';
import type { Result } from '../../../core/result.ts';
import type { BySeat, Seat } from '../../../games/sueca/rules/seats.ts';
import type { Move } from '../../../online/protocol/actions.ts';
import type { Settings, Table } from '../../../online/protocol/games.ts';
import type { Refusal } from '../../../online/protocol/room.ts';
import type { Chore, House, Typed } from '../../room/module.ts';

export interface Seating {
  readonly house: House;
  /** Whether each seat has a person who is here, or not long away. */
  readonly attended: BySeat<boolean>;
}

/** What the table reads of a match. */
export interface Play {
  readonly settings: Settings;
  readonly bots: readonly Seat[];
  /** Goes on through all the room's matches, so that no move of one fits another. */
  readonly serial: number;
  readonly isOver: boolean;
  /** What people keep of it, if anything. */
  readonly record?: object;
}

export interface Game<Match extends Play = Play, Start extends Typed = Typed, Entry extends Typed = Typed> {
  readonly name: Match['settings']['game'];
  readonly starts: v.GenericSchema<unknown, Start>;
  readonly entries: v.GenericSchema<unknown, Entry>;
  /** The entry that starts a match. */
  draw(settings: Match['settings'], house: House): Start;
  start(settings: Match['settings'], names: BySeat<string | undefined>, serial: number, entry: Start): Match;
  decide(match: Match, seat: Seat, move: Move, house: House): Result<Entry, Refusal>;
  apply(match: Match, entry: Entry): Match;
  next(match: Match, seating: Seating): Chore<Entry> | undefined;
  /** Ends it early. */
  end(match: Match): Match;
  /** Each field is named, so that no secret gets in by being near another. */
  view(match: Match, you: Seat | null, seating: Seating): Table;
  shorthand?(match: Match, entry: Entry, timeLeft: number | null): object | undefined;
  formatRecord?(match: Match): string;
  /** The settings once two seats have changed places, where some belong to a person. */
  reseat?(settings: Match['settings'], swap: (seat: Seat) => Seat): Match['settings'];
  /** Whether reactions must wait. */
  isSilent?(match: Match): boolean;
}

/** The same in every language, since the people at one table may each read another. */
export function botName(bots: readonly Seat[], seat: Seat): string {
  return bots.length === 1 ? 'Bot' : `Bot ${bots.indexOf(seat) + 1}`;
}
