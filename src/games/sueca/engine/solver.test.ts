import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hardDeal, minimax, randomEnding } from '../../../../test/support/sueca.ts';
import { afterCard, legalCards, parsePosition, solve, solveCards } from '../index.ts';
import { stakeOf } from './solver.ts';

function expected(position, card?) {
  const { hands, trump, trick } = position;
  const seat = (trick.leader + trick.cards.length) % 4;
  const rest = hands.map((hand) => hand.filter((held) => held !== card));
  const even = minimax(rest, trump, trick.leader, card ? [...trick.cards, card] : trick.cards);
  return seat % 2 === 0 ? even : stakeOf(position) - even;
}

test('a trump takes three high spades', () => {
  expect(solve(parsePosition('A.../7.../K.../.2.. H 0').value)).toBe(0);
  expect(solve(parsePosition('A.../7.../K.../.2.. D 0').value)).toBe(25);
});

test('values equal bare minimax, in mid-trick too, whatever the guess', () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.constantFrom(1, 2, 3, 4, 4, 4),
      fc.nat(3),
      fc.option(fc.integer({ min: -5, max: 130 }), { nil: undefined, freq: 2 }),
      (seed, size, played, guess) => {
        const position = randomEnding(seed, size, played);
        expect(solve(position, { guess })).toBe(expected(position));
      },
    ),
    { numRuns: 600 },
  );
});

test('so do those of the last two tricks, which are solved another way', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const position = randomEnding(seed, 2);
      expect(solve(position)).toBe(expected(position));
    }),
    { numRuns: 3000 },
  );
});

test('so does every legal card', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 3, max: 19 }), (seed, played) => {
      const position = randomEnding(seed, 5, played);
      expect([...solveCards(position)]).toEqual(
        legalCards(position).map((card) => [card, expected(position, card)]),
      );
    }),
  );
});

test('the same cards, with another leader or trump, are not confused', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { hands } = randomEnding(seed, 4);
      for (const [trump, leader] of [
        ['S', 0],
        ['S', 1],
        ['S', 2],
        ['H', 2],
        ['H', 3],
      ]) {
        const position = { hands, trump, trick: { leader, cards: [] } };
        expect(solve(position)).toBe(expected(position));
      }
    }),
    { numRuns: 25 },
  );
});

test('a long deal’s value is that of its best card, all the way down', () => {
  for (let position = randomEnding(1, 9); position.hands.flat().length > 0;) {
    const [[card, value]] = [...solveCards(position)].toSorted((a, b) => b[1] - a[1]);
    expect(solve(position)).toBe(value);
    position = afterCard(position, card);
  }
});

test('a long search reports its bounds, can be cancelled, and leaves the solver sound', () => {
  const onProgress = ({ low, high }) => {
    throw new Error(`cancelled: ${low < high}`);
  };
  expect(() => solve(hardDeal(), { onProgress })).toThrow('cancelled: true');
  expect(solve(randomEnding(2, 4))).toBe(expected(randomEnding(2, 4)));
});

test('a position with a repeated card throws', () => {
  expect(() =>
    solve({ hands: [['AS'], ['AS'], ['KS'], ['2H']], trump: 'H', trick: { leader: 0, cards: [] } }),
  ).toThrow('repeated-card');
});
