// oxlint-disable-next-line typescript/triple-slash-reference -- The package has no types, and an ambient module cannot be imported.
/// <reference path="./blossom.d.ts" />
import blossom from 'edmonds-blossom-fixed';

/** Two places in a list, the earlier first. */
export type Couple = readonly [number, number];

const MOST_COST = 1e14;

/** As many of the couples as can play at once, and of such choices the cheapest. */
export function cheapestMatching(couples: readonly Couple[], costOf: (couple: Couple) => number): Couple[] {
  return blossom(
    couples.map((couple) => [couple[0], couple[1], MOST_COST - costOf(couple)]),
    true,
  ).flatMap((mate, place): Couple[] => (mate > place ? [[place, mate]] : []));
}

export function couplesAmong(places: readonly number[]): Couple[] {
  return places.flatMap((one, index) => places.slice(index + 1).map((other): Couple => [one, other]));
}

export function without(couples: readonly Couple[], taken: readonly Couple[]): Couple[] {
  const mates = new Map(taken);
  return couples.filter(([one, other]) => mates.get(one) !== other);
}
