// What a review says of each card, apart from the engine that works it out.
import { TOTAL_POINTS, type Card } from '../rules/cards.ts';
import type { Explanation } from './explanation.ts';
import type { FlawCode, MeritCode, Reason } from './reasons.ts';
import { pairOf, SEATS, type Seat } from '../rules/seats.ts';
import { gamesForPoints } from '../rules/worth.ts';

/** The line of the score that a card most put at risk. */
export interface AtStake {
  /** The pair's points that reach it: 1 or 120 for a bandeira, 30, 60, 61 or 91. */
  readonly points: number;
  /** The chance of reaching it after the card, and after `best`. */
  readonly played: number;
  readonly better: number;
  /** Whether reaching it wins the match, or missing it loses the match. */
  readonly decidesMatch: boolean;
}

interface FairLoss {
  /** The points that the card was expected to cost, given only what its seat could know. */
  readonly fairLoss: number;
  /** The 95% margin of `fairLoss`. */
  readonly fairError: number;
  /** The hint's card. */
  readonly best: Card;
}

/** A card set against the best one. */
export interface Weighing extends FairLoss {
  readonly card: Card;
  readonly verdict: 'fine' | 'mistake';
  /** For a mistake that put games at risk. */
  readonly atStake?: AtStake;
  /** For a card that gave points away and is no mistake, since the match was none the worse for it. */
  readonly isHarmless?: true;
}

/** The half of a review that rests on what the seat could know. It needs no exact value, so it is always quick. */
export interface Judgement extends Weighing {
  /** The card's place in the deal, from 0. */
  readonly index: number;
  readonly seat: Seat;
  /** For a mistake: what `best` would have done and, where the facts show it, what was wrong with the card. */
  readonly merit?: Reason<MeritCode>;
  readonly flaw?: Reason<FlawCode>;
  /** For a mistake: why `best` is better. */
  readonly explanation?: Explanation;
  /** For a hard card played well: why it is better than the obvious one. */
  readonly praise?: Explanation;
}

/** The final points of seats 0 and 2 under perfect play, from just before a card and just after it. */
export interface Swing {
  readonly before: number;
  readonly after: number;
}

/** What one card cost, with open hands and by what its seat could know, and the verdict on it. */
export interface CardReview extends Omit<Judgement, 'verdict'>, Swing {
  /** Exactly what the card cost its pair against perfect open-hand play. */
  readonly openLoss: number;
  readonly verdict: 'fine' | 'luck' | 'mistake';
}

/** A card that was no mistake, and still cost points with open hands, was bad luck. */
export function reviewOf(judgement: Judgement, { before, after }: Swing): CardReview {
  const { index, seat, card, fairLoss, fairError, best, verdict: fair, ...reasons } = judgement;
  const openLoss = pairOf(seat) === 0 ? before - after : after - before;
  const verdict = fair === 'fine' && openLoss > 0 ? 'luck' : fair;
  return { index, seat, card, openLoss, fairLoss, fairError, best, before, after, verdict, ...reasons };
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
