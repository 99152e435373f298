// What a review says of each card, apart from the engine that works it out.
import { TOTAL_POINTS, type Card } from '../rules/cards.ts';
import type { FlawCode, MeritCode, Reason } from './reasons.ts';
import { SEATS, type Seat } from '../rules/seats.ts';
import { gamesForPoints } from '../rules/worth.ts';

/** A smaller fair loss, however certain, is not worth a player's attention. */
const SMALLEST_MISTAKE = 2;

export interface FairLoss {
  /** The points that the card was expected to cost, given only what its seat could know. */
  readonly fairLoss: number;
  /** The 95% margin of `fairLoss`. */
  readonly fairError: number;
  /** A card of least `fairLoss`. */
  readonly best: Card;
}

/** What one card cost, with open hands and by what its seat could know, and the verdict on it. */
export interface CardReview extends FairLoss {
  /** The card's place in the deal, from 0. */
  readonly index: number;
  readonly seat: Seat;
  readonly card: Card;
  /** Exactly what the card cost its pair against perfect open-hand play. */
  readonly openLoss: number;
  /** The final points of seats 0 and 2 under perfect play, from just before the card and just after it. */
  readonly before: number;
  readonly after: number;
  readonly verdict: 'fine' | 'luck' | 'mistake';
  /** For a mistake: what `best` would have done and, where the facts show it, what was wrong with the card. */
  readonly merit?: Reason<MeritCode>;
  readonly flaw?: Reason<FlawCode>;
}

export function verdictOf(openLoss: number, { fairLoss, fairError }: FairLoss): CardReview['verdict'] {
  if (fairLoss > fairError && fairLoss >= SMALLEST_MISTAKE) return 'mistake';
  return openLoss > 0 ? 'luck' : 'fine';
}

/** The number, from 1, of the trick that a deal's card belongs to. */
export function trickNumberOf(index: number): number {
  return Math.floor(index / SEATS.length) + 1;
}

/** Whether the card changed who wins the deal under perfect play, or by how many games. */
export function isTurningPoint({ before, after }: CardReview): boolean {
  const netGames = (points: number): number => gamesForPoints(points) - gamesForPoints(TOTAL_POINTS - points);
  return netGames(before) !== netGames(after);
}
