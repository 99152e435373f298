import { requireWhole } from '../../core/checks.ts';
import { TOTAL_POINTS } from './cards.ts';

export const BANDEIRA_GAMES = 4;

/** The games that a pair's points win, before any bandeira: none up to 60, one up to 90, then two. */
export function gamesForPoints(points: number): 0 | 1 | 2 {
  requireWhole('points', points, { min: 0, max: TOTAL_POINTS });
  if (points > 90) return 2;
  return points > 60 ? 1 : 0;
}
