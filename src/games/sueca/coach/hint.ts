import type { Card } from '../rules/cards.ts';
import { requireView, type View } from '../rules/view.ts';
import { opinionOf, type Seed } from './opinion.ts';
import { meritOf, type MeritCode, type Reason } from './reasons.ts';

/** A card to play, and what it does. */
export interface Hint {
  readonly card: Card;
  readonly reason: Reason<MeritCode>;
}

/** The card that a review of the same view, with the same seed, calls `best`. */
export function hintFor(view: View, seed: Seed = 0): Hint {
  const { best: card } = opinionOf(requireView(view), seed);
  return { card, reason: meritOf(view, card) };
}
