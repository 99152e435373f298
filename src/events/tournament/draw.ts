// What is played next. The draw depends only on the rounds before it, so it can be redone after a correction.
import { shuffled } from '../../core/draws.ts';
import { sum, times } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { bracketAfterGroups, openBracket, pairUp } from './knockout.ts';
import {
  bracketOf,
  isDone,
  isMatch,
  isSameMeeting,
  pairsIn,
  winnerOf,
  type Fixture,
  type Match,
  type Round,
  type Tournament,
} from './model.ts';
import { recordsOf } from './records.ts';
import { leagueRounds, withReturnLeg } from './round-robin.ts';
import { rankByRecord, rankPairs, sharedRanks, type Standing } from './standings.ts';
import { swissFixtures } from './swiss.ts';

/** What the tables count. In a round robin everyone rests alike, so only a Swiss bye scores. */
export function leagueFixtures({ rounds, settings }: Tournament): Fixture[] {
  // Over thousands of fixtures, `flatMap` takes many times as long.
  const fixtures: Fixture[] = [];
  const countsByes = settings.format === 'swiss';
  for (const round of rounds.filter(({ stage }) => stage === 'league'))
    for (const fixture of round.fixtures) if (countsByes || isMatch(fixture)) fixtures.push(fixture);
  return fixtures;
}

/** One table for each group. A plain knockout has none. */
export function standingsOf(tournament: Tournament): Standing[][] {
  if (tournament.settings.format === 'knockout') return [];
  const fixtures = leagueFixtures(tournament);
  return tournament.groups.map((group) => rankPairs(group, fixtures, tournament));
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
    return isForfeit ? { ...fixture, outcome: { score: [isAOut ? null : 0, isBOut ? null : 0] } } : fixture;
  };
  return { ...round, fixtures: round.fixtures.map(settle) };
}

function tablesOfThosePresent(tournament: Tournament): Standing[][] {
  return standingsOf(tournament).map((table) => table.filter(({ pair }) => !hasLeft(tournament, pair)));
}

/** The group winners by their record, then the runners-up by theirs, and so on. */
function seedsOf(tournament: Tournament): number[] {
  const { regulation, penalties, settings } = tournament;
  const [tables, fixtures] = [tablesOfThosePresent(tournament), leagueFixtures(tournament)];
  return times(settings.advance, (place) => tables.flatMap((table) => table[place]?.pair ?? []))
    .flatMap((pairs) => rankByRecord(recordsOf(pairs, fixtures, regulation, penalties), tournament))
    .map(({ pair }) => pair);
}

/** Who has gone through from the groups, or would as things stand. */
export function qualifiersOf(tournament: Tournament): number[] {
  if (tournament.settings.format !== 'groups') return [];
  const opening = tournament.rounds.find(({ stage }) => stage === 'knockout');
  return opening ? pairsIn(opening.fixtures) : seedsOf(tournament);
}

/** The sets of pairs whose play-off the knockout's draw waits for: those level for a place that goes through. */
export function playOffsBeforeDraw(tournament: Tournament): number[][] {
  const { settings, regulation, rounds } = tournament;
  const isDue =
    settings.format === 'groups' && rounds.every((round) => round.stage === 'league' && isDone(round));
  if (!isDue || rounds.length === 0 || !regulation.ranking.includes('play-off')) return [];
  return tablesOfThosePresent(tournament).flatMap((table) =>
    sharedRanks(table)
      .filter((level) => level.some((row) => table.indexOf(row) < settings.advance))
      .map((level) => level.map(({ pair }) => pair)),
  );
}

function matchForThird(tournament: Tournament, semiFinals: readonly Fixture[]): Fixture[] {
  const beaten = semiFinals
    .filter((fixture) => winnerOf(fixture) !== null)
    .flatMap((fixture) => pairsIn([fixture]).filter((pair) => pair !== winnerOf(fixture)));
  const [a, b] = beaten.filter((pair) => !hasLeft(tournament, pair));
  return a === undefined || b === undefined ? [] : [{ a, b, forThird: true }];
}

