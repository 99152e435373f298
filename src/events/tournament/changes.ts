// The steps that changes are made of. They check nothing: `apply.ts` does, before it calls them.
import { at } from '../../core/lists.ts';
import { nextRounds, withWalkovers } from './draw.ts';
import {
  DEFAULT_SETTINGS,
  isSameMeeting,
  NO_EXTRAS,
  type Fixture,
  type Round,
  type Tournament,
} from './model.ts';
import { reversed, type Outcome } from './outcome.ts';
import { DEFAULT_REGULATION } from './regulation.ts';
import { splitIntoGroups } from './round-robin.ts';

/** The order of the pairs is their seeding. */
export type SetUp = Pick<Tournament, 'name' | 'seed' | 'pairs'> &
  Partial<Pick<Tournament, 'regulation' | 'settings' | 'prizes' | 'fees' | 'money' | 'schedule'>>;

export function groupsFor(
  count: number,
  { format, groupSize }: Pick<Tournament['settings'], 'format' | 'groupSize'>,
): number[][] {
  return splitIntoGroups(count, format === 'groups' ? groupSize : count);
}

/** With its first rounds drawn. */
export function newTournament(setUp: SetUp): Tournament {
  const { pairs, settings = DEFAULT_SETTINGS, regulation = DEFAULT_REGULATION } = setUp;
  const groups = groupsFor(pairs.length, settings);
  return drawNext({ ...NO_EXTRAS, ...setUp, regulation, settings, groups, rounds: [] });
}

/** Enters, corrects or clears a result. Later rounds stay as drawn; see `firstStaleRound`. */
export function withOutcome(
  tournament: Tournament,
  round: number,
  index: number,
  outcome: Outcome | undefined,
): Tournament {
  const { stage, fixtures } = at(tournament.rounds, round);
  return {
    ...tournament,
    rounds: tournament.rounds.with(round, {
      stage,
      fixtures: fixtures.with(index, { ...unplayed(at(fixtures, index)), ...(outcome && { outcome }) }),
    }),
  };
}

export function unplayed({ outcome: _outcome, ...fixture }: Fixture): Fixture {
  return fixture;
}

function isAbsent({ a, b, outcome }: Fixture, pair: number): boolean {
  return (a === pair && outcome?.score[0] === null) || (b === pair && outcome?.score[1] === null);
}

function settleWithdrawals(tournament: Tournament): Tournament {
  return { ...tournament, rounds: tournament.rounds.map((round) => withWalkovers(tournament, round)) };
}

/** The pair's results stand, its open matches become walkovers, and it is drawn no more. */
export function withdraw(tournament: Tournament, pair: number): Tournament {
  const { rounds, withdrawals } = tournament;
  const missed = [...rounds.keys()].filter((round) =>
    at(rounds, round).fixtures.some((fixture) => isAbsent(fixture, pair)),
  );
  return settleWithdrawals({
    ...tournament,
    withdrawals: [...withdrawals, { pair, after: rounds.length, missed }],
  });
}

/** Lets the pair be drawn again, and reopens the matches that it lost by withdrawing. Later rounds stay as drawn. */
export function reinstate(tournament: Tournament, pair: number): Tournament {
  const { rounds, withdrawals } = tournament;
  const { missed } = withdrawals.find((withdrawal) => withdrawal.pair === pair) ?? {};
  const lastPlayed = rounds.findLastIndex(({ fixtures }) =>
    fixtures.some(
      (fixture) => (fixture.a === pair || fixture.b === pair) && fixture.outcome && !isAbsent(fixture, pair),
    ),
  );
  const stays = (round: number): boolean => missed?.includes(round) ?? round < lastPlayed;
  return settleWithdrawals({
    ...tournament,
    withdrawals: withdrawals.filter((withdrawal) => withdrawal.pair !== pair),
    rounds: rounds.map(({ stage, fixtures }, round) => ({
      stage,
      fixtures: fixtures.map((fixture) =>
        isAbsent(fixture, pair) && !stays(round) ? unplayed(fixture) : fixture,
      ),
    })),
  });
}

export function before(tournament: Tournament, round: number): Tournament {
  return { ...tournament, rounds: tournament.rounds.slice(0, round) };
}

function withResultsOf(old: Round | undefined, fresh: Round): Round {
  const keep = (fixture: Fixture): Fixture => {
    const same =
      old?.stage === fresh.stage ? old.fixtures.find((drawn) => isSameMeeting(drawn, fixture)) : undefined;
    if (same?.outcome === undefined || same.forThird !== fixture.forThird) return fixture;
    return { ...fixture, outcome: same.a === fixture.a ? same.outcome : reversed(same.outcome) };
  };
  return { ...fresh, fixtures: fresh.fixtures.map(keep) };
}

/**
 * Puts other rounds in place of those from `from` on, keeping the result of every match that stays in its round.
 * Whoever has withdrawn is out of all the new ones.
 */
export function withRounds(tournament: Tournament, from: number, fresh: readonly Round[]): Tournament {
  const { rounds, withdrawals } = tournament;
  const kept = {
    ...before(tournament, from),
    withdrawals: withdrawals.map((withdrawal) => ({
      ...withdrawal,
      after: Math.min(withdrawal.after, from),
    })),
  };
  const drawn = fresh.map((round, index) => withWalkovers(kept, withResultsOf(rounds[from + index], round)));
  return { ...kept, rounds: [...kept.rounds, ...drawn] };
}

export function drawNext(tournament: Tournament): Tournament {
  return withRounds(tournament, tournament.rounds.length, nextRounds(tournament));
}

export function countResults({ rounds }: Tournament): number {
  return rounds.flatMap(({ fixtures }) => fixtures).filter(({ outcome }) => outcome !== undefined).length;
}
