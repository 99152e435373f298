import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nulos } from './index.ts';

test('the known masks', () => {
  expect(nulos([0, 5, 0, 7])).toBe(10);
  expect(nulos(new Int8Array(32).fill(-1))).toBe(4_294_967_295);
  expect(nulos([1, 1], 0)).toBe(0);
  expect(nulos([-0, 0.5, 0n, 3n])).toBe(10);
  expect(nulos(new Int8Array(40).fill(1), 3)).toBe(7);
});

test.each([33, -1, 1.5, Number.NaN])('n = %d is an error', (n) => {
  expect(() => nulos(new Int8Array(40), n)).toThrow(RangeError);
});

test('an n over the length is an error, and so is a default over 32', () => {
  expect(() => nulos([1], 2)).toThrow(RangeError);
  expect(() => nulos(new Int8Array(33))).toThrow(RangeError);
});

test('bit i tells whether value i is not zero', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -1, max: 1 }), { maxLength: 32, size: 'max' }), (values) => {
      expect(nulos(values)).toBe(values.reduce((mask, value, bit) => mask + Math.abs(value) * 2 ** bit, 0));
    }),
  );
});
