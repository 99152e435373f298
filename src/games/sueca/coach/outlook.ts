// What a player can tell about the trick from their own seat. The simple bots and the explanations both use it.
import type { Suit } from '../../cards/suits.ts';
import { DECK, inSuit, pointsIn, suitOf, type Card } from '../rules/cards.ts';
import { tricksOf } from '../rules/deal.ts';
import { bySeat, pairOf, seatAfter, type BySeat, type Seat } from '../rules/seats.ts';
import { beats, ledSuit, winnerOf, winningCard, type Trick } from '../rules/trick.ts';
import { unseenCards, voidsOf, type View } from '../rules/view.ts';

export interface Outlook {
  readonly seat: Seat;
  readonly hand: readonly Card[];
  readonly trump: Suit;
  readonly trick: Trick;
  /** The cards that the player believes the others may hold. */
  readonly unseen: readonly Card[];
  readonly voids: BySeat<readonly Suit[]>;
}

export function outlookOf(view: View): Outlook {
  const { seat, hand } = view;
  return {
    seat,
    hand,
    trump: suitOf(view.trump),
    trick: tricksOf(view).current,
    unseen: unseenCards(view),
    voids: voidsOf(view),
  };
}

/** The outlook of a player who remembers no earlier trick. */
export function forgetful(outlook: Outlook): Outlook {
  const inSight = [...outlook.hand, ...outlook.trick.cards];
  return { ...outlook, unseen: DECK.filter((card) => !inSight.includes(card)), voids: bySeat(() => []) };
}

export function potOf({ trick }: Outlook): number {
  return pointsIn(trick.cards);
}

export function isPartnerWinning({ trick, trump, seat }: Outlook): boolean {
  return trick.cards.length > 0 && pairOf(winnerOf(trick, trump)) === pairOf(seat);
}

/** Whether the card would be winning the trick once it is down. */
export function takesLead({ trick, trump }: Outlook, card: Card): boolean {
  return trick.cards.length === 0 || beats(card, winningCard(trick, trump), trump);
}

export function isRuff({ trick, trump }: Outlook, card: Card): boolean {
  return suitOf(card) === trump && (ledSuit(trick) ?? trump) !== trump;
}

export function trumpsPartner(outlook: Outlook, card: Card): boolean {
  return isPartnerWinning(outlook) && isRuff(outlook, card) && takesLead(outlook, card);
}

export function higherUnseen({ unseen, trump }: Outlook, card: Card): Card[] {
  return inSuit(unseen, suitOf(card)).filter((other) => beats(other, card, trump));
}

export function opponentsToPlay({ seat, trick }: Outlook): Seat[] {
  return [1, 3].filter((steps) => trick.cards.length + steps < 4).map((steps) => seatAfter(seat, steps));
}

export function isPartnerToPlay({ trick }: Outlook): boolean {
  return trick.cards.length < 2;
}

export function lacks({ voids, unseen }: Outlook, seat: Seat, suit: Suit): boolean {
  return voids[seat].includes(suit) || inSuit(unseen, suit).length === 0;
}

/** Whether the seat is known to lack the suit, and may still hold a trump. */
export function mayRuff(outlook: Outlook, seat: Seat, suit: Suit): boolean {
  return suit !== outlook.trump && lacks(outlook, seat, suit) && !lacks(outlook, seat, outlook.trump);
}
