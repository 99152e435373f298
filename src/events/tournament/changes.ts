// What an organiser does to a tournament.
import { at } from '../../core/lists.ts';
import { drawNext, nextRounds, withWalkovers } from './draw.ts';
import { isDraw, type Fixture, type Outcome, type Round, type Settings, type Tournament } from './model.ts';

export function newTournament(
  name: string,
  pairs: readonly string[],
  settings: Settings,
  seed: string,
): Tournament {
  return drawNext({ name, pairs, settings, seed, rounds: [], withdrawals: [] });
}

/** Enters, corrects or clears a result. Later rounds stay as drawn; see `firstStaleRound`. */
export function withOutcome(
  tournament: Tournament,
  round: number,
  index: number,
  outcome: Outcome | undefined,
): Tournament {
  if (outcome !== undefined && isDraw(outcome)) throw new RangeError('a match cannot be drawn');
  const { stage, fixtures } = at(tournament.rounds, round);
  const { a, b } = at(fixtures, index);
  return {
    ...tournament,
    rounds: tournament.rounds.with(round, {
      stage,
      fixtures: fixtures.with(index, { a, b, ...(outcome && { outcome }) }),
    }),
  };
}

function isAbsent({ a, b, outcome }: Fixture, pair: number): boolean {
  return (a === pair && outcome?.[0] === null) || (b === pair && outcome?.[1] === null);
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
        isAbsent(fixture, pair) && !stays(round) ? { a: fixture.a, b: fixture.b } : fixture,
      ),
    })),
  });
}

/** The first round whose results differ between two states of a tournament, or else its last. */
export function firstChangedRound(one: Tournament, other: Tournament): number {
  const results = ({ fixtures }: Round): string => fixtures.map(({ outcome }) => outcome?.join()).join(' ');
  const changed = one.rounds.findIndex((round, index) => results(round) !== results(at(other.rounds, index)));
  return changed === -1 ? one.rounds.length - 1 : changed;
}

function isSameMeeting(one: Fixture, other: Fixture): boolean {
  return (one.a === other.a && one.b === other.b) || (one.a === other.b && one.b === other.a);
}

function before(tournament: Tournament, round: number): Tournament {
  return { ...tournament, rounds: tournament.rounds.slice(0, round) };
}

/** The first round after `changed` that was drawn from results and would now come out otherwise. */
export function firstStaleRound(tournament: Tournament, changed: number): number | undefined {
  const stale = tournament.rounds.findIndex(({ stage, fixtures }, round) => {
    if (round <= changed || (stage === 'league' && tournament.settings.format !== 'swiss')) return false;
    const [fresh] = nextRounds(before(tournament, round));
    return !fresh?.fixtures.every((fixture) => fixtures.some((drawn) => isSameMeeting(drawn, fixture)));
  });
  return stale === -1 ? undefined : stale;
}

function withResultsOf(old: Round, fresh: Round): Round {
  return {
    ...fresh,
    fixtures: fresh.fixtures.map(
      (fixture) => old.fixtures.find((drawn) => drawn.outcome && isSameMeeting(drawn, fixture)) ?? fixture,
    ),
  };
}

/** Draws again from a round on, keeping the result of every match that comes out the same. */
export function redrawFrom(tournament: Tournament, round: number): Tournament {
  let redrawn = before(tournament, round);
  for (const old of tournament.rounds.slice(round)) {
    redrawn = {
      ...redrawn,
      rounds: [...redrawn.rounds, ...nextRounds(redrawn).map((fresh) => withResultsOf(old, fresh))],
    };
  }
  return {
    ...redrawn,
    withdrawals: redrawn.withdrawals.map((withdrawal) => ({
      ...withdrawal,
      after: Math.min(withdrawal.after, redrawn.rounds.length),
    })),
  };
}

export function countResults({ rounds }: Tournament): number {
  return rounds.flatMap(({ fixtures }) => fixtures).filter(({ outcome }) => outcome !== undefined).length;
}
