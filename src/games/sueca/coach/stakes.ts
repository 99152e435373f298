// What a result is worth in the match, and which line of the score a card put at risk.
import { hundredths } from '../../../core/decimals.ts';
import { TOTAL_POINTS } from '../rules/cards.ts';
import { gamesFor, pointsFor } from '../rules/gains.ts';
import { otherPair, pairOf } from '../rules/seats.ts';
import type { View } from '../rules/view.ts';
import type { DealResult } from '../rules/worth.ts';
import type { Duel } from './duel.ts';
import type { AtStake } from './verdict.ts';

/** About how many points of a deal go to a game, on average. */
const POINTS_TO_A_GAME = 20;

/** The fewest points for each result. Where two are at risk alike, the earlier is named. */
const LINES = [61, 91, 30, TOTAL_POINTS, 1, 60];
/** A smaller change in the chance of reaching a line is not worth a word. */
const SMALLEST_RISK = 0.1;

/** In games, won or lost. In a match that is won on card points, every point counts. */
export function matchWorth(view: View, result: DealResult): number {
  return view.rules.fixedDeals === undefined
    ? gamesFor(view, result)
    : pointsFor(view, result) / POINTS_TO_A_GAME;
}

function gamesWith(view: View, points: number): number {
  const sweep = points === 0 || points === TOTAL_POINTS;
  // Seen from the other pair, the same sum turns the points round again.
  return gamesFor(view, { points: pointsFor(view, { points }), sweep });
}

function decidesMatch(view: View, points: number): boolean {
  const { rules, score, seat } = view;
  const [ours, theirs] = [score.games[pairOf(seat)], score.games[otherPair(pairOf(seat))]];
  return (
    ours + gamesWith(view, points) >= rules.target || theirs - gamesWith(view, points - 1) >= rules.target
  );
}

export function atStakeIn(view: View, duel: Duel): AtStake | undefined {
  if (view.rules.fixedDeals !== undefined) return undefined;
  const lines = LINES.filter((points) => gamesWith(view, points) > gamesWith(view, points - 1)).map(
    (points) => {
      const least = gamesWith(view, points);
      const isReached = (result: DealResult): boolean => gamesFor(view, result) >= least;
      const chance = (side: 'played' | 'better'): number => hundredths(duel.chance(side, isReached));
      return {
        points,
        played: chance('played'),
        better: chance('better'),
        decidesMatch: decidesMatch(view, points),
      };
    },
  );
  const greatest = Math.max(...lines.map(({ played, better }) => better - played));
  // 60 and 61 are nearly always lost together, and then it is the win that matters.
  return lines.find(({ played, better }) => better - played >= Math.max(SMALLEST_RISK, 0.7 * greatest));
}
