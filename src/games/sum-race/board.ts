import { isWholeIn, type Range } from '../../core/checks.ts';
import { shuffled } from '../../core/draws.ts';
import { times } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';

export const LAST_SQUARE = 29;
export const OBSTACLE_COUNT = 5;
export const OBSTACLE_SQUARES: Range = { min: 1, max: LAST_SQUARE - 1 };
const SETBACK = 3;

/** Thirty values: −1 on an obstacle, else 0. */
export type Board = readonly (0 | -1)[];

export function areValidObstacles(obstacles: readonly number[]): boolean {
  return (
    obstacles.length === OBSTACLE_COUNT &&
    new Set(obstacles).size === OBSTACLE_COUNT &&
    obstacles.every((square) => isWholeIn(square, OBSTACLE_SQUARES))
  );
}

export function drawObstacles(random: Random): number[] {
  const squares = times(OBSTACLE_SQUARES.max, (index) => OBSTACLE_SQUARES.min + index);
  return shuffled(random, squares).slice(0, OBSTACLE_COUNT);
}

export function makeBoard(obstacles: readonly number[]): Board {
  if (!areValidObstacles(obstacles))
    throw new RangeError('obstacles must be five distinct squares from 1 to 28');
  return times(LAST_SQUARE + 1, (square) => (obstacles.includes(square) ? -1 : 0));
}

export function obstaclesOf(board: Board): number[] {
  return board.flatMap((value, square) => (value === -1 ? [square] : []));
}

/** Where a roll ends. An obstacle sets back once a move, even onto another obstacle. */
export function advance(board: Board, from: number, die: number): { square: number; hitObstacle: boolean } {
  const landing = Math.min(from + die, LAST_SQUARE);
  const hitObstacle = board[landing] === -1;
  return { square: hitObstacle ? Math.max(0, landing - SETBACK) : landing, hitObstacle };
}
