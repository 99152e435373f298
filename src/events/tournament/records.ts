// What each pair's matches add up to.
import { sum } from '../../core/lists.ts';
import { isMatch, type Fixture, type Penalty } from './model.ts';
import { isDraw, isWalkover, leaderOf, reversed, type Outcome, type Side } from './outcome.ts';
import { walkoverScore, type Regulation } from './regulation.ts';

export interface Totals {
  readonly played: number;
  /** Table points. */
  readonly points: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly sets: number;
  readonly setsLost: number;
  /** Games, or card points in a match of deals. */
  readonly scored: number;
  readonly conceded: number;
  /** The most scored in one match. */
  readonly best: number;
}

/** One match, as one side saw it. */
export interface Meeting extends Omit<Totals, 'played' | 'best'> {
  readonly opponent: number | null;
}

export interface PairRecord {
  readonly pair: number;
  readonly meetings: readonly Meeting[];
  /** After its penalties. */
  readonly totals: Totals;
}

/** The score and the sets for which an outcome counts. */
function figuresOf(outcome: Outcome, regulation: Regulation): Outcome {
  if (!isWalkover(outcome)) return outcome;
  const { match } = regulation;
  const leader = leaderOf(outcome);
  if (leader === null) return { score: [0, 0] };
  const win: Outcome = {
    score: walkoverScore(regulation),
    sets: [match.kind === 'sets' ? match.sets : 0, 0],
  };
  return leader === 1 ? reversed(win) : win;
}

function meetingOf(outcome: Outcome, side: Side, opponent: number | null, regulation: Regulation): Meeting {
  const { win, draw, loss, noShow } = regulation.points;
  const { score, sets } = figuresOf(outcome, regulation);
  const won = Number(leaderOf(outcome) === side);
  const drawn = Number(isDraw(outcome));
  const lost = 1 - won - drawn;
  return {
    opponent,
    points: won * win + drawn * draw + lost * (outcome.score[side] === null ? noShow : loss),
    won,
    drawn,
    lost,
    sets: sets?.[side] ?? 0,
    setsLost: sets?.[1 - side] ?? 0,
    scored: score[side] ?? 0,
    conceded: score[1 - side] ?? 0,
  };
}

export function totalsOf(meetings: readonly Meeting[], penalties: readonly Penalty[] = []): Totals {
  const totals = {
    played: meetings.length,
    points: 0 - sum(penalties.map(({ points }) => points)),
    won: 0,
    drawn: 0,
    lost: 0,
    sets: 0,
    setsLost: 0,
    scored: 0 - sum(penalties.map(({ scored }) => scored)),
    conceded: 0,
    best: 0,
  };
  for (const meeting of meetings) {
    totals.points += meeting.points;
    totals.won += meeting.won;
    totals.drawn += meeting.drawn;
    totals.lost += meeting.lost;
    totals.sets += meeting.sets;
    totals.setsLost += meeting.setsLost;
    totals.scored += meeting.scored;
    totals.conceded += meeting.conceded;
    totals.best = Math.max(totals.best, meeting.scored);
  }
  return totals;
}

/** Every fixture given counts, so a bye among them is won as a walkover is. */
export function recordsOf(
  pairs: readonly number[],
  fixtures: readonly Fixture[],
  regulation: Regulation,
  penalties: readonly Penalty[] = [],
): PairRecord[] {
  const meetings = new Map<number | null, Meeting[]>(pairs.map((pair) => [pair, []]));
  for (const fixture of fixtures) {
    const { a, b } = fixture;
    const outcome = isMatch(fixture) ? fixture.outcome : { score: [a, b] as const };
    if (outcome === undefined) continue;
    meetings.get(a)?.push(meetingOf(outcome, 0, b, regulation));
    meetings.get(b)?.push(meetingOf(outcome, 1, a, regulation));
  }
  return pairs.map((pair) => {
    const own = meetings.get(pair) ?? [];
    const totals = totalsOf(
      own,
      penalties.filter((penalty) => penalty.pair === pair),
    );
    return { pair, meetings: own, totals };
  });
}
