import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum, times } from '../../core/lists.ts';
import { drawTables } from './rounds.ts';
import { duplicateStandings, marksOf } from './score.ts';

const figures = (rows) => rows.map(({ pair, rank, percent, margin }) => [pair, rank, percent, margin]);

test('a pair that loses every deal with poor cards wins, if it loses by less than those who held them', () => {
  const tables = [
    { a: 0, b: 1, points: [90, 70] },
    { a: 2, b: 3, points: [100, 70] },
    { a: 4, b: 5, points: [110, 82] },
  ];
  expect(figures(duplicateStandings(6, 2, [tables]))).toEqual([
    [4, 1, 100, 27],
    [1, 2, 87.5, 21],
    [3, 3, 62.5, 6],
    [2, 4, 37.5, -6],
    [0, 5, 12.5, -21],
    [5, 6, 0, -27],
  ]);
  expect(duplicateStandings(4, 2, [tables.slice(0, 2)]).map(({ pair, rank }) => [pair, rank])).toEqual([
    [1, 1],
    [2, 1],
    [0, 3],
    [3, 3],
  ]);
});

test('a pair cannot win by withdrawing while it is ahead', () => {
  const tables = [
    { a: 0, b: 1, points: [90] },
    { a: 2, b: 3, points: [70] },
  ];
  expect(duplicateStandings(4, 1, [tables], [0]).map(({ pair }) => pair)).toEqual([3, 1, 2, 0]);
});

test('a no-show scores nil, and its opponents, one who rests and a table with no twin are not scored', () => {
  const [played, twin] = [
    { a: 0, b: 1, points: [61] },
    { a: 2, b: 3, points: [60] },
  ];
  const rows = duplicateStandings(7, 1, [
    [played, twin, { a: 4, b: 5, points: [120], absent: [false, true] }],
  ]);
  expect(figures(rows).slice(2)).toEqual([
    [5, 3, 0, 0],
    [1, 4, 0, -1],
    [2, 4, 0, -1],
    [4, 6, null, 0],
    [6, 6, null, 0],
  ]);
  expect(marksOf([played, { ...twin, absent: [false, false] }], 0)).toEqual([]);
});

test('luck cancels: points that every table gains in a deal change nothing, and the field averages 50', () => {
  const round = fc.array(fc.array(fc.integer({ min: 0, max: 90 }), { minLength: 3, maxLength: 3 }), {
    minLength: 2,
    maxLength: 8,
  });
  fc.assert(
    fc.property(round, fc.integer({ min: 0, max: 30 }), (taken, luck) => {
      const rowsWith = (bonus) =>
        duplicateStandings(2 * taken.length, 3, [
          taken.map((points, table) => ({
            a: 2 * table,
            b: 2 * table + 1,
            points: points.with(1, points[1] + bonus),
          })),
        ]);
      expect(rowsWith(luck)).toEqual(rowsWith(0));
      expect(sum(rowsWith(0).map(({ percent }) => percent)) / (2 * taken.length)).toBeCloseTo(50, 1);
    }),
  );
});

test.each([2, 3, 4, 5, 8, 13])(
  '%i pairs always have two tables to compare, and new opponents while any are left',
  (count) => {
    const pairs = times(count, (pair) => pair);
    const rounds = times(count - 1 + (count % 2), (round) => drawTables(pairs, round));
    for (const tables of rounds) {
      const seated = tables.flatMap(({ a, b }) => (b === null ? [a] : [a, b]));
      expect([tables.length > 1, new Set(seated).size]).toEqual([
        true,
        count < 4 ? count : count - (count % 2),
      ]);
    }
    const meetings = new Set(
      rounds.flat().flatMap(({ a, b }) => (b === null ? [] : `${Math.min(a, b)} ${Math.max(a, b)}`)),
    );
    expect(meetings.size).toBe(count < 4 ? 0 : (count * (count - 1)) / 2);
  },
);
