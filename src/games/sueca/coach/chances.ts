// Reading the table: who probably holds each card that a seat has not seen.
import { sum } from '../../../core/lists.ts';
import { imagineLayouts, loadView } from '../engine/imagine.ts';
import { getKernel, toKernel } from '../engine/kernel.ts';
import { suitOf, type Card } from '../rules/cards.ts';
import { bySeat, type BySeat } from '../rules/seats.ts';
import { unseenCards, type View } from '../rules/view.ts';
import { drawsFor, type Seed } from './opinion.ts';

/** For each card that is neither played nor in the hand, the chance that each seat holds it. */
export type Chances = Readonly<Partial<Record<Card, BySeat<number>>>>;

/** By the voids, the shown trump and how each seat has played. Only a certainty is 0 or 1. */
export function chancesOf(view: View, seed: Seed = 0): Chances {
  loadView(view);
  const kernel = getKernel();
  const layouts = imagineLayouts(drawsFor('chances', view, seed), 2000, 1, 'people');
  const total = sum(layouts.map(({ weight }) => weight));
  const chanceOf = (card: Card): BySeat<number> => {
    const code = toKernel(card, suitOf(view.trump));
    return bySeat(
      (seat) =>
        sum(layouts.map(({ index, weight }) => weight * kernel.holdsInLayout(index, seat, code))) / total,
    );
  };
  return Object.fromEntries(unseenCards(view).map((card) => [card, chanceOf(card)]));
}
