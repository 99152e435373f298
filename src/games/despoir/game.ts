// Restricted rock-paper-scissors. The opponent's card is an argument, so the rules hold no chance.
import { requireWhole, type Range } from '../../core/checks.ts';
import { pick } from '../../core/draws.ts';
import type { Random } from '../../core/random.ts';

export const CARDS = ['rock', 'paper', 'scissors'] as const;
/** A card of either player. */
export type Card = (typeof CARDS)[number];

export const BET: Range = { min: 1, max: 50_000 };
/** The debt with which a voyage begins. */
export const STARTING_BALANCE = -100_000;
/** The voyage ends at this balance, won or owed. */
export const VOYAGE_LIMIT = 1_000_000;
export const STARTING_STARS = 3;

const BEATS: Readonly<Record<Card, Card>> = { rock: 'scissors', paper: 'rock', scissors: 'paper' };
const PORTUGUESE: Readonly<Record<Card, string>> = { rock: 'pedra', paper: 'papel', scissors: 'tesoura' };

/** One game: its bet, and the player's stars and unspent cards. */
export interface Game {
  readonly bet: number;
  readonly stars: number;
  readonly cards: Readonly<Record<Card, number>>;
}

export function parseCard(text: string): Card | undefined {
  const word = text.trim().toLowerCase();
  return CARDS.find((card) => word === card || word === PORTUGUESE[card]);
}

/** A game for a bet of 1 to 50,000, with three stars and two of each card. */
export function newGame(bet: number): Game {
  return {
    bet: requireWhole('bet', bet, BET),
    stars: STARTING_STARS,
    cards: { rock: 2, paper: 2, scissors: 2 },
  };
}

/** The cards that may be played: none once the game is over. */
export function legalCards({ stars, cards }: Game): Card[] {
  return stars === 0 ? [] : CARDS.filter((card) => cards[card] > 0);
}

/** Whether the cards or the stars have run out. */
export function isGameOver(game: Game): boolean {
  return legalCards(game).length === 0;
}

/** The opponent's card. Each is as likely, and none runs out. */
export function drawOpponent(random: Random): Card {
  return pick(random, CARDS);
}

/** 1, 0 or −1. */
export function starsWon(mine: Card, theirs: Card): number {
  return Number(BEATS[mine] === theirs) - Number(BEATS[theirs] === mine);
}

/** Spends `mine`: a win takes a star, and a loss gives one. Throws if it is not among `legalCards`. */
export function playRound(game: Game, mine: Card, theirs: Card): Game {
  if (!legalCards(game).includes(mine)) throw new RangeError(`${mine} cannot be played`);
  if (!CARDS.includes(theirs)) throw new RangeError(`not a card: ${theirs}`);
  return {
    ...game,
    stars: game.stars + starsWon(mine, theirs),
    cards: { ...game.cards, [mine]: game.cards[mine] - 1 },
  };
}

/** The balance after a finished game. */
export function settle(balance: number, game: Game): number {
  if (!isGameOver(game)) throw new RangeError('the game is not over');
  return balance + (game.stars - STARTING_STARS) * game.bet;
}

/** How the voyage has ended, or null while it goes on. */
export function voyageEnd(balance: number): 'escaped' | 'ruined' | null {
  if (balance >= VOYAGE_LIMIT) return 'escaped';
  return balance <= -VOYAGE_LIMIT ? 'ruined' : null;
}
