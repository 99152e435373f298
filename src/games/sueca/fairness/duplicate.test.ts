import { expect, test } from 'vitest';
import { dealOfRound, sealRound } from './duplicate.ts';

test('version 1 gives the values of docs/fair-deals.md', () => {
  const secret = '0'.repeat(64);
  expect(sealRound([secret], 1, 0).seal).toBe(
    '598da577fafd4523167775596e695c5778065e2b4979391e1aabd7622391580e',
  );
  expect(dealOfRound(secret, 0).secret).toBe(
    'e4541bb310c7ce3c01f72f925dfeb7d70d77a09d0a8a5ad334f5c0078f289972',
  );
  expect([0, 1, 2, 3, 4].map((place) => dealOfRound(secret, place).dealer)).toEqual([3, 0, 1, 2, 3]);
});
