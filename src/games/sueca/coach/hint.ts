import { chooseCard } from '../bots/choose.ts';
import type { Card } from '../rules/cards.ts';
import { meritOf, type MeritCode, type Reason } from './reasons.ts';
import type { View } from '../rules/view.ts';

/** A card to play, and what it does. */
export interface Hint {
  readonly card: Card;
  readonly reason: Reason<MeritCode>;
}

/** The strongest bot's card. Like that bot, it sees only the player's own view. */
export function hintFor(view: View): Hint {
  const card = chooseCard(view);
  return { card, reason: meritOf(view, card) };
}
