// What the end of a deal gives one seat's pair.
import { TOTAL_POINTS } from './cards.ts';
import { otherPair, pairOf, type Pair } from './seats.ts';
import type { Stakes, View } from './view.ts';
import { gamesForDeal, type DealResult } from './worth.ts';

export function pointsFor({ seat }: Pick<View, 'seat'>, { points }: DealResult): number {
  return pairOf(seat) === 0 ? points : TOTAL_POINTS - points;
}

/** The games won or, below zero, lost. Games beyond the end of the match are worth nothing. */
export function gamesFor({ seat, rules, score }: Stakes & Pick<View, 'seat'>, result: DealResult): number {
  const games = gamesForDeal(result, rules, score.ties);
  const useful = (pair: Pair): number => Math.min(games[pair], Math.max(1, rules.target - score.games[pair]));
  return useful(pairOf(seat)) - useful(otherPair(pairOf(seat)));
}
