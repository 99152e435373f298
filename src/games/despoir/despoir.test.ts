import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { looksUniform } from '../../../test/support/uniform.ts';
import { pick } from '../../core/draws.ts';
import { times } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { CARDS } from './game.ts';
import {
  drawOpponent,
  isGameOver,
  legalCards,
  newGame,
  playRound,
  settle,
  voyageEnd,
  voyageOdds,
} from './index.ts';
import { finalStarCounts } from './odds.ts';

const FINAL_STARS = [106, 69, 120, 140, 126, 90, 50, 21, 6, 1];

test('a win takes a star, a loss gives one, and a tie moves none', () => {
  const stars = CARDS.map((mine) => CARDS.map((theirs) => playRound(newGame(1), mine, theirs).stars));
  expect(stars.flat()).toEqual([3, 2, 4, 4, 3, 2, 2, 4, 3]);
});

test('a spent card cannot be played', () => {
  const game = playRound(playRound(newGame(1), 'rock', 'rock'), 'rock', 'rock');
  expect(legalCards(game)).toEqual(['paper', 'scissors']);
  expect(() => playRound(game, 'rock', 'rock')).toThrow(RangeError);
});

test('the final stars have the known counts, in any card order', () => {
  expect(finalStarCounts()).toEqual(FINAL_STARS);
  fc.assert(
    fc.property(fc.shuffledSubarray([...CARDS, ...CARDS], { minLength: 6 }), (order) => {
      const counts = FINAL_STARS.map(() => 0);
      for (let sequence = 0; sequence < 729; sequence++) {
        const theirs = (round) => CARDS[Math.floor(sequence / 3 ** round) % 3];
        counts[
          order.reduce(
            (game, mine, round) => (isGameOver(game) ? game : playRound(game, mine, theirs(round))),
            newGame(1),
          ).stars
        ]++;
      }
      expect(counts).toEqual(FINAL_STARS);
    }),
    { numRuns: 10 },
  );
});

test('stars stay from 0 to 9, and settle the bet', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 50_000 }), (seed, bet) => {
      const random = seededRandom(seed);
      let game = newGame(bet);
      while (!isGameOver(game)) {
        game = playRound(game, pick(random, legalCards(game)), drawOpponent(random));
        expect(game.stars >= 0 && game.stars <= 9).toBe(true);
      }
      expect(settle(-100_000, game)).toBe(-100_000 + (game.stars - 3) * bet);
    }),
  );
});

test('the voyage ends at a million either way', () => {
  expect([1e6, 999_999, -999_999, -1e6].map(voyageEnd)).toEqual(['escaped', null, null, 'ruined']);
});

test('the opponent is uniform, within a seed and across consecutive seeds', () => {
  const random = seededRandom(1);
  expect(
    looksUniform(
      times(9000, () => drawOpponent(random) + drawOpponent(random)),
      9,
    ),
  ).toBe(true);
  expect(
    looksUniform(
      times(3000, (seed) => drawOpponent(seededRandom(seed))),
      3,
    ),
  ).toBe(true);
});

test.each([
  [50_000, 0.450_124_053_43, 109.543_808],
  [10_000, 0.450_025_436_467, 2602.779_738],
  [49_999, 0.452_430_171_5, 120.514_386],
])('a constant bet of %i has the known odds', (bet, escape, games) => {
  expect(voyageOdds(bet)).toEqual({ escape: expect.closeTo(escape, 11), games: expect.closeTo(games, 5) });
});

test('a bet of 1 loses no digits', () => {
  expect(voyageOdds(1).escape).toBeCloseTo(0.450_000_003, 9);
});
