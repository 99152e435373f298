import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../core/lists.ts';
import { chipSet } from './index.ts';

const change = (values, amount) => chipSet(values).value.change(amount);

/** Tries every number of copies of every chip. */
function bruteForce([chip, ...others], amount) {
  if (others.length === 0) return amount % chip === 0 ? amount / chip : Infinity;
  let best = Infinity;
  for (let copies = 0; copies * chip <= amount; copies++)
    best = Math.min(best, copies + bruteForce(others, amount - copies * chip));
  return best;
}

test.each([
  [undefined, 99, 8, { 50: 1, 20: 2, 5: 1, 1: 4 }],
  [undefined, 289, 10, { 100: 2, 50: 1, 20: 1, 10: 1, 5: 1, 1: 4 }],
  [undefined, 0, 0, {}],
  [undefined, 1e12, 1e10, { 100: 1e10 }],
  [[1, 10, 25, 100], 30, 3, { 10: 3 }],
  [[1, 10, 11], 20, 2, { 10: 2 }],
  [[1, 999, 1000], 997_002, 998, { 999: 998 }],
  [[1, 999, 1000], 1e12 - 2, 1e9, { 1000: 1e9 - 2, 999: 2 }],
  [[25, 100, 500, 1000, 5000, 25_000], 31_625, 6, { 25_000: 1, 5000: 1, 1000: 1, 500: 1, 100: 1, 25: 1 }],
  [[1, 5, 25, 1000, 1e6], 2_001_006, 5, { 1e6: 2, 1000: 1, 5: 1, 1: 1 }],
])('chips %j make %i with %i', (values, amount, total, chips) => {
  expect(change(values, amount)).toEqual({ amount, total, chips });
});

test('some amounts cannot be made', () => {
  expect([change([25, 100], 30), change([3, 5], 7)]).toEqual([null, null]);
});

test('change equals the brute-force optimum', () => {
  const sets = fc.uniqueArray(fc.integer({ min: 1, max: 30 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(sets, fc.nat(1000), (values, amount) => {
      const found = change(values, amount);
      expect(found?.total ?? Infinity).toBe(
        bruteForce(
          values.toSorted((a, b) => b - a),
          amount,
        ),
      );
      const worth = found && sum(values.map((value) => value * (found.chips[value] ?? 0)));
      expect(worth ?? amount).toBe(amount);
    }),
    { numRuns: 1000 },
  );
});

test.each([
  [[], 'no-chips'],
  [[0, 5], 'invalid-chip'],
  [[1.5], 'invalid-chip'],
  [[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13], 'too-many-chips'],
  [[1, 999_999, 1e6], 'too-hard'],
  [[1, 1e12], 'too-hard'],
])('the set %j is refused as %s', (values, problem) => {
  expect(chipSet(values)).toEqual({ ok: false, problem });
});
