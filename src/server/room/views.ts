// What one seat, or a spectator, is told. Each field is named here, so no secret gets in by being near another.
import { bySeat, type BySeat, type Seat } from '../../games/sueca/rules/seats.ts';
import type { Occupant, RaceTable, RoomView, SuecaTable } from '../../online/protocol/updates.ts';
import { botName } from './bot-name.ts';
import type { Context } from './context.ts';
import { hostOf } from './decide.ts';
import type { RaceState } from './race-state.ts';
import type { RoomState } from './state.ts';
import { awaitedSeats } from './sueca-play.ts';
import type { SuecaState } from './sueca-state.ts';

export interface Surroundings extends Pick<RoomView, 'spectators' | 'isPaused' | 'timeLeft'> {
  readonly connected: BySeat<boolean>;
}

function suecaTable({ dealt, shuffle }: SuecaState, you: Seat | null, context: Context): SuecaTable {
  return {
    game: 'sueca',
    dealt: dealt && {
      serial: dealt.proof.serial,
      commitment: dealt.proof.commitment,
      dealer: dealt.deal.dealer,
      trump: dealt.deal.trump,
      play: dealt.deal.play,
      hand: you === null ? [] : dealt.position.hands[you],
      redeal: dealt.deal.redeal ?? null,
      deciding: dealt.deciding,
    },
    shuffle: shuffle && {
      serial: shuffle.proof.serial,
      commitment: shuffle.proof.commitment,
      dealer: shuffle.dealer,
      awaited: awaitedSeats(shuffle, context),
    },
  };
}

function raceTable({ serial, setup, lanes, dice, numbers, last }: RaceState): RaceTable {
  return { game: 'race', serial, setup, lanes, dice, numbers, last };
}

export function viewFor(
  state: RoomState,
  you: Seat | null,
  context: Context,
  { connected, ...surroundings }: Surroundings,
): RoomView {
  const { settings, game, match, votes } = state;
  function occupantOf(seat: Seat): Occupant | null {
    const person = state.people[seat];
    if (person === null)
      return game?.bots.includes(seat) ? { name: botName(game.bots, seat), presence: 'bot' } : null;
    return {
      name: person.name,
      presence: connected[seat] ? 'here' : context.attended[seat] ? 'away' : 'gone',
    };
  }
  return {
    type: 'view',
    settings,
    seats: bySeat(occupantOf),
    you,
    host: hostOf(state, context),
    match,
    phase: game === null ? 'lobby' : game.isOver ? 'over' : 'playing',
    votes,
    ...surroundings,
    table: game && (game.kind === 'sueca' ? suecaTable(game, you, context) : raceTable(game)),
  };
}
