import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../core/random.ts';
import { countCards, dealRound, favoursPlayer, needsShuffle, newShoe, parseCards } from './index.ts';
import { RANKS } from './systems.ts';

test('Hi-Lo tags', () => {
  expect(RANKS.map((rank) => countCards([rank]).count)).toEqual([1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1, -1]);
});

test('cards are read in any case, with or without a suit, and 10c is one card', () => {
  expect(parseCards('10c, t K♠ as;2♥️ 7o')).toEqual({ ok: true, value: ['10', '10', 'K', 'A', '2', '7'] });
});

test.each(['1', '11', 'X', '10x', 's'])('%s is not a card', (text) => {
  expect(parseCards(`2 ${text}`)).toEqual({ ok: false, problem: { code: 'unknown-card', text } });
});

test('a shoe deals real cards, eleven a round, and its count balances', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 8 }), (seed, decks) => {
      let shoe = newShoe(seededRandom(seed), decks);
      const seen = [];
      while (!needsShuffle(shoe)) {
        const round = dealRound(shoe);
        seen.push(...round.cards);
        shoe = round.shoe;
      }
      expect(shoe.cards).toHaveLength((52 * decks) % 11);
      expect(shoe.running + countCards(shoe.cards.map(({ rank }) => rank)).count).toBe(0);
      expect([...seen, ...shoe.cards].filter(({ rank, suit }) => rank === 'A' && suit === 'S')).toHaveLength(
        decks,
      );
    }),
  );
});

test('the shoe favours the player from a true count of +2', () => {
  const { cards } = newShoe(seededRandom(1), 2);
  const favours = (left, running) => favoursPlayer({ cards: cards.slice(0, left), running });
  expect([favours(26, 1), favours(27, 1), favours(104, 4), favours(104, 3), favours(8, 5)]).toEqual([
    true,
    false,
    true,
    false,
    false,
  ]);
});
