// Reading the table: who probably holds each card that a seat has not seen.
import { at, sum } from '../../../core/lists.ts';
import { imagineBlindly, imagineLayouts, loadView, type Layout } from '../engine/imagine.ts';
import { getKernel, toKernel } from '../engine/kernel.ts';
import { suitOf, type Card } from '../rules/cards.ts';
import { bySeat, type BySeat } from '../rules/seats.ts';
import { unseenCards, type View } from '../rules/view.ts';
import { drawsFor, type Seed } from './opinion.ts';

/** A few layouts that ignore the play keep the unlikely from being called impossible. All weigh 10,000 together. */
const [READ_LAYOUTS, READ_WEIGHT, BLIND_LAYOUTS] = [1960, 5, 200];

/** For each card that is neither played nor in the hand, the chance that each seat holds it. */
export type Chances = Readonly<Partial<Record<Card, BySeat<number>>>>;

/** For each unseen card, the weight of the layouts in which each seat holds it. */
function holdingsIn(view: View, layouts: readonly Layout[]): BySeat<number>[] {
  const kernel = getKernel();
  return unseenCards(view).map((card) => {
    const code = toKernel(card, suitOf(view.trump));
    return bySeat((seat) =>
      sum(layouts.map(({ index, weight }) => weight * kernel.holdsInLayout(index, seat, code))),
    );
  });
}

/** By the voids, the shown trump and how each seat has played. */
export function chancesOf(view: View, seed: Seed = 0): Chances {
  const random = drawsFor('chances', view, seed);
  loadView(view);
  const read = holdingsIn(view, imagineLayouts(random, READ_LAYOUTS, 1, 'people'));
  const blind = holdingsIn(view, imagineBlindly(random, BLIND_LAYOUTS));
  return Object.fromEntries(
    unseenCards(view).map((card, place) => {
      const weights = bySeat((seat) => READ_WEIGHT * at(read, place)[seat] + at(blind, place)[seat]);
      return [card, bySeat((seat) => weights[seat] / sum(weights))];
    }),
  );
}
