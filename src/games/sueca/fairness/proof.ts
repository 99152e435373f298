// Apart from its schema, so that the package's public types need none of the validator's.
import type { BySeat } from '../rules/seats.ts';

/** What lets anyone deal a room's cards again. The texts are 256 bits each, in hexadecimal. */
export interface Proof {
  readonly version: 1;
  /** Counts a room's deals from 1, through all its matches. */
  readonly serial: number;
  readonly commitment: string;
  readonly secret: string;
  /** Null for a bot, or a seat that was absent. */
  readonly randomness: BySeat<string | null>;
}

/** What ties a match to its duplicate event, which committed to all its deals at the start. */
export interface Duplicate {
  readonly version: 1;
  /** The hash of `deals` and `rounds`: one value that everybody in the event can compare. */
  readonly seal: string;
  /** How many a round has. */
  readonly deals: number;
  /** The commitment to each round's secret. */
  readonly rounds: readonly string[];
  /** Which of them this match is, from 0. */
  readonly round: number;
  /** The round's own, once every table has played it. */
  readonly secret?: string | undefined;
}
