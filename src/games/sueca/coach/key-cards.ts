import { SUITS } from '../../cards/suits.ts';
import { inSuit, pointsOf, suitOf, type Card } from '../rules/cards.ts';
import { unseenCards, type View } from '../rules/view.ts';

/** The unseen cards that a player keeps track of, trumps first: aces, sevens, each suit's highest, and good trumps. */
export function keyCardsOf(view: View, all = false): Card[] {
  const trump = suitOf(view.trump);
  return [trump, ...SUITS.filter((suit) => suit !== trump)].flatMap((suit) =>
    inSuit(unseenCards(view), suit).filter(
      (card, place) => all || place === 0 || pointsOf(card) >= (suit === trump ? 2 : 10),
    ),
  );
}
