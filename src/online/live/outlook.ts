// What one pair needs to know now, out of the feed that everybody is sent.
import type { Board, BoardRound } from '../../events/tournament/board.ts';
import { bracketOf, byesOf, pairsIn, winnerOf } from '../../events/tournament/model.ts';
import { reversed, type Outcome } from '../../events/tournament/outcome.ts';
import type { Feed } from './feed.ts';
import { isIn, type Pairing, type Report } from './pairings.ts';

export interface Outlook {
  readonly reports: readonly Report[];
  /** Its next match, and then any that it still owes from earlier rounds. */
  readonly matches: readonly Pairing[];
  /** The round that it sits out: the one being played or, once its own match is over, the next. */
  readonly rest: BoardRound | undefined;
  /** What is left, when there is nothing to play or to answer. */
  readonly idle: 'withdrawn' | 'finished' | 'awaiting-draw' | undefined;
}

function mayBeDrawn({ settings, knockout, round }: Board, pair: number): boolean {
  const last = knockout.at(-1);
  if (last === undefined)
    return (
      settings.format === 'groups' || (settings.format === 'swiss' && round.index + 1 < settings.swissRounds)
    );
  const bracket = bracketOf(last);
  const own = bracket.find((fixture) => pairsIn([fixture]).includes(pair));
  if (own === undefined || bracket.length === 1) return false;
  return winnerOf(own) === pair || (settings.thirdPlace && bracket.length === 2);
}

function idleOf(board: Board, pair: number): Outlook['idle'] {
  if (board.withdrawn.includes(pair)) return 'withdrawn';
  return board.placings === undefined && mayBeDrawn(board, pair) ? 'awaiting-draw' : 'finished';
}

export function outlookOf(feed: Feed, pair: number): Outlook {
  const { board } = feed;
  const reports = feed.reports.filter((report) => isIn(report, pair));
  const open = feed.upcoming.filter((match) => isIn(match, pair));
  const matches = [
    ...open.filter(({ round }) => round >= board.round.index).slice(0, 1),
    ...open.filter(({ round }) => round < board.round.index),
  ];
  const isPlaying = matches[0]?.round === board.round.index;
  const ahead = board.placings || isPlaying ? [] : [board.round, board.next];
  return {
    reports,
    matches,
    rest: ahead.find((round) => round && byesOf(round).includes(pair)),
    idle: reports.length + matches.length === 0 ? idleOf(board, pair) : undefined,
  };
}

/** An outcome of the match, from the side of one of its pairs. */
export function seenBy(pair: number, { a }: Pick<Pairing, 'a'>, outcome: Outcome): Outcome {
  return a === pair ? outcome : reversed(outcome);
}
