// oxlint-disable-next-line typescript/triple-slash-reference -- The package has no types, and an ambient module cannot be imported.
/// <reference path="./blossom.d.ts" />
import blossom from 'edmonds-blossom-fixed';
import type { Fixture } from './model.ts';
import type { Standing } from './standings.ts';

// Each cost outweighs all the lesser ones of a whole round together.
const REPEAT_COST = 1e12;
const WIN_GAP_COST = 1e4;
const MOST_COST = 1e14;

/**
 * One round for the pairs given, best first, as a matching of least cost: no repeat that can be avoided, then
 * equal wins, then neighbours in the table. The bye is an opponent below the last pair, so it is not repeated either.
 */
export function swissFixtures(standings: readonly Standing[], earlier: readonly Fixture[]): Fixture[] {
  const bye = standings.length % 2 === 1 ? [{ pair: null, won: (standings.at(-1)?.won ?? 0) - 1 }] : [];
  const field = [...standings, ...bye];
  const met = new Set(earlier.flatMap(({ a, b }) => [`${a} ${b}`, `${b} ${a}`]));
  const edges = field.flatMap((a, upper) =>
    field.slice(upper + 1).map((b, between): [number, number, number] => {
      const cost =
        Number(met.has(`${a.pair} ${b.pair}`)) * REPEAT_COST + (a.won - b.won) ** 2 * WIN_GAP_COST + between;
      return [upper, upper + 1 + between, MOST_COST - cost];
    }),
  );
  return blossom(edges, true).flatMap((mate, place) =>
    mate > place ? [{ a: field[place]?.pair ?? null, b: field[mate]?.pair ?? null }] : [],
  );
}
