// Following suit is the only obligation. The highest trump, else the highest card of the suit led, wins and leads.
import { at } from '../../../core/lists.ts';
import type { Suit } from '../../cards/suits.ts';
import { heightOf, inSuit, pointsIn, suitOf, type Card } from './cards.ts';
import { byPair, pairOf, seatAfter, SEATS, type ByPair, type Seat } from './seats.ts';

/** Up to four cards, in the order played. */
export interface Trick {
  readonly leader: Seat;
  readonly cards: readonly Card[];
}

export function ledSuit({ cards: [lead] }: Trick): Suit | undefined {
  return lead === undefined ? undefined : suitOf(lead);
}

export function playableCards(hand: readonly Card[], trick: Trick): readonly Card[] {
  const led = ledSuit(trick);
  const following = led === undefined ? [] : inSuit(hand, led);
  return following.length > 0 ? following : hand;
}

export function beats(card: Card, best: Card, trump: Suit): boolean {
  return suitOf(card) === suitOf(best) ? heightOf(card) > heightOf(best) : suitOf(card) === trump;
}

/** The card that is winning a trick of at least one card. */
export function winningCard({ cards }: Trick, trump: Suit): Card {
  return cards.reduce((best, card) => (beats(card, best, trump) ? card : best));
}

export function winnerOf(trick: Trick, trump: Suit): Seat {
  return seatAfter(trick.leader, trick.cards.indexOf(winningCard(trick, trump)));
}

export function turnIn({ leader, cards }: Trick): Seat {
  return seatAfter(leader, cards.length);
}

export function isComplete({ cards }: Trick): boolean {
  return cards.length === SEATS.length;
}

/** Cards in order of play, cut into the tricks that are complete and the one in progress. */
export function cutIntoTricks(
  firstLeader: Seat,
  trump: Suit,
  play: readonly Card[],
): { done: Trick[]; current: Trick } {
  const done: Trick[] = [];
  let current: Trick = { leader: firstLeader, cards: play.slice(0, SEATS.length) };
  while (isComplete(current)) {
    const start = done.push(current) * SEATS.length;
    current = { leader: winnerOf(current, trump), cards: play.slice(start, start + SEATS.length) };
  }
  return { done, current };
}

export interface Played {
  readonly seat: Seat;
  readonly card: Card;
  readonly led: Suit;
}

export function playsIn(tricks: readonly Trick[]): Played[] {
  return tricks.flatMap(({ leader, cards }) =>
    cards.map((card, index) => ({ seat: seatAfter(leader, index), card, led: suitOf(at(cards, 0)) })),
  );
}

export function tricksTaken(done: readonly Trick[], trump: Suit): ByPair<Trick[]> {
  return byPair((pair) => done.filter((trick) => pairOf(winnerOf(trick, trump)) === pair));
}

export function pointsTaken(done: readonly Trick[], trump: Suit): ByPair<number> {
  const taken = tricksTaken(done, trump);
  return byPair((pair) => pointsIn(taken[pair].flatMap(({ cards }) => cards)));
}
