import type * as v from 'valibot';
import type { Range } from '../../core/checks.ts';
import { whole } from '../../core/schemas.ts';

/** How many rounds make one sitting. */
export const ROUNDS: Range = { min: 1, max: 100 };
export const DEFAULT_ROUNDS = 10;

/** Milliseconds a card. Cards are large, so the quickest stays under three flashes a second. */
export const CARD_INTERVAL: Range = { min: 340, max: 10_000 };

export function within({ min, max }: Range): v.GenericSchema<number> {
  return whole(min, max);
}
