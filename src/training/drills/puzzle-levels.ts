import type { Range } from '../../core/checks.ts';

/** A level's puzzles have one card more in each hand than its number. */
export const PUZZLE_LEVELS: Range = { min: 1, max: 6 };
export const STARS_A_LEVEL = 3;
/** A solved puzzle earns a star, and a missed one costs one. */
export const STARS: Range = { min: 0, max: STARS_A_LEVEL * PUZZLE_LEVELS.max };

export function levelFor(stars: number): number {
  return Math.min(PUZZLE_LEVELS.max, PUZZLE_LEVELS.min + Math.floor(stars / STARS_A_LEVEL));
}

export function starsAfter(stars: number, isRight: boolean): number {
  return Math.max(STARS.min, Math.min(STARS.max, stars + (isRight ? 1 : -1)));
}
