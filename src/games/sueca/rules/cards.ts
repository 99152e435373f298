import { isOneOf, sum } from '../../../core/lists.ts';
import { SUITS, type Suit } from '../../cards/suits.ts';

/** Highest first. */
export const RANKS = ['A', '7', 'K', 'J', 'Q', '6', '5', '4', '3', '2'] as const;
/** One of the ten ranks. From the highest: A 7 K J Q 6 5 4 3 2. */
export type Rank = (typeof RANKS)[number];

/** What each rank is worth. A deck holds 120 points. */
export const RANK_POINTS: Readonly<Record<Rank, number>> = Object.freeze({
  A: 11,
  7: 10,
  K: 4,
  J: 3,
  Q: 2,
  6: 0,
  5: 0,
  4: 0,
  3: 0,
  2: 0,
});

export const DECK_SIZE = 40;
export const TOTAL_POINTS = 120;
export const HAND_SIZE = 10;

/** Rank then suit, as in `AS` or `7H`. */
export type Card = `${Rank}${Suit}`;

/** In the order of the notation: spades, hearts, diamonds, clubs, each highest first. */
export const DECK: readonly Card[] = Object.freeze(
  SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`)),
);

const FACES = new Map(
  SUITS.flatMap((suit) =>
    RANKS.map((rank) => [`${rank}${suit}`, { rank, suit, place: DECK.indexOf(`${rank}${suit}`) }] as const),
  ),
);

function faceOf(card: Card): { rank: Rank; suit: Suit; place: number } {
  const face = FACES.get(card);
  if (face === undefined) throw new RangeError(`not a card: ${card}`);
  return face;
}

export function isCard(text: unknown): text is Card {
  return isOneOf(DECK, text);
}

export function rankOf(card: Card): Rank {
  return faceOf(card).rank;
}

export function suitOf(card: Card): Suit {
  return faceOf(card).suit;
}

/** From 0 for the 2 to 9 for the ace. */
export function heightOf(card: Card): number {
  return RANKS.length - 1 - (faceOf(card).place % RANKS.length);
}

export function pointsOf(card: Card): number {
  return RANK_POINTS[rankOf(card)];
}

export function pointsIn(cards: readonly Card[]): number {
  return sum(cards.map(pointsOf));
}

export function inSuit(cards: readonly Card[], suit: Suit): Card[] {
  return cards.filter((card) => suitOf(card) === suit);
}

export function sortCards(cards: readonly Card[]): Card[] {
  return cards.toSorted((a, b) => faceOf(a).place - faceOf(b).place);
}
