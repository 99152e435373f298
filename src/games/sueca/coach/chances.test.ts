import { expect, test } from 'vitest';
import { randomDeal } from '../../../../test/support/sueca.ts';
import { sum, times } from '../../../core/lists.ts';
import { carefulCard } from '../bots/plain.ts';
import { parseRequest } from '../formats/protocol.ts';
import { suitOf } from '../rules/cards.ts';
import { positionOf } from '../rules/deal.ts';
import { SEATS } from '../rules/seats.ts';
import { unseenCards, viewOf, voidsOf } from '../rules/view.ts';
import { chancesOf } from './chances.ts';

test.each(times(13, (place) => 3 * place))('after %i cards, the chances fit all that is certain', (count) => {
  const deal = randomDeal(count, count);
  const [view, voids, { hands }] = [viewOf(deal), voidsOf(deal), positionOf(deal)];
  const chances = chancesOf(view);
  expect(Object.keys(chances)).toEqual(unseenCards(view));
  for (const [card, held] of Object.entries(chances)) {
    expect(sum(held)).toBeCloseTo(1);
    const barred = SEATS.filter(
      (seat) =>
        seat === view.seat ||
        voids[seat].includes(suitOf(card)) ||
        (card === deal.trump && seat !== deal.dealer),
    );
    expect(sum(barred.map((seat) => held[seat]))).toBe(0);
    expect(held[hands.findIndex((hand) => hand.includes(card))]).toBeGreaterThan(0);
  }
  for (const seat of SEATS.filter((other) => other !== view.seat))
    expect(sum(Object.values(chances).map((held) => held[seat]))).toBeCloseTo(hands[seat].length, 1);
});

test('a seat that gave its king to the opponents’ ace probably has no small card of the suit', () => {
  const chances = chancesOf(parseRequest('2 3 7H Q6.A54.K32.J4 AS,KS').value);
  expect(chances['2S'][1]).toBeLessThan(0.2);
});

test('the play of careful bots tells where the cards are', () => {
  const gains = times(12, (seed) => randomDeal(seed, 20, carefulCard)).flatMap((deal) =>
    Object.entries(chancesOf(viewOf(deal))).map(([card, held]) => {
      const holder = deal.hands.findIndex((hand) => hand.includes(card));
      return Math.log(held[holder] * held.filter((chance) => chance > 0).length);
    }),
  );
  expect(sum(gains) / gains.length).toBeGreaterThan(0.05);
});
