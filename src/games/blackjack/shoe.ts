import { requireWhole, type Range } from '../../core/checks.ts';
import { shuffled } from '../../core/draws.ts';
import { times } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { SUITS, type Suit } from '../cards/suits.ts';
import { countCards, type Count } from './count.ts';
import { RANKS, type Rank } from './systems.ts';

export const DECKS: Range = { min: 1, max: 8 };
export const PLAYERS = 5;
/** Two cards for each player, then the dealer's. */
export const ROUND_SIZE = 2 * PLAYERS + 1;
const FAVOURABLE_TRUE_COUNT = 2;

/** A card of the 52. */
export interface Card {
  readonly rank: Rank;
  readonly suit: Suit;
}

const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank) => ({ rank, suit })));

export const DECK_SIZE: number = DECK.length;

/** What is left to deal, with the Hi-Lo count of all that was dealt since the shuffle. */
export interface Shoe {
  /** The cards not yet dealt, next first. */
  readonly cards: readonly Card[];
  readonly running: number;
}

/** Eleven cards: two for each of five players, then the dealer's. */
export interface Round {
  readonly cards: readonly Card[];
  readonly count: Count;
  /** The shoe once these cards are gone. */
  readonly shoe: Shoe;
}

/** A shuffled shoe of 1 to 8 decks. */
export function newShoe(random: Random, decks = 1): Shoe {
  requireWhole('decks', decks, DECKS);
  return { cards: shuffled(random, times(decks, () => DECK).flat()), running: 0 };
}

/** Whether too few cards are left for a round. */
export function needsShuffle(shoe: Shoe): boolean {
  return shoe.cards.length < ROUND_SIZE;
}

/** The next round. Throws if the shoe `needsShuffle`. */
export function dealRound(shoe: Shoe): Round {
  if (needsShuffle(shoe)) throw new RangeError('the shoe has too few cards for a round');
  const cards = shoe.cards.slice(0, ROUND_SIZE);
  const count = countCards(cards.map((card) => card.rank));
  return { cards, count, shoe: { cards: shoe.cards.slice(ROUND_SIZE), running: shoe.running + count.count } };
}

/** The running count over the decks left, unrounded. */
export function trueCount({ cards, running }: Shoe): number {
  return cards.length === 0 ? 0 : (running * DECK.length) / cards.length;
}

/** Whether the true count is +2 or more. A shoe about to be reshuffled favours nobody. */
export function favoursPlayer(shoe: Shoe): boolean {
  return !needsShuffle(shoe) && trueCount(shoe) >= FAVOURABLE_TRUE_COUNT;
}
