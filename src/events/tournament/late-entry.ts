// A pair that joins after the draw. Nothing that has been played is moved, and nobody changes table for it.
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
  isSameMeeting,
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

/** A match that still holds keeps its table, which is on its score sheet. New ones take those that are free. */
function atTablesOf(was: readonly Fixture[], fresh: readonly Fixture[]): Fixture[] {
  const isIn = (fixtures: readonly Fixture[], match: Fixture): boolean =>
    fixtures.some((other) => isSameMeeting(other, match));
  const added = fresh.filter((fixture) => isMatch(fixture) && !isIn(was, fixture));
  const kept = was.filter(isMatch).flatMap((match) => (isIn(fresh, match) ? match : (added.shift() ?? [])));
  return [...kept, ...added, ...fresh.filter((fixture) => !isMatch(fixture))];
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
    const playing = new Set(round.flat());
    const resting = group.filter((pair) => !playing.has(pair));
    rounds.push([...round.map(([a, b]) => ({ a, b })), ...resting.map((a) => ({ a, b: null }))]);
    left = without(left, round);
  }
  return rounds;
}

/** The group's own fixtures, round by round, with the newcomer in them. */
function groupWith(tournament: Tournament, group: readonly number[], own: readonly Fixture[][]): Fixture[][] {
  const pair = at(group, group.length - 1);
  const begun = own.findLastIndex((fixtures) => hasBegun(tournament, fixtures)) + 1;
  // Each pair that rested, or is to rest, meets the newcomer in that round instead.
  const waiting = new Set(group);
  const filled = own.map((fixtures) => {
    const isFree = (resting: number): boolean => waiting.delete(resting);
    return againstBye(fixtures, byesOf({ stage: 'league', fixtures }).find(isFree), pair);
  });
  if (waiting.size === 1) return filled;
  if (begun === 0) {
    // The first round may be under way with no result in. In this order the circle opens with its matches.
    const first = at(own, 0).filter(isMatch);
    const sides = [...first.map(({ a }) => a), ...first.map(({ b }) => b).toReversed()];
    const resting = group.filter((other) => other !== pair && !sides.includes(other));
    return leagueRounds([[pair, ...sides, ...resting]]).map(({ fixtures }) => [...fixtures]);
  }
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
    const fixtures = tournament.rounds[round]?.fixtures ?? [];
    const others = fixtures.filter((fixture) => !isOwn(fixture));
    return { stage: 'league', fixtures: atTablesOf(fixtures, [...others, ...(own[round] ?? [])]) };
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
  ) {
    const filled = againstBye(last.fixtures, resting, pairs.length - 1);
    // In a knockout, the order of the matches is the bracket.
    const fixtures = last.stage === 'knockout' ? filled : atTablesOf(last.fixtures, filled);
    return ok([drawOf(tournament, from, [{ ...last, fixtures }])]);
  }
  if (isEarly) return ok([drawOf(tournament, 0, nextRounds(withRounds(tournament, 0, [])))]);
  return settings.format === 'swiss' ? ok([]) : fail('no-place');
}

/** Whether a group that has begun has too few byes to give, so that a late pair changes its rounds to come. */
export function isRedrawnForLatePair(tournament: Tournament, group: number): boolean {
  const { settings, groups, rounds } = tournament;
  const members = at(groups, group);
  const isOwn = ({ a }: Fixture): boolean => a !== null && members.includes(a);
  const begun = rounds.flatMap(({ fixtures }) =>
    fixtures.some(isOwn) ? [hasBegun(tournament, fixtures.filter(isOwn))] : [],
  );
  const isLeague = settings.format !== 'swiss' && rounds.every(({ stage }) => stage === 'league');
  const resting = new Set(rounds.flatMap(byesOf));
  return (
    isLeague && members.some((pair) => !resting.has(pair)) && begun.includes(true) && begun.at(-1) === false
  );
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
