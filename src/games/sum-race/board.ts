import { isWholeIn } from '../../core/checks.ts';
import { shuffled } from '../../core/draws.ts';
import { times } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';

export const LENGTHS = ['classic', 'short'] as const;
/** A track of 30 squares with five obstacles, or a short one of 18 with three. */
export type Length = (typeof LENGTHS)[number];

/** Turns grow with the square, so a track of three fifths the length shows a third of the numbers. */
const TRACKS: Readonly<Record<Length, { readonly last: number; readonly obstacles: number }>> = {
  classic: { last: 29, obstacles: 5 },
  short: { last: 17, obstacles: 3 },
};
const SETBACK = 3;

/** One value a square, thirty in the classic game: −1 on an obstacle, else 0. */
export type Board = readonly (0 | -1)[];

function trackOf(length: Length): (typeof TRACKS)[Length] {
  if (!LENGTHS.includes(length)) throw new RangeError(`length must be classic or short, not ${length}`);
  return TRACKS[length];
}

export function areValidObstacles(obstacles: readonly number[], length: Length = 'classic'): boolean {
  const track = trackOf(length);
  return (
    obstacles.length === track.obstacles &&
    new Set(obstacles).size === track.obstacles &&
    obstacles.every((square) => isWholeIn(square, { min: 1, max: track.last - 1 }))
  );
}

/** Distinct squares for the obstacles, never the first or the last. */
export function drawObstacles(random: Random, length: Length = 'classic'): number[] {
  const track = trackOf(length);
  const squares = times(track.last - 1, (index) => index + 1);
  return shuffled(random, squares).slice(0, track.obstacles);
}

export function makeBoard(obstacles: readonly number[], length: Length = 'classic'): Board {
  const track = trackOf(length);
  if (!areValidObstacles(obstacles, length))
    throw new RangeError(`obstacles must be ${track.obstacles} distinct squares from 1 to ${track.last - 1}`);
  return times(track.last + 1, (square) => (obstacles.includes(square) ? -1 : 0));
}

export function lastSquareOf(board: Board): number {
  return board.length - 1;
}

export function obstaclesOf(board: Board): number[] {
  return board.flatMap((value, square) => (value === -1 ? [square] : []));
}

/** Where a roll ends. An obstacle sets back once a move, even onto another obstacle. */
export function advance(board: Board, from: number, die: number): { square: number; hitObstacle: boolean } {
  const landing = Math.min(from + die, lastSquareOf(board));
  const hitObstacle = board[landing] === -1;
  return { square: hitObstacle ? Math.max(0, landing - SETBACK) : landing, hitObstacle };
}
