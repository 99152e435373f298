// The accounts of one Sit and Go.
import type { Range } from '../../core/checks.ts';
import { shuffled } from '../../core/draws.ts';
import { sum } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { DEFAULT_RATE } from '../../games/entry-fee/pessoa.ts';
import { MAX_PLAYERS } from '../../games/poker/mesa.ts';
import { apportion, fairSplit } from '../../games/poker/prizes.ts';
import type { Clock, Schedule } from './blinds.ts';
import type { Chips } from './chip-case.ts';
import { duesOf, type Player, type Terms } from './players.ts';

export const PLAYER_COUNT: Range = { min: 2, max: MAX_PLAYERS };
export const MINUTES: Range = { min: 10, max: 600 };

export interface Game {
  /** Players, by their place in `players`, in order round the table. */
  readonly seats: readonly number[];
  /** Who was last given the button. `dealerOf` says who has it. */
  readonly dealer: number;
  /** First out, first. */
  readonly out: readonly number[];
  /** Stored, so that a later version cannot move the blinds of a game in play. */
  readonly schedule: Schedule;
  readonly clock: Clock;
  /** The chips of those still in, in seat order, if they agreed to split the prizes. */
  readonly splitStacks?: readonly number[] | undefined;
}

export interface Night extends Terms {
  readonly players: readonly Player[];
  readonly chipCase: readonly Chips[];
  readonly minutes: number;
  /** Percentages, from first place down. Empty while what is typed makes none. */
  readonly shares: readonly number[];
  /** Missing until the seats are drawn. */
  readonly game?: Game | undefined;
}

export const NEW_NIGHT: Night = {
  buyInCents: 2000,
  rate: DEFAULT_RATE,
  players: [],
  chipCase: [
    { value: 10, count: 100 },
    { value: 50, count: 100 },
    { value: 100, count: 50 },
    { value: 500, count: 50 },
  ],
  minutes: 120,
  shares: [50, 30, 20],
};

/** Whole percentages that make 100, none above the one before, and no more of them than players. */
export function areValidShares(shares: readonly number[], players: number): boolean {
  return (
    shares.length <= players &&
    sum(shares) === 100 &&
    shares.every(
      (share, place) => Number.isInteger(share) && share > 0 && share <= (shares[place - 1] ?? 100),
    )
  );
}

export function poolCents(night: Night): number {
  return sum(night.players.map((player) => duesOf(player, night).buyInCents));
}

export function feesCents(night: Night): number {
  return sum(night.players.map((player) => duesOf(player, night).feeCents));
}

export function prizesOf(night: Night): number[] {
  return apportion(poolCents(night), night.shares);
}

export function drawSeats(night: Night, schedule: Schedule, random: Random): Game {
  const seats = shuffled(random, [...night.players.keys()]);
  return { seats, dealer: seats[0] ?? 0, out: [], schedule, clock: { elapsed: 0, since: null } };
}

export function stillIn({ seats, out }: Game): number[] {
  return seats.filter((player) => !out.includes(player));
}

export function isOver(game: Game): boolean {
  return game.splitStacks !== undefined || stillIn(game).length === 1;
}

/** The first player still in, going round from a seat. */
function firstIn({ seats, out, dealer }: Game, from: number): number {
  return [...seats.slice(from), ...seats].find((player) => !out.includes(player)) ?? dealer;
}

/** A dealer who goes out passes the button on, and has it again if that is undone. */
export function dealerOf(game: Game): number {
  return firstIn(game, game.seats.indexOf(game.dealer));
}

export function moveDealer(game: Game): Game {
  return { ...game, dealer: firstIn(game, game.seats.indexOf(dealerOf(game)) + 1) };
}

export function knockOut(game: Game, player: number): Game {
  if (isOver(game) || !stillIn(game).includes(player))
    throw new RangeError(`player ${player} cannot be knocked out`);
  return { ...game, out: [...game.out, player] };
}

/** Takes back the split, or else the latest knock-out. */
export function undoLast(game: Game): Game {
  return game.splitStacks ? { ...game, splitStacks: undefined } : { ...game, out: game.out.slice(0, -1) };
}

export interface Payout {
  readonly player: number;
  readonly cents: number;
}

/** Best place first. Once the game is over they add up to the pool; before that, only those who are out are listed. */
export function payoutsOf(night: Night, game: Game): Payout[] {
  const [prizes, playing] = [prizesOf(night), stillIn(game)];
  const shares = isOver(game) ? fairSplit(game.splitStacks ?? [1], prizes.slice(0, playing.length)) : [];
  return [
    ...shares
      .map((cents, index) => ({ player: playing[index] ?? 0, cents }))
      .toSorted((a, b) => b.cents - a.cents),
    ...game.out.toReversed().map((player, index) => ({ player, cents: prizes[playing.length + index] ?? 0 })),
  ];
}
