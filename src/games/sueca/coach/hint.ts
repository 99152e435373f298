import type { Card } from '../rules/cards.ts';
import { requireView, type View } from '../rules/view.ts';
import { explain } from './explain.ts';
import type { Explanation } from './explanation.ts';
import { opinionOf, type Seed } from './opinion.ts';
import { meritOf, type MeritCode, type Reason } from './reasons.ts';
import { weighCard } from './weighing.ts';

/** A card to play, and what it does. */
export interface Hint {
  readonly card: Card;
  readonly reason: Reason<MeritCode>;
  /** Why it is better than the card that tempts most. Left out where no other card would make a difference. */
  readonly explanation?: Explanation;
}

/** The card that a review of the same view calls `best`. The seed picks only the layouts of the explanation. */
export function hintFor(view: View, seed: Seed = 0): Hint {
  const opinion = opinionOf(requireView(view), seed);
  const { best: card, rival } = opinion;
  const hint = { card, reason: meritOf(view, card) };
  return rival === undefined ? hint : { ...hint, explanation: explain(opinion, weighCard(opinion, rival)) };
}
