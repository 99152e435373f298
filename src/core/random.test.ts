import { expect, test } from 'vitest';
import { looksUniform } from '../../test/support/uniform.ts';
import { shuffled } from './draws.ts';
import { times } from './lists.ts';
import { secureRandom, seededRandom } from './random.ts';

const draws = (random) => times(20, () => random.between(1, 1000));

test('a seed repeats its draws, and seeds 2^32 apart differ', () => {
  expect(draws(seededRandom(7))).toEqual(draws(seededRandom(7n)));
  expect(draws(seededRandom(7))).not.toEqual(draws(seededRandom(7 + 2 ** 32)));
});

test('the secure source does not repeat', () => {
  expect(draws(secureRandom())).not.toEqual(draws(secureRandom()));
});

test('the first draws of neighbouring seeds are unrelated', () => {
  const first = (seed) => seededRandom(seed).between(1, 6);
  expect(
    looksUniform(
      times(6000, (pair) => `${first(2 * pair)}${first(2 * pair + 1)}`),
      36,
    ),
  ).toBe(true);
});

test('every order of a shuffle is as likely', () => {
  const random = seededRandom(1);
  expect(
    looksUniform(
      times(12_000, () => shuffled(random, [1, 2, 3, 4]).join('')),
      24,
    ),
  ).toBe(true);
});

test('the check for uniformity notices a loaded die', () => {
  const random = seededRandom(1);
  expect(
    looksUniform(
      times(6000, () => random.between(0, 31) % 6),
      6,
    ),
  ).toBe(false);
});