function nextKnockout(tournament: Tournament, last: Round | undefined): Fixture[] {
  const { settings, seed, rounds, pairs, groups } = tournament;
  if (last === undefined) return openBracket([...pairs.keys()].filter((pair) => !hasLeft(tournament, pair)));
  if (last.stage === 'league') return bracketAfterGroups(seedsOf(tournament), groups);
  const winners = bracketOf(last).map((fixture) => winnerOf(fixture) ?? null);
  if (winners.length === 1) return [];
  return [
    ...pairUp(settings.redraw ? shuffled(seededRandom(`${seed} ${rounds.length}`), winners) : winners),
    ...(settings.thirdPlace && winners.length === 2 ? matchForThird(tournament, last.fixtures) : []),
  ];
}

/** No more than let everybody meet. */
function swissLength({ settings, pairs }: Tournament): number {
  return Math.min(settings.swissRounds, pairs.length - 1 + (pairs.length % 2));
}

/** A round still to come, or one that is drawn. A knockout round is named by its `matches`, byes included. */
export interface PlannedRound {
  readonly stage: Round['stage'];
  readonly matches: number;
}

/** Every round of the event, drawn or not. */
export function plannedRounds(tournament: Tournament): PlannedRound[] {
  const { rounds, settings, groups } = tournament;
  const planned = rounds.map((round) => ({ stage: round.stage, matches: bracketOf(round).length }));
  const present = groups.map((group) => group.filter((pair) => !hasLeft(tournament, pair)).length);
  if (settings.format === 'round-robin') return planned;
  if (settings.format === 'swiss') {
    const left = sum(present) < 2 ? 0 : Math.max(0, swissLength(tournament) - rounds.length);
    return [
      ...planned,
      ...times(left, () => ({ stage: 'league' as const, matches: Math.ceil(sum(present) / 2) })),
    ];
  }
  const last = planned.at(-1);
  const through = sum(
    present.map((size) => (settings.format === 'groups' ? Math.min(size, settings.advance) : size)),
  );
  const left = Math.ceil(Math.log2(last?.stage === 'knockout' ? last.matches : Math.max(2, through)));
  return [
    ...planned,
    ...times(left, (round) => ({ stage: 'knockout' as const, matches: 2 ** (left - 1 - round) })),
  ];
}

/** Whether every round has been drawn and played. */
export function isOver(tournament: Tournament): boolean {
  const { rounds } = tournament;
  return rounds.length > 0 && rounds.every(isDone) && plannedRounds(tournament).length === rounds.length;
}

function nextSwiss(tournament: Tournament): Fixture[] {
  const { rounds } = tournament;
  return swissFixtures(
    tablesOfThosePresent(tournament).flat(),
    rounds.flatMap(({ fixtures }) => fixtures),
    swissLength(tournament) - rounds.length - 1,
  );
}

/** The rounds that follow: all of a league at once, else one. None while a result is missing, or at the end. */
export function nextRounds(tournament: Tournament): Round[] {
  const { rounds, settings, groups } = tournament;
  const { format } = settings;
  if (!rounds.every(isDone) || isOver(tournament)) return [];
  if (rounds.length === 0 && (format === 'round-robin' || format === 'groups'))
    return withReturnLeg(leagueRounds(groups), settings);
  const round: Round =
    format === 'swiss'
      ? { stage: 'league', fixtures: nextSwiss(tournament) }
      : { stage: 'knockout', fixtures: nextKnockout(tournament, rounds.at(-1)) };
  return round.fixtures.length === 0 ? [] : [round];
}

/** The matches of a Swiss round whose pairs have met before, which happens only where nothing else was left. */
export function rematchesIn({ rounds, settings }: Tournament, round: number): Match[] {
  if (settings.format !== 'swiss') return [];
  const earlier = rounds.slice(0, round).flatMap(({ fixtures }) => fixtures);
  return (rounds[round]?.fixtures ?? [])
    .filter(isMatch)
    .filter((match) => earlier.some((fixture) => isSameMeeting(fixture, match)));
}

/** Undefined until the end. Several pairs if nothing separates them, and none if both finalists stayed away. */
export function championsOf(tournament: Tournament): number[] | undefined {
  const last = tournament.rounds.at(-1);
  if (last === undefined || !isOver(tournament)) return undefined;
  if (last.stage === 'knockout') return bracketOf(last).flatMap((fixture) => winnerOf(fixture) ?? []);
  return standingsOf(tournament)
    .flat()
    .flatMap(({ pair, rank }) => (rank === 1 ? [pair] : []));
}
