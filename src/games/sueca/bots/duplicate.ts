// Duplicate play: each deal is played twice with the pairs swapped, so the luck of the cards cancels.
import { sum } from '../../../core/lists.ts';
import { TOTAL_POINTS, type Card } from '../rules/cards.ts';
import { playCard, resultOf, type Deal } from '../rules/deal.ts';
import type { Rules } from '../rules/rules.ts';
import { pairOf, type ByPair } from '../rules/seats.ts';
import { turnOf, viewOf, type View } from '../rules/view.ts';
import { gamesForDeal, type DealResult } from '../rules/worth.ts';

export type CardPlayer = (view: View) => Card | Promise<Card>;

/** Side A's mean over the two plays of a deal. */
export interface DuplicateResult {
  readonly points: number;
  readonly netGames: number;
}

async function playThrough(start: Deal, rules: Rules, players: ByPair<CardPlayer>): Promise<DealResult> {
  for (let deal = start; ;) {
    const result = resultOf(deal);
    if (result !== undefined) return result;
    const seat = turnOf(deal);
    deal = playCard(deal, await players[pairOf(seat)](viewOf(deal, seat, rules)));
  }
}

export async function playDuplicate(
  deal: Deal,
  rules: Rules,
  a: CardPlayer,
  b: CardPlayer,
): Promise<DuplicateResult> {
  const [first, second] = [await playThrough(deal, rules, [a, b]), await playThrough(deal, rules, [b, a])];
  const [firstGames, secondGames] = [gamesForDeal(first, rules), gamesForDeal(second, rules)];
  return {
    points: (first.points + TOTAL_POINTS - second.points) / 2,
    netGames: (firstGames[0] - firstGames[1] + secondGames[1] - secondGames[0]) / 2,
  };
}

export interface Interval {
  readonly mean: number;
  /** The 95% margin; null for a single value. */
  readonly margin: number | null;
}

/** Student's t at 97.5%: exact for the first few degrees of freedom, then a fit within 1%. */
function studentT(freedom: number): number {
  return [12.706, 4.303, 3.182, 2.776][freedom - 1] ?? 1.96 + 2.4 / freedom + 3 / (freedom * freedom);
}

export function intervalOf(values: readonly number[]): Interval {
  const mean = sum(values) / values.length;
  const freedom = values.length - 1;
  const variance = sum(values.map((value) => (value - mean) ** 2)) / freedom;
  return { mean, margin: freedom === 0 ? null : studentT(freedom) * Math.sqrt(variance / values.length) };
}
