import { requireWhole } from '../../../core/checks.ts';
import { TOTAL_POINTS } from './cards.ts';
import type { Rules } from './rules.ts';
import { byPair, otherPair, type ByPair, type Pair } from './seats.ts';

export const BANDEIRA_GAMES = 4;

/** The games that a pair's points win, before any bandeira: none up to 60, one up to 90, then two. */
export function gamesForPoints(points: number): 0 | 1 | 2 {
  requireWhole('points', points, { min: 0, max: TOTAL_POINTS });
  if (points > 90) return 2;
  return points > 60 ? 1 : 0;
}

/** How a deal ended. */
export interface DealResult {
  /** The points of seats 0 and 2. */
  readonly points: number;
  /** Whether the pair with all 120 points also took all ten tricks. */
  readonly sweep?: boolean;
  /** The pair that revoked, which only happens with real cards. */
  readonly revoke?: Pair;
}

export function isBandeira({ points, sweep = false }: DealResult, rules: Rules): boolean {
  return (points === 0 || points === TOTAL_POINTS) && (sweep || rules.bandeira === 'points');
}

/** The games that each pair wins, after `ties` tied deals in a row. Both are 0 for another tie. */
export function gamesForDeal(result: DealResult, rules: Rules, ties = 0): ByPair<number> {
  const { points, revoke } = result;
  const winner = revoke === undefined ? Number(2 * points < TOTAL_POINTS) : otherPair(revoke);
  const played = isBandeira(result, rules)
    ? BANDEIRA_GAMES
    : gamesForPoints(Math.max(points, TOTAL_POINTS - points));
  const games = revoke === undefined ? played : (rules.revokeGames ?? BANDEIRA_GAMES);
  // Past a few doublings any target is reached; the cap keeps a long run of ties a finite number.
  const raised = { nobody: games, 'one-more': games + ties, double: games * 2 ** Math.min(ties, 30) }[
    rules.tie
  ];
  return byPair((pair) => (pair === winner && games > 0 ? raised : 0));
}
