// How a match of any kind ended, and whether it can have ended so.
import type { Range } from '../../core/checks.ts';
import { TOTAL_POINTS } from '../../games/sueca/rules/cards.ts';
import { BANDEIRA_GAMES } from '../../games/sueca/rules/worth.ts';
import type { Regulation } from './regulation.ts';

export const GAMES: Range = { min: 0, max: 999 };
/** Games or card points. */
export const SCORE: Range = { min: 0, max: 9999 };

export type Side = 0 | 1;

export interface Outcome {
  /** Each side's games, those of all its sets, or its card points. Null for a side that did not turn up. */
  readonly score: readonly [number | null, number | null];
  /** In a match of sets that was played. */
  readonly sets?: readonly [number, number] | undefined;
  /** Who won the play-off of a drawn knockout match. */
  readonly playOff?: Side | undefined;
}

/** Why a match cannot have ended so. */
export type OutcomeProblem = 'no-winner' | 'needs-sets' | 'has-sets' | 'wrong-total' | 'needless-play-off';

/** Why a result that can be counted may be a slip. */
export type OutcomeDoubt = 'far-past-target' | 'past-target' | 'unfinished' | 'games-against-sets';

export function isWalkover({ score }: Outcome): boolean {
  return score.includes(null);
}

/** The side with the better figures, before any play-off. Null for a draw, and where neither came. */
export function leaderOf(outcome: Outcome): Side | null {
  const [a, b] = isWalkover(outcome) ? outcome.score : (outcome.sets ?? outcome.score);
  if (a === b) return null;
  return (a ?? -1) > (b ?? -1) ? 0 : 1;
}

export function isDraw(outcome: Outcome): boolean {
  return !isWalkover(outcome) && leaderOf(outcome) === null;
}

/** As the other side would write it. */
export function reversed({ score, sets, playOff }: Outcome): Outcome {
  return {
    score: [score[1], score[0]],
    ...(sets && { sets: [sets[1], sets[0]] }),
    ...(playOff !== undefined && { playOff: playOff === 0 ? 1 : 0 }),
  };
}

/** The same for outcomes that count the same. What was written beside a walkover does not count. */
export function outcomeKey(outcome: Outcome | undefined): string {
  if (outcome === undefined) return '';
  const { score, sets, playOff } = outcome;
  return isWalkover(outcome) ? score.map((own) => own === null).join() : [score, sets, playOff].join(' ');
}

export function isSameOutcome(one: Outcome | undefined, other: Outcome | undefined): boolean {
  return outcomeKey(one) === outcomeKey(other);
}

export function problemOf(outcome: Outcome, { match }: Regulation): OutcomeProblem | undefined {
  if (outcome.playOff !== undefined && !isDraw(outcome)) return 'needless-play-off';
  const [a, b] = outcome.score;
  if (a === null || b === null) return undefined;
  if (match.kind === 'sets' && outcome.sets === undefined) return 'needs-sets';
  if (match.kind !== 'sets' && outcome.sets !== undefined) return 'has-sets';
  if (match.kind === 'deals') return a + b === TOTAL_POINTS * match.deals ? undefined : 'wrong-total';
  return isDraw(outcome) ? 'no-winner' : undefined;
}

/** Past this, a score is likely two digits where one was meant. */
export function farPast(target: number): number {
  return 2 * target + 2;
}

/** The most games with which a pair ends a race to `target`, allowing for one tied deal before the last. */
function mostGames(target: number, { revoke, deal }: Regulation): number {
  const best = Math.max(BANDEIRA_GAMES, revoke?.games ?? 0);
  return target - 1 + { nobody: best, 'one-more': best + 1, double: 2 * best }[deal?.tie ?? 'one-more'];
}

/** For an outcome that has no problem. A match may be cut short by the clock, so none of these refuses it. */
export function doubtOf(outcome: Outcome, regulation: Regulation): OutcomeDoubt | undefined {
  const { match } = regulation;
  const [a, b] = outcome.score;
  if (a === null || b === null || match.kind === 'deals') return undefined;
  const { target } = match;
  const most = mostGames(target, regulation);
  const far = Math.max(most, farPast(target));
  if (match.kind === 'games') {
    if (Math.max(a, b) > far) return 'far-past-target';
    if (Math.max(a, b) > most || Math.min(a, b) >= target) return 'past-target';
    return Math.max(a, b) < target ? 'unfinished' : undefined;
  }
  const [first, second] = outcome.sets ?? [0, 0];
  if (Math.max(first, second) > match.sets || Math.max(a, b) > far * (first + second))
    return 'far-past-target';
  if (Math.max(first, second) < match.sets) return 'unfinished';
  const fits = (games: number, won: number, lost: number): boolean =>
    games >= won * target && games <= won * most + lost * (target - 1);
  return fits(a, first, second) && fits(b, second, first) ? undefined : 'games-against-sets';
}
