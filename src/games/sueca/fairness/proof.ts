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
