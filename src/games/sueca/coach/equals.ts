// Cards that come to the same thing in every layout.
import { at } from '../../../core/lists.ts';
import { loadView, type Move } from '../engine/imagine.ts';
import { heightOf, pointsOf, suitOf, type Card } from '../rules/cards.ts';
import type { View } from '../rules/view.ts';
import { higherUnseen, outlookOf, takesLead } from './outlook.ts';

/**
 * Loads the view, and returns its distinct moves, the policy's favourite first. Beyond the worthless neighbours that
 * the kernel joins, the top trumps are one move: each wins whenever it is played, so the pair takes them all.
 */
export function distinctMoves(view: View): Move[] {
  const [moves, outlook] = [loadView(view), outlookOf(view)];
  const isTopTrump = (card: Card): boolean =>
    suitOf(card) === outlook.trump && higherUnseen(outlook, card).length === 0 && takesLead(outlook, card);
  const top = moves.filter(({ cards }) => cards.every(isTopTrump));
  const cards = top.flatMap((move) => move.cards).toSorted((a, b) => heightOf(a) - heightOf(b));
  return moves.flatMap((move) => {
    if (!top.includes(move)) return [move];
    return move === at(top, 0) ? [{ ...move, cards }] : [];
  });
}

/** The most that one card can gain on the other. With no rival between them, only their own points differ. */
export function widestGap(view: View, a: Card, b: Card): number {
  const { unseen, trick } = outlookOf(view);
  const isBetween = (card: Card): boolean =>
    suitOf(card) === suitOf(a) && (heightOf(card) - heightOf(a)) * (heightOf(card) - heightOf(b)) < 0;
  const areNeighbours = suitOf(a) === suitOf(b) && ![...unseen, ...trick.cards].some(isBetween);
  return areNeighbours ? Math.abs(pointsOf(a) - pointsOf(b)) : Infinity;
}
