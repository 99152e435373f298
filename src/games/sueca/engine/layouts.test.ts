import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomDeal } from '../../../../test/support/sueca.ts';
import { playsOf, unseenCards, viewOf, voidsOf } from '../view.ts';
import { loadView } from './imagine.ts';
import { getKernel } from './kernel.ts';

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
