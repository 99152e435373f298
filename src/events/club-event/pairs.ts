// Who plays with whom. Nobody is given a partner by name without having named them too.
import { shuffled } from '../../core/draws.ts';
import { at, times } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import type { Partners, Wish } from './model.ts';

/** The pairs that are agreed, in the order of entry, and everyone else. */
export function sortWishes(wishes: readonly Wish[]): { agreed: [number, number][]; singles: Wish[] } {
  const placeOfPartner = ({ member, partner }: Wish): number =>
    wishes.findIndex((other) => other.member === partner && other.partner === member);
  return {
    agreed: wishes.flatMap((wish, place): [number, number][] =>
      placeOfPartner(wish) > place ? [[wish.member, at(wishes, placeOfPartner(wish)).member]] : [],
    ),
    singles: wishes.filter((wish) => placeOfPartner(wish) === -1),
  };
}

/** Singles are paired by lot, and the odd one plays with a bot. The order, which is the seeding, is drawn too. */
export function drawPairs(wishes: readonly Wish[], random: Random): Partners[] {
  const { agreed, singles } = sortWishes(wishes);
  const lot = shuffled(random, singles).map(({ member }) => member);
  const drawn = times(Math.ceil(lot.length / 2), (pair): Partners => [
    at(lot, 2 * pair),
    lot[2 * pair + 1] ?? null,
  ]);
  return shuffled<Partners>(random, [...agreed, ...drawn]);
}
