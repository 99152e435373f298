import { requireWhole, type Range } from '../../core/checks.ts';

/** What makes one player's turns easier or harder, so that a child can race an adult. */
export interface Handicap {
  /** The numbers run from `min` to `max`. */
  readonly min: number;
  readonly max: number;
  /** Milliseconds a number. */
  readonly interval: number;
  /** The most numbers in a turn, or null for no cap. */
  readonly cap: number | null;
}

export const NUMBER_RANGE: Range = { min: 1, max: 99 };
/** The quickest stays under three flashes a second. */
export const INTERVAL_RANGE: Range = { min: 400, max: 60_000 };
export const CAP_RANGE: Range = { min: 2, max: 60 };

/** The classic rules. */
export const NO_HANDICAP: Handicap = Object.freeze({ min: 1, max: 10, interval: 1000, cap: null });

export function requireHandicap({ min, max, interval, cap }: Handicap): void {
  requireWhole('min', min, NUMBER_RANGE);
  requireWhole('max', max, { min, max: NUMBER_RANGE.max });
  requireWhole('interval', interval, INTERVAL_RANGE);
  if (cap !== null) requireWhole('cap', cap, CAP_RANGE);
}
