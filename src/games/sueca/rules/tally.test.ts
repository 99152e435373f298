import { expect, test } from 'vitest';
import { gamesForPoints, isPossiblePile, tallyPile } from '../index.ts';

const DECK = 'A7KJQ65432'.repeat(4);
const problemsOf = (text) =>
  tallyPile(text).problems.map(({ code, line, column }) => `${code} ${line}:${column}`);

test('each card has its value', () => {
  expect(Array.from('A7KJQ65432', (card) => tallyPile(card).points)).toEqual([
    11, 10, 4, 3, 2, 0, 0, 0, 0, 0,
  ]);
});

test('separators only separate', () => {
  expect(tallyPile('A♠, 7♥️;K♦+J♣️\tQ')).toMatchObject({ points: 30, problems: [] });
});

test('the sum stops at a blank line, at the fortieth card, or at the end', () => {
  expect(tallyPile('A\n7\n  \nK')).toMatchObject({ points: 21, stopped: 'empty-line' });
  expect(tallyPile(`${DECK}\nA`)).toMatchObject({ points: 120, stopped: 'forty-cards', problems: [] });
  expect(tallyPile('A\n')).toMatchObject({ points: 11, stopped: null });
});

test.each([
  ['A a x', 11, ['lowercase 1:3', 'lowercase 1:5']],
  ['X\n7', 10, ['invalid-letter 1:1']],
  ['0189', 0, ['invalid-number 1:1', 'invalid-number 1:2', 'invalid-number 1:3', 'invalid-number 1:4']],
  ['K\n10?', 4, ['invalid-number 2:1', 'invalid-symbol 2:3']],
  ['😀♥️?', 0, ['invalid-symbol 1:1', 'invalid-symbol 1:3']],
  ['KKKKKK', 24, ['too-many-copies 1:5']],
  ['AAAAAAAAAAA', 121, ['too-many-copies 1:5', 'over-120 1:11']],
  ['AAAAAAAAAAAA', 132, ['too-many-copies 1:5', 'over-120 1:11']],
  [`${DECK} AA`, 120, ['after-forty 1:42']],
])('%j is worth %i, with %j', (text, points, problems) => {
  expect(tallyPile(text).points).toBe(points);
  expect(problemsOf(text)).toEqual(problems);
});

test('Portuguese initials and suits get a hint', () => {
  expect(tallyPile('R V D AS QD X').problems.map(({ hint }) => hint)).toEqual([
    'K',
    'J',
    'Q',
    'suit',
    'suit',
    undefined,
  ]);
});

test('past 1,000 problems they are only counted', () => {
  const { problems, problemCount, points } = tallyPile(`${'?'.repeat(2500)}A`);
  expect([problems.length, problemCount, points]).toEqual([1000, 2500, 11]);
});

test('a fifth copy makes the pile impossible', () => {
  expect([isPossiblePile(tallyPile('2222')), isPossiblePile(tallyPile('22222'))]).toEqual([true, false]);
});

test('60, 61, 90 and 91 points win 0, 1, 1 and 2 games', () => {
  expect([60, 61, 90, 91].map(gamesForPoints)).toEqual([0, 1, 1, 2]);
});
