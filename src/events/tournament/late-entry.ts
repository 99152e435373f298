// A pair that joins after the draw. Nothing that has been played is moved.
import { at } from '../../core/lists.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import type { Action, Refusal } from './actions.ts';
import { applyActions } from './apply.ts';
import { before, withRounds } from './changes.ts';
import { hasLeft, nextRounds } from './draw.ts';
import { cheapestMatching, couplesAmong, without, type Couple } from './matching.ts';
import {
  byesOf,
  isMatch,
  pairsIn,
  type Entrant,
  type Fixture,
  type Round,
  type Tournament,
} from './model.ts';
import { drawOf } from './redraw.ts';
import { leagueRounds, withReturnLeg } from './round-robin.ts';

/** The walkovers of a pair that has withdrawn do not begin a round. */
function hasBegun(tournament: Tournament, fixtures: readonly Fixture[]): boolean {
  return fixtures.some(({ a, b, outcome }) => outcome && !hasLeft(tournament, a) && !hasLeft(tournament, b));
}

/** The newcomer meets the pair that was to rest. */
function againstBye(fixtures: readonly Fixture[], resting: number | undefined, pair: number): Fixture[] {
  const seats = (fixture: Fixture): boolean => !isMatch(fixture) && (fixture.a ?? fixture.b) === resting;
  return fixtures.map((fixture) => (seats(fixture) ? { a: fixture.a ?? fixture.b, b: pair } : fixture));
}

/** Rounds in which all of a group's remaining matches are played, those who have most to play first. */
function catchUp(group: readonly number[], played: readonly Fixture[]): Fixture[][] {
  const met = new Set(played.flatMap(({ a, b }) => [`${a} ${b}`, `${b} ${a}`]));
  const rounds: Fixture[][] = [];
  let left = couplesAmong(group.toSorted((a, b) => a - b)).filter((couple) => !met.has(couple.join(' ')));
  while (left.length > 0) {
    const owed = new Map<number, number>();
    for (const pair of left.flat()) owed.set(pair, (owed.get(pair) ?? 0) + 1);
    const round: Couple[] = cheapestMatching(left, ([a, b]) => -(owed.get(a) ?? 0) - (owed.get(b) ?? 0));
    const resting = group.filter((pair) => !round.flat().includes(pair));
    rounds.push([...round.map(([a, b]) => ({ a, b })), ...resting.map((a) => ({ a, b: null }))]);
    left = without(left, round);
  }
  return rounds;
}

/** The group's own fixtures, round by round, with the newcomer in them. */
function groupWith(tournament: Tournament, group: readonly number[], own: readonly Fixture[][]): Fixture[][] {
  const pair = at(group, group.length - 1);
  const begun = own.findLastIndex((fixtures) => hasBegun(tournament, fixtures)) + 1;
  if (begun === 0) return leagueRounds([group]).map(({ fixtures }) => [...fixtures]);
  // Each pair that rested, or is to rest, meets the newcomer in that round instead.
  const waiting = new Set(group);
  const filled = own.map((fixtures) => {
    const isFree = (resting: number): boolean => waiting.delete(resting);
    return againstBye(fixtures, byesOf({ stage: 'league', fixtures }).find(isFree), pair);
  });
  if (waiting.size === 1) return filled;
  const kept = filled.slice(0, begun);
  return [...kept, ...catchUp(group, kept.flat())];
}

function leagueWith(tournament: Tournament, group: readonly number[]): Round[] {
  const isOwn = (fixture: Fixture): boolean => pairsIn([fixture]).some((pair) => group.includes(pair));
  const own = groupWith(
    tournament,
    group,
    tournament.rounds.map(({ fixtures }) => fixtures.filter(isOwn)),
  );
  return Array.from({ length: Math.max(own.length, tournament.rounds.length) }, (_, round): Round => {
    // The group's matches stay where they were in the list, so that the tables before them keep their numbers.
    const fixtures = tournament.rounds[round]?.fixtures ?? [];
    const place = fixtures.findIndex(isOwn);
    const others = fixtures.filter((fixture) => !isOwn(fixture));
    return {
      stage: 'league',
      fixtures: others.toSpliced(place === -1 ? others.length : place, 0, ...(own[round] ?? [])),
    };
  }).filter(({ fixtures }) => fixtures.length > 0);
}

/** The draw that gives the last pair its matches: none if it waits for the next Swiss round. */
function drawFor(tournament: Tournament, group: number): Result<Action[], Refusal> {
  const { rounds, settings, pairs, groups } = tournament;
  const from = rounds.length - 1;
  const last = at(rounds, from);
  if (settings.format === 'round-robin' || settings.format === 'groups') {
    const firstLeg = before(tournament, settings.returnLeg ? rounds.length / 2 : rounds.length);
    const later = rounds.slice(firstLeg.rounds.length);
    if (last.stage !== 'league' || later.some(({ fixtures }) => hasBegun(tournament, fixtures)))
      return fail('no-place');
    return ok([drawOf(tournament, 0, withReturnLeg(leagueWith(firstLeg, at(groups, group)), settings))]);
  }
  if (settings.format === 'knockout' && from > 0) return fail('no-place');
  const resting = byesOf(last).toSorted((a, b) => b - a)[0];
  const isEarly = !hasBegun(tournament, last.fixtures) && from === 0;
  if (
    resting !== undefined &&
    (settings.format === 'knockout' || last.fixtures.some((one) => isMatch(one) && !one.outcome))
  )
    return ok([
      drawOf(tournament, from, [{ ...last, fixtures: againstBye(last.fixtures, resting, pairs.length - 1) }]),
    ]);
  if (isEarly) return ok([drawOf(tournament, 0, nextRounds(withRounds(tournament, 0, [])))]);
  return settings.format === 'swiss' ? ok([]) : fail('no-place');
}

/** Enters a pair, by default in the smallest group, and gives it its matches. */
export function addPairActions(
  tournament: Tournament,
  entrant: Entrant,
  chosenGroup?: number,
): Result<Action[], Refusal> {
  const sizes = tournament.groups.map(({ length }) => length);
  const group = chosenGroup ?? sizes.indexOf(Math.min(...sizes));
  const entry: Action = { kind: 'add-pair', pair: tournament.pairs.length, entrant, group };
  const entered = applyActions(tournament, [entry]);
  const draw = entered.ok ? drawFor(entered.value, group) : entered;
  return draw.ok ? ok([entry, ...draw.value]) : draw;
}
