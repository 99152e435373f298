// Players take turns. The numbers and the die are drawn apart from the rules, so a race is its moves.
import { requireWhole, type Range } from '../../core/checks.ts';
import { at, sum, times } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { advance, lastSquareOf, makeBoard, type Board, type Length } from './board.ts';
import { NO_HANDICAP, requireHandicap, type Handicap } from './handicap.ts';

export const PLAYERS: Range = { min: 1, max: 4 };
export const DIE: Range = { min: 1, max: 6 };

/** A race between turns. Its `winner` is null until somebody reaches the last square. */
export interface Race {
  readonly board: Board;
  /** Player 1's square, then the others'. */
  readonly squares: readonly number[];
  /** Whose turn it is, from 1. */
  readonly player: number;
  readonly winner: number | null;
}

/** A race for 1 to 4 players, all on square 0. Throws unless the obstacles suit the length. */
export function newRace(obstacles: readonly number[], players = 2, length: Length = 'classic'): Race {
  const squares = times(requireWhole('players', players, PLAYERS), () => 0);
  return { board: makeBoard(obstacles, length), squares, player: 1, winner: null };
}

export function squareOf(race: Race, player: number = race.player): number {
  return at(race.squares, player - 1);
}

/** The numbers that the player on turn must add up. */
export function drawNumbers(race: Race, random: Random, handicap: Handicap = NO_HANDICAP): number[] {
  requireHandicap(handicap);
  const count = Math.min((squareOf(race) + 1) * 2, handicap.cap ?? Infinity);
  return times(count, () => random.between(handicap.min, handicap.max));
}

/** The die that an answer earns: a roll for the right sum, null for a wrong one. */
export function rollFor(numbers: readonly number[], answer: number, random: Random): number | null {
  return answer === sum(numbers) ? random.between(DIE.min, DIE.max) : null;
}

/** Moves the player on turn by the die, or passes the turn on null. */
export function playTurn(race: Race, die: number | null): Race {
  if (race.winner !== null) throw new RangeError('the race is over');
  const from = squareOf(race);
  const square = die === null ? from : advance(race.board, from, requireWhole('die', die, DIE)).square;
  return {
    board: race.board,
    squares: race.squares.with(race.player - 1, square),
    player: (race.player % race.squares.length) + 1,
    winner: square === lastSquareOf(race.board) ? race.player : null,
  };
}
