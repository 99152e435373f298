// What is played next. The draw depends only on the rounds before it, so it can be redone after a correction.
import { shuffled } from '../../core/draws.ts';
import { times } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { keepGroupsApart, openBracket, pairUp } from './knockout.ts';
import { isDone, isMatch, winnerOf, type Fixture, type Round, type Tournament } from './model.ts';
import { leagueRounds, splitIntoGroups } from './round-robin.ts';
import { rankPairs, type Standing } from './standings.ts';
import { swissFixtures } from './swiss.ts';

export function groupsOf({ pairs, settings }: Tournament): number[][] {
  return splitIntoGroups(pairs.length, settings.format === 'groups' ? settings.groupSize : pairs.length);
}

/** One table for each group. A plain knockout has none. */
export function standingsOf(tournament: Tournament): Standing[][] {
  const { rounds, settings } = tournament;
  if (settings.format === 'knockout') return [];
  const fixtures = rounds.flatMap((round) => (round.stage === 'league' ? round.fixtures : []));
  // In a round robin everyone rests alike, so only a Swiss bye scores.
  const counted = settings.format === 'swiss' ? fixtures : fixtures.filter(isMatch);
  return groupsOf(tournament).map((group) => rankPairs(group, counted, settings));
}

/** Whether the pair had left by the time that the next round was due. */
export function hasLeft({ withdrawals, rounds }: Tournament, pair: number | null): boolean {
  return withdrawals.some((withdrawal) => withdrawal.pair === pair && withdrawal.after <= rounds.length);
}

/** A match not yet played goes to the side that is still there. */
export function withWalkovers(tournament: Tournament, round: Round): Round {
  const settle = (fixture: Fixture): Fixture => {
    const [isAOut, isBOut] = [hasLeft(tournament, fixture.a), hasLeft(tournament, fixture.b)];
    const isForfeit = isMatch(fixture) && fixture.outcome === undefined && (isAOut || isBOut);
    return isForfeit ? { ...fixture, outcome: [isAOut ? null : 0, isBOut ? null : 0] } : fixture;
  };
  return { ...round, fixtures: round.fixtures.map(settle) };
}

/** The group winners, then the runners-up, and so on. */
function qualifiers(tournament: Tournament): number[] {
  const tables = standingsOf(tournament).map((table) =>
    table.filter(({ pair }) => !hasLeft(tournament, pair)),
  );
  return times(tournament.settings.advance, (place) =>
    tables.flatMap((table) => table[place]?.pair ?? []),
  ).flat();
}

function nextKnockout(tournament: Tournament, last: Round | undefined): Fixture[] {
  const { settings, seed, rounds, pairs } = tournament;
  if (last === undefined) return openBracket([...pairs.keys()].filter((pair) => !hasLeft(tournament, pair)));
  if (last.stage === 'league')
    return keepGroupsApart(openBracket(qualifiers(tournament)), groupsOf(tournament));
  const winners = last.fixtures.map((fixture) => winnerOf(fixture) ?? null);
  if (winners.length === 1) return [];
  return pairUp(settings.redraw ? shuffled(seededRandom(`${seed} ${rounds.length}`), winners) : winners);
}

function nextSwiss(tournament: Tournament): Fixture[] {
  const { rounds, settings, pairs } = tournament;
  const present = standingsOf(tournament)
    .flat()
    .filter(({ pair }) => !hasLeft(tournament, pair));
  const isOver =
    rounds.length >= Math.min(settings.swissRounds, pairs.length - 1 + (pairs.length % 2)) ||
    present.length < 2;
  return isOver
    ? []
    : swissFixtures(
        present,
        rounds.flatMap(({ fixtures }) => fixtures),
      );
}

/** The rounds that follow: all of a league at once, else one. None while a result is missing, or at the end. */
export function nextRounds(tournament: Tournament): Round[] {
  const { rounds, settings } = tournament;
  const { format } = settings;
  if (!rounds.every(isDone) || (format === 'round-robin' && rounds.length > 0)) return [];
  if (rounds.length === 0 && (format === 'round-robin' || format === 'groups'))
    return leagueRounds(groupsOf(tournament));
  const round: Round =
    format === 'swiss'
      ? { stage: 'league', fixtures: nextSwiss(tournament) }
      : { stage: 'knockout', fixtures: nextKnockout(tournament, rounds.at(-1)) };
  return round.fixtures.length === 0 ? [] : [withWalkovers(tournament, round)];
}

export function drawNext(tournament: Tournament): Tournament {
  return { ...tournament, rounds: [...tournament.rounds, ...nextRounds(tournament)] };
}

/** Undefined until the end. Several pairs if nothing separates them, and none if both finalists stayed away. */
export function championsOf(tournament: Tournament): number[] | undefined {
  const last = tournament.rounds.at(-1);
  if (last === undefined || !tournament.rounds.every(isDone) || nextRounds(tournament).length > 0)
    return undefined;
  if (last.stage === 'knockout') return last.fixtures.flatMap((fixture) => winnerOf(fixture) ?? []);
  return standingsOf(tournament)
    .flat()
    .flatMap(({ pair, rank }) => (rank === 1 ? [pair] : []));
}
