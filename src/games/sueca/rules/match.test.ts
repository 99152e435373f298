import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomMatch } from '../../../../test/support/sueca.ts';
import { seededRandom } from '../../../core/random.ts';
import { DECK } from './cards.ts';
import { hasPoorHand, tricksOf } from './deal.ts';
import {
  afterCard,
  dealNext,
  gamesForDeal,
  legalCards,
  newMatch,
  parseHand,
  parsePosition,
  PRESETS,
  resultOf,
  scoreOf,
} from '../index.ts';
import { BANDEIRAS, TIES } from './rules.ts';
import { pointsTaken, winnerOf } from './trick.ts';

const { portugal, brasil } = PRESETS;
const anyRules = fc.record({
  bandeira: fc.constantFrom(...BANDEIRAS),
  tie: fc.constantFrom(...TIES),
  target: fc.integer({ min: 1, max: 5 }),
  redeal: fc.boolean(),
});
const scored = (rules, ...points) =>
  scoreOf({ rules, deals: points.map((own, index) => ({ dealer: index % 4, result: { points: own } })) });

test('the 2 of trumps beats a led ace, and another suit beats nothing', () => {
  expect(winnerOf({ leader: 1, cards: ['AS', '7S', '2H', 'KS'] }, 'H')).toBe(3);
  expect(winnerOf({ leader: 0, cards: ['KS', 'AD', '7S', 'JS'] }, 'H')).toBe(2);
});

test('following suit is the only obligation', () => {
  const led = afterCard(parsePosition('KQ.../A2.../.A.2./3...3 H 0').value, 'KS');
  expect(legalCards(led)).toEqual(['AS', '2S']);
  const third = afterCard(led, '2S');
  expect(legalCards(third)).toEqual(['AH', '2D']);
  expect(() => afterCard(afterCard(third, '2D'), '3C')).toThrow('revoke');
});

test('thresholds hold for either pair', () => {
  expect([60, 61, 90, 91, 59, 30, 29].map((points) => gamesForDeal({ points }, portugal).join('-'))).toEqual([
    '0-0',
    '1-0',
    '1-0',
    '2-0',
    '0-1',
    '0-1',
    '0-2',
  ]);
});

test('120 points in nine tricks is a bandeira only in Brazil', () => {
  expect(gamesForDeal({ points: 120, sweep: false }, portugal)).toEqual([2, 0]);
  expect(gamesForDeal({ points: 120, sweep: false }, brasil)).toEqual([4, 0]);
  expect(gamesForDeal({ points: 0, sweep: true }, portugal)).toEqual([0, 4]);
});

test('a revoke gives four games to the other pair', () => {
  expect(gamesForDeal({ points: 100, revoke: 0 }, portugal)).toEqual([0, 4]);
});

test.each([
  ['nobody', 2],
  ['one-more', 4],
  ['double', 8],
])('two ties under %s make the next two games %i, and no later ones', (tie, games) => {
  expect(scored({ ...portugal, tie, target: 20 }, 60, 60, 100, 50).games).toEqual([games, 1]);
});

test('a poor hand is under 10 points for the leader and under 5 for the others', () => {
  const poor = (hand, seat) => hasPoorHand({ dealer: 3, hands: { [seat]: parseHand(hand).value } }, seat);
  expect([poor('KJQ...', 0), poor('7...', 0), poor('K...', 1), poor('JQ...', 1)]).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test('random matches conserve the cards, pass the deal on, and end at the target', () => {
  fc.assert(
    fc.property(fc.nat(), anyRules, (seed, rules) => {
      const match = randomMatch(seed, rules);
      const played = match.deals.filter((deal) => deal.redeal === undefined);
      for (const [index, deal] of played.entries()) {
        const [ours, theirs] = pointsTaken(tricksOf(deal).done, deal.trump[1]);
        expect(deal.play.toSorted()).toEqual(DECK.toSorted());
        expect([ours + theirs, resultOf(deal).points]).toEqual([120, ours]);
        expect(deal.hands[deal.dealer]).toContain(deal.trump);
        expect(deal.hands[(deal.dealer + 1) % 4]).toContain(deal.play[0]);
        expect(deal.dealer).toBe((played[0].dealer + index) % 4);
      }
      const { games, winner } = scoreOf(match);
      expect([games[winner] >= rules.target, games[1 - winner] < rules.target]).toEqual([true, true]);
      expect(() => dealNext(match, seededRandom(1))).toThrow('over');
    }),
    { numRuns: 40 },
  );
});

test('a deal in progress cannot be dealt over', () => {
  expect(() => dealNext(dealNext(newMatch(), seededRandom(1)), seededRandom(1))).toThrow('in progress');
});
