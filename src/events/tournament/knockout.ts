import { times } from '../../core/lists.ts';
import { isMatch, type Fixture, type Match } from './model.ts';

export function pairUp(slots: readonly (number | null)[]): Fixture[] {
  return times(slots.length / 2, (index) => ({
    a: slots[2 * index] ?? null,
    b: slots[2 * index + 1] ?? null,
  }));
}

/** The first round of a bracket in which the best seeds get the byes and meet last. */
export function openBracket(seeds: readonly number[]): Fixture[] {
  let order = [0, 1];
  while (order.length < seeds.length)
    order = order.flatMap((seed, _, { length }) => [seed, 2 * length - 1 - seed]);
  return pairUp(order.map((seed) => seeds[seed] ?? null));
}

/** A bracket in which lower seeds change places, with the nearest that will do, until no match repeats a group. */
export function bracketAfterGroups(
  seeds: readonly number[],
  groups: readonly (readonly number[])[],
): Fixture[] {
  const groupOf = new Map<number | null, number>(
    groups.flatMap((group, index) => group.map((pair) => [pair, index] as const)),
  );
  const bracket = openBracket(seeds);
  for (const [index, fixture] of bracket.entries()) {
    const group = groupOf.get(fixture.a);
    if (!isMatch(fixture) || groupOf.get(fixture.b) !== group) continue;
    const distance = ({ b }: Match): number => Math.abs(seeds.indexOf(b) - seeds.indexOf(fixture.b));
    const [partner] = bracket
      .filter(isMatch)
      .filter(({ a, b }) => groupOf.get(a) !== group && groupOf.get(b) !== group)
      .toSorted((one, other) => distance(one) - distance(other));
    if (partner === undefined) continue;
    bracket[bracket.indexOf(partner)] = { a: partner.a, b: fixture.b };
    bracket[index] = { a: fixture.a, b: partner.b };
  }
  return bracket;
}
