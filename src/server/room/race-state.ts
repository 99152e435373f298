// A sum race in a room, and what each entry of the log does to it.
import { SEATS, type BySeat, type Seat } from '../../games/sueca/rules/seats.ts';
import { playTurn, type Race } from '../../games/sum-race/race.ts';
import { replayRace } from '../../games/sum-race/setup.ts';
import type { RaceSettings } from '../../online/protocol/settings.ts';
import type { RaceTable } from '../../online/protocol/updates.ts';
import { botName } from './bot-name.ts';
import type { RaceEvent } from './events.ts';

/** A race hides nothing, so most of it is what everyone is sent. */
export interface RaceState extends Omit<RaceTable, 'game'> {
  readonly kind: 'race';
  readonly settings: RaceSettings;
  readonly bots: readonly Seat[];
  readonly race: Race;
  readonly isOver: boolean;
}

export function startRace(
  settings: RaceSettings,
  names: BySeat<string | undefined>,
  serial: number,
  obstacles: readonly number[],
): RaceState {
  const empty = SEATS.filter((seat) => names[seat] === undefined);
  const bots = empty.slice(0, Math.max(0, settings.racers - (SEATS.length - empty.length)));
  const lanes = SEATS.filter((seat) => names[seat] !== undefined || bots.includes(seat));
  const racers = lanes.map((seat) => ({
    name: names[seat] ?? botName(bots, seat),
    handicap: settings.handicaps[seat],
    ...(bots.includes(seat) && { computer: settings.skill }),
  }));
  const setup = { length: settings.length, obstacles, racers };
  const start = { serial: serial + 1, dice: [], numbers: null, last: null, isOver: false };
  return { kind: 'race', settings, bots, lanes, setup, race: replayRace(setup, []), ...start };
}

export function applyRace(state: RaceState, event: RaceEvent): RaceState {
  const serial = state.serial + 1;
  if (event.type === 'shown') return { ...state, serial, numbers: event.numbers };
  const { numbers, answer, die } = event;
  const race = playTurn(state.race, die);
  const turn = { dice: [...state.dice, die], numbers: null, last: { numbers, answer } };
  return { ...state, serial, race, ...turn, isOver: race.winner !== null };
}
