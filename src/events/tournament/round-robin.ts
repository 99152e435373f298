import { times } from '../../core/lists.ts';
import type { Fixture, Round, Settings } from './model.ts';

/** The circle method: one place stands still while the rest turn past it. An odd number gets one bye a round. */
function circle(pairs: readonly number[]): Fixture[][] {
  const places = pairs.length + (pairs.length % 2);
  const turning = places - 1;
  return times(turning, (round) =>
    times(places / 2, (table) => ({
      a: pairs[(round + table) % turning] ?? null,
      b: pairs[table === 0 ? turning : (round - table + turning) % turning] ?? null,
    })),
  );
}

/** Every round at once. Groups play side by side. */
export function leagueRounds(groups: readonly (readonly number[])[]): Round[] {
  const circles = groups.map(circle);
  return times(Math.max(...circles.map((rounds) => rounds.length)), (round) => ({
    stage: 'league',
    fixtures: circles.flatMap((rounds) => rounds[round] ?? []),
  }));
}

/** The rounds of a first leg, followed by the second if the event has one. */
export function withReturnLeg(first: readonly Round[], { returnLeg }: Settings): Round[] {
  const back = ({ stage, fixtures }: Round): Round => ({
    stage,
    fixtures: fixtures.map(({ a, b }) => ({ a: b, b: a })),
  });
  return [...first, ...(returnLeg ? first.map(back) : [])];
}

/** Groups as even as they can be, of at most `size` (three or more), dealt in a snake so that seeds are spread. */
export function splitIntoGroups(count: number, size: number): number[][] {
  const groups = Math.ceil(count / size);
  const groupOf = (pair: number): number =>
    Math.floor(pair / groups) % 2 === 0 ? pair % groups : groups - 1 - (pair % groups);
  return times(groups, (group) => times(count, (pair) => pair).filter((pair) => groupOf(pair) === group));
}
