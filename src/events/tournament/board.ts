// What a hall sees of a tournament. It holds no past league round, so it does not grow as the event goes on.
import { at } from '../../core/lists.ts';
import { championsOf, hasLeft, qualifiersOf, rematchesIn, standingsOf } from './draw.ts';
import { finalRanking, type Placing } from './final-ranking.ts';
import { isDone, isMatch, type Penalty, type Round, type Settings, type Tournament } from './model.ts';
import { isWalkover } from './outcome.ts';
import type { Regulation } from './regulation.ts';
import type { Standing } from './standings.ts';

export interface BoardRound extends Round {
  readonly index: number;
  /** As in `Schedule`. */
  readonly startsAt?: string | undefined;
  /** The places among `fixtures` of the pairs that a Swiss had to seat together again. */
  readonly rematches: readonly number[];
}

export interface Board {
  readonly name: string;
  /** By the pair's number. */
  readonly names: readonly string[];
  readonly regulation: Regulation;
  readonly settings: Settings;
  readonly withdrawn: readonly number[];
  readonly penalties: readonly Penalty[];
  /** One for each group. */
  readonly tables: readonly (readonly Standing[])[];
  /** Who has gone through from the groups or, while there is no `knockout`, who would as things stand. */
  readonly qualified: readonly number[];
  /** The one being played. */
  readonly round: BoardRound;
  /** The one after it, once it is known and some tables have finished. */
  readonly next?: BoardRound | undefined;
  readonly knockout: readonly BoardRound[];
  /** Both are missing until the end. */
  readonly champions?: readonly number[] | undefined;
  readonly placings?: readonly Placing[] | undefined;
}

function hasBegun(round: Round | undefined): boolean {
  return round?.fixtures.some(({ outcome }) => outcome && !isWalkover(outcome)) ?? false;
}

/** The first round with a result missing, or else the last. A postponed match does not hold a season back. */
export function currentRound({ rounds }: Pick<Tournament, 'rounds'>): number {
  const open = rounds.findIndex((round, index) => {
    if (isDone(round)) return false;
    const matches = round.fixtures.filter(isMatch);
    const isMostlyPlayed = 2 * matches.filter(({ outcome }) => outcome).length >= matches.length;
    return !(isMostlyPlayed && hasBegun(rounds[index + 1]));
  });
  const postponed = rounds.findIndex((round) => !isDone(round));
  return [open, postponed].find((index) => index !== -1) ?? rounds.length - 1;
}

export function boardRoundOf(tournament: Tournament, index: number): BoardRound {
  const round = at(tournament.rounds, index);
  return {
    ...round,
    index,
    startsAt: tournament.schedule.dates[index] ?? undefined,
    rematches: rematchesIn(tournament, index).map((match) => round.fixtures.indexOf(match)),
  };
}

export function boardOf(tournament: Tournament): Board {
  const { name, pairs, regulation, settings, penalties, rounds } = tournament;
  const round = boardRoundOf(tournament, currentRound(tournament));
  const after = rounds[round.index + 1];
  const tables = standingsOf(tournament);
  const hasPlayed = (pair: number): boolean =>
    tables.some((table) => table.some((row) => row.pair === pair) && table.some(({ played }) => played > 0));
  return {
    name,
    names: pairs.map((pair) => pair.name),
    regulation,
    settings,
    withdrawn: [...pairs.keys()].filter((pair) => hasLeft(tournament, pair)),
    penalties,
    tables,
    qualified: qualifiersOf(tournament).filter(hasPlayed),
    round,
    next: after && !isDone(after) && hasBegun(round) ? boardRoundOf(tournament, round.index + 1) : undefined,
    knockout: rounds.flatMap(({ stage }, index) =>
      stage === 'knockout' ? [boardRoundOf(tournament, index)] : [],
    ),
    champions: championsOf(tournament),
    placings: finalRanking(tournament),
  };
}
