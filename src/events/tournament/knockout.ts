import { times } from '../../core/lists.ts';
import { isMatch, type Fixture } from './model.ts';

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

/** Swaps lower seeds between matches until no match repeats a group, where that can be done. */
export function keepGroupsApart(
  fixtures: readonly Fixture[],
  groups: readonly (readonly number[])[],
): Fixture[] {
  const clash = (a: number | null, b: number | null): boolean =>
    groups.some((group) => a !== null && b !== null && group.includes(a) && group.includes(b));
  const result = [...fixtures];
  for (const [index, { a, b }] of result.entries()) {
    const partner = clash(a, b)
      ? result.find((other) => isMatch(other) && !clash(a, other.b) && !clash(other.a, b))
      : undefined;
    if (partner === undefined) continue;
    result[result.indexOf(partner)] = { a: partner.a, b };
    result[index] = { a, b: partner.b };
  }
  return result;
}
