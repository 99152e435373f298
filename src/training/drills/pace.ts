// A weighted staircase: a miss undoes four hits, so the pace settles where four answers in five are right.
import type { Range } from '../../core/checks.ts';

export const TARGET_ACCURACY = 0.8;
/** How much quicker a hit makes it, on a logarithmic scale. */
const STEP = 0.04;

/** The milliseconds an item after these answers. */
export function adaptPace(interval: number, marks: readonly boolean[], { min, max }: Range): number {
  const miss = (STEP * TARGET_ACCURACY) / (1 - TARGET_ACCURACY);
  const adapted = marks.reduce((pace, isRight) => pace * Math.exp(isRight ? -STEP : miss), interval);
  return Math.max(min, Math.min(max, Math.round(adapted)));
}
