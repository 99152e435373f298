// Changes to the set-up once the seats are drawn. Those seated, those out and the time played all stay.
import type { Random } from '../../core/random.ts';
import { levelAt, type Clock, type Schedule } from './blinds.ts';
import { dealerOf, moveDealer, stillIn, type Game, type Night } from './night.ts';
import type { Player } from './players.ts';

/** In a game, each newcomer takes a seat at random. */
export function addPlayers(night: Night, players: readonly Player[], random: Random): Night {
  const seat = (seats: readonly number[]): number[] =>
    seats.toSpliced(random.between(0, seats.length), 0, seats.length);
  const game = night.game && { ...night.game, seats: players.reduce(seat, night.game.seats) };
  return { ...night, players: [...night.players, ...players], game };
}

/** A game must keep somebody in it. */
export function mayRemove({ game }: Night, player: number): boolean {
  return game === undefined || stillIn(game).some((other) => other !== player);
}

/** Takes a player off the night, with their buy-in, as if they had never come. */
export function removePlayer(night: Night, player: number): Night {
  const renumber = (other: number): number => other - Number(other > player);
  const without = (list: readonly number[]): number[] =>
    list.filter((other) => other !== player).map(renumber);
  const passOn = (game: Game): number => dealerOf(dealerOf(game) === player ? moveDealer(game) : game);
  const { game } = night;
  return {
    ...night,
    players: night.players.toSpliced(player, 1),
    game: game && {
      ...game,
      seats: without(game.seats),
      out: without(game.out),
      dealer: renumber(passOn(game)),
    },
  };
}

/** Once the clock has run, the levels so far stay, and the present one keeps the time played in it. */
export function reschedule(game: Game, wanted: Schedule, now: number): Game {
  const { schedule, clock } = game;
  if (clock.elapsed === 0 && clock.since === null) return { ...game, schedule: wanted };
  const { level, played } = levelAt(schedule, clock, now);
  const soFar = schedule.smallBlinds.slice(0, level + 1);
  const smallBlinds = [...soFar, ...wanted.smallBlinds.filter((blind) => blind > Math.max(...soFar))];
  // A level already longer than the new length ends at once, with its alarm, and no later one is cut short.
  const elapsed = level * wanted.levelMs + Math.min(played, wanted.levelMs);
  const moved: Clock = { elapsed, since: clock.since === null ? null : now };
  return { ...game, schedule: { smallBlinds, levelMs: wanted.levelMs }, clock: moved };
}
