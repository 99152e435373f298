import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum, times } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { countIn, SYSTEMS } from '../../games/blackjack/index.ts';
import { checkCount, COUNT_LIMITS, countRounds, DEFAULT_COUNT } from './count.ts';
import { findSlips } from './slip.ts';

/** As the books print them: 2 to 9, the tens, the ace. */
const PRINTED = {
  'hi-lo': '1 1 1 1 1 0 0 0 -1 -1',
  ko: '1 1 1 1 1 1 0 0 -1 -1',
  'hi-opt-1': '0 1 1 1 1 0 0 0 -1 0',
  'hi-opt-2': '1 1 2 2 1 1 0 0 -2 0',
  'omega-2': '1 1 2 2 2 1 0 -1 -2 0',
  zen: '1 1 2 2 2 1 0 0 -2 -1',
  halves: '.5 1 1 1.5 1 .5 0 -.5 -1 -1',
};
const tag = (system, { rank }) =>
  Number(PRINTED[system].split(' ')[rank === 'A' ? 9 : (Number(rank) || 10) - 2]);
const countOf = (system, cards) => sum(cards.map((card) => tag(system, card)));
const deckCount = (system) => (system === 'ko' ? 4 : 0);

function roundsOf(settings, seed, count) {
  const rounds = countRounds({ ...DEFAULT_COUNT, ...settings }, seededRandom(seed));
  return times(count, () => rounds.next().value);
}

const settingsFor = (...modes) =>
  fc.record({
    mode: fc.constantFrom(...modes),
    system: fc.constantFrom(...SYSTEMS),
    decks: fc.integer({ min: 1, max: 8 }),
    cut: fc.integer(COUNT_LIMITS.cut),
    every: fc.integer(COUNT_LIMITS.every),
    heldOut: fc.integer(COUNT_LIMITS.heldOut),
    rounding: fc.constantFrom('floor', 'truncate'),
  });

test.each(SYSTEMS)('a shoe counted to the end in %s gives its known total', (system) => {
  for (let decks = 1; decks <= 8; decks++) {
    const last = roundsOf({ system, decks, cut: 100, every: 13 }, decks, 4 * decks).at(-1);
    expect([last.left, last.answer]).toEqual([[], deckCount(system) * decks]);
  }
});

test('the groups go by the sign of the tag', () => {
  const ranks = ['2', '7', '9', 'A'];
  expect(countIn('hi-opt-1', ranks)).toEqual({ low: 0, neutral: 4, high: 0, count: 0 });
  expect(countIn('halves', ranks)).toEqual({ low: 2, neutral: 0, high: 2, count: -0.5 });
  expect(() => countIn('red-7', ranks)).toThrow(/not a counting system/);
});

test('rounds come from one shoe until the cut card, and ask for its running count', () => {
  fc.assert(
    fc.property(settingsFor('cards', 'pairs', 'table'), fc.nat(), (settings, seed) => {
      const { mode, system, decks, cut, every } = settings;
      const size = { cards: 1, pairs: 2, table: 11 }[mode];
      let seen = [];
      for (const [index, round] of roundsOf(settings, seed, 40).entries()) {
        const isDue = seen.length >= Math.floor(0.52 * decks * cut + 1e-9) || 52 * decks - seen.length < size;
        expect(round.isNewShoe).toBe(index === 0 || isDue);
        if (round.isNewShoe) seen = [];
        const showings = mode === 'table' ? 1 : Math.min(every, (52 * decks - seen.length) / size);
        expect(round.showings.map((cards) => cards.length)).toEqual(times(showings, () => size));
        expect(round.start).toBe(countOf(system, seen));
        seen.push(...round.showings.flat());
        expect([round.answer, seen.length + round.left.length]).toEqual([countOf(system, seen), 52 * decks]);
      }
    }),
  );
});

test('a deck counted down gives away the cards held out', () => {
  fc.assert(
    fc.property(settingsFor('deck'), fc.nat(), (settings, seed) => {
      const [{ showings, left, answer }] = roundsOf(settings, seed, 1);
      expect(left).toHaveLength(settings.heldOut);
      expect(new Set([...showings.flat(), ...left].map(({ rank, suit }) => rank + suit)).size).toBe(52);
      expect(answer + countOf(settings.system, left)).toBe(deckCount(settings.system));
    }),
  );
});

test('a true count is the running count over the decks left, rounded as asked', () => {
  const balanced = settingsFor('true-count').filter(({ system }) => system !== 'ko');
  fc.assert(
    fc.property(balanced, fc.nat(), (settings, seed) => {
      const { system, decks, cut, rounding } = settings;
      const [{ running, left, answer }] = roundsOf(settings, seed, 1);
      expect(running).toBe(-countOf(system, left));
      expect(left.length % (decks > 2 ? 26 : 13)).toBe(0);
      expect(100 * (52 * decks - left.length)).toBeLessThanOrEqual(52 * decks * cut);
      const round = rounding === 'floor' ? Math.floor : Math.trunc;
      expect(answer).toBe(round(running / (left.length / 52)) + 0);
    }),
    { numRuns: 300 },
  );
});

test('KO has no true count', () => {
  const settings = { ...DEFAULT_COUNT, mode: 'true-count', system: 'ko' };
  expect(checkCount(settings)).toBe('no-true-count');
  expect(() => roundsOf(settings, 1, 1)).toThrow(/no true count/);
});

test('a card that was missed is always among those named, and each of them explains the answer', () => {
  fc.assert(
    fc.property(settingsFor('cards'), fc.nat(), fc.nat(), (settings, seed, place) => {
      const cards = roundsOf(settings, seed, 1)[0].showings.flat();
      const missed = place % cards.length;
      const error = -tag(settings.system, cards[missed]);
      fc.pre(error !== 0);
      const slips = findSlips(settings.system, cards, error);
      expect(slips.map(({ index }) => index)).toContain(missed);
      for (const { card, countedAs } of slips) expect(countedAs - tag(settings.system, card)).toBe(error);
    }),
  );
});

test.each([
  ['2 8 K', 2, [[2, 1]]],
  ['8 5 9', 1, [[1, 2]]],
  [
    '8 9',
    -1,
    [
      [0, -1],
      [1, -1],
    ],
  ],
  ['2 8 K', 5, []],
  ['8', 5, [[0, 5]]],
])('%s, off by %i, has the slips %j', (ranks, error, expected) => {
  const cards = ranks.split(' ').map((rank) => ({ rank, suit: 'S' }));
  expect(findSlips('hi-lo', cards, error).map(({ index, countedAs }) => [index, countedAs])).toEqual(
    expected,
  );
});
