import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../core/lists.ts';
import { RANKS } from '../../games/blackjack/systems.ts';
import { wrongCalls } from './slip.ts';

const cardsOf = (ranks) => ranks.map((rank) => ({ rank, suit: 'S' }));
const placesOf = (calls, error) =>
  wrongCalls('hi-lo', cardsOf(['2', 'K', '8', '5']), calls, error).map(({ index }) => index);

test('a wrong tap is named when it gives the answer, and not otherwise', () => {
  expect([1, -1].map((error) => placesOf([1, 0, null, 1], error))).toEqual([[1], []]);
});

test('taps that each came a card late are no slips, whatever the answer', () => {
  expect([-1, 0, 1].flatMap((error) => placesOf([null, 1, -1, 0], error))).toEqual([]);
});

test('whatever is named adds up to the error', () => {
  const taps = fc.array(fc.tuple(fc.constantFrom(...RANKS), fc.constantFrom(null, -1, 0, 1)), {
    maxLength: 6,
  });
  fc.assert(
    fc.property(taps, fc.constantFrom(-2, -1, 1, 2), (tapped, error) => {
      const slips = wrongCalls(
        'hi-lo',
        cardsOf(tapped.map(([rank]) => rank)),
        tapped.map(([, call]) => call),
        error,
      );
      expect([0, error]).toContain(sum(slips.map(({ tag, countedAs }) => countedAs - tag)));
    }),
    { seed: 13 },
  );
});
