// When each item of a run shows. Every step is due at a fixed time from the start, so late frames do not add up.

export const LEAD_IN_MS = 700;
/** The part of each item's time for which it shows; the rest is the blank that tells 3, 3 apart. */
const SHOWN_SHARE = 0.8;
/** A long blank only slows the eye down. */
const LONGEST_BLANK_MS = 250;
/** Half a frame at 60 Hz: a step takes the frame nearest to its time. */
const EARLY_MS = 8;
const FLASHES_A_SECOND = 3;

export interface Beat {
  /** Step 0 waits; then odd steps show an item and even ones a blank. */
  readonly step: number;
  /** When the first item is due, in milliseconds of any steady clock. */
  readonly start: number;
}

/** Whether a pace passes the three flashes a second that WCAG 2.3.1 allows a large area. */
export function isFast(interval: number): boolean {
  return interval * FLASHES_A_SECOND < 1000;
}

function blankFor(interval: number): number {
  return Math.min(LONGEST_BLANK_MS, interval * (1 - SHOWN_SHARE));
}

/** How long after the start a step ends. */
export function endOfStep(step: number, interval: number): number {
  return Math.ceil(step / 2) * interval - (step % 2) * blankFor(interval);
}

/** The beat on a display frame at `now`. It moves one step at most, so that every step is painted. */
export function beatAt({ step, start }: Beat, now: number, interval: number): Beat {
  const late = now - start - endOfStep(step, interval);
  if (late < -EARLY_MS) return { step, start };
  // After a stall the clock moves, since catching up would rush the next items past unread.
  const hasStalled = late > Math.min(interval / 2, LONGEST_BLANK_MS);
  return { step: step + 1, start: hasStalled ? start + late : start };
}
