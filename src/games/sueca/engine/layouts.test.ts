import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomDeal } from '../../../../test/support/sueca.ts';
import { sum, times } from '../../../core/lists.ts';
import { seededRandom } from '../../../core/random.ts';
import { chooseCard } from '../bots/choose.ts';
import { dealAfter } from '../rules/deal.ts';
import { intervalOf } from '../bots/duplicate.ts';
import { playsOf, unseenCards, viewOf, voidsOf } from '../rules/view.ts';
import { imagineLayouts, loadView } from './imagine.ts';
import { getKernel, toKernel } from './kernel.ts';

function countByHand(view) {
  const voids = voidsOf(view);
  const place = ([card, ...rest], room) => {
    if (card === undefined) return 1;
    const fits = (seat) =>
      room[seat] > 0 && !voids[seat].includes(card[1]) && (card !== view.trump || seat === view.dealer);
    return [0, 1, 2, 3]
      .filter(fits)
      .reduce((total, seat) => total + place(rest, room.with(seat, room[seat] - 1)), 0);
  };
  const room = [0, 1, 2, 3].map((seat) =>
    seat === view.seat ? 0 : 10 - playsOf(view).filter((play) => play.seat === seat).length,
  );
  return place(unseenCards(view), room);
}

test('the kernel counts exactly the layouts that fit the voids and the shown trump', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 24, max: 39 }), (seed, cards) => {
      const view = viewOf(randomDeal(seed, cards));
      loadView(view);
      expect(getKernel().prepareLayouts()).toBe(countByHand(view));
    }),
  );
});

const holderIn = (index, card, view) =>
  [0, 1, 2, 3].find((seat) => getKernel().holdsInLayout(index, seat, toKernel(card, view.trump[1])));

test('every imagined layout fits the hands’ sizes, the voids and the shown trump', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(38), (seed, cards) => {
      const deal = randomDeal(seed, cards);
      const view = viewOf(deal);
      const [unseen, voids] = [unseenCards(view), voidsOf(view)];
      const realHolders = unseen.map((card) => deal.hands.findIndex((hand) => hand.includes(card)));
      loadView(view);
      for (const { index } of imagineLayouts(seededRandom(seed), 10, 1, 'bots')) {
        const holders = unseen.map((card) => holderIn(index, card, view));
        expect(holders.toSorted((a, b) => a - b)).toEqual(realHolders.toSorted((a, b) => a - b));
        expect(unseen.filter((card, place) => voids[holders[place]].includes(card[1]))).toEqual([]);
        expect(holderIn(index, view.trump, view) ?? view.dealer).toBe(view.dealer);
      }
    }),
  );
});

test.each([2, 3])('reading level %i’s cards places the aces and 7s better than the voids alone', (level) => {
  const gains = times(60, (seed) => {
    const deal = dealAfter(
      randomDeal(seed, 40, (view) => chooseCard(view, level)),
      14,
    );
    const view = viewOf(deal);
    const honours = unseenCards(view).filter((card) => /^[A7]/.test(card));
    const placed = (index) =>
      honours.filter((card) => deal.hands[holderIn(index, card, view)].includes(card)).length;
    loadView(view);
    const read = sum(
      imagineLayouts(seededRandom(seed), 200, 1, 'bots').map(({ index, weight }) => weight * placed(index)),
    );
    // Before any resampling, the first layouts are uniform draws.
    return (read - sum(times(200, placed))) / 200;
  });
  const { mean, margin } = intervalOf(gains);
  expect(mean - margin).toBeGreaterThan(0);
});
