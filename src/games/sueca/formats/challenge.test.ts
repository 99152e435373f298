import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomDeal } from '../../../../test/support/sueca.ts';
import { formatChallenge, parseChallenge } from './challenge.ts';
import { resultOf } from '../rules/deal.ts';
import { PRESETS } from '../rules/rules.ts';

const LINK = readFileSync('test/fixtures/challenge-link-v1.txt', 'utf8').trim();

test('a link of version 1 opens', () => {
  const { deal, ...rest } = parseChallenge(LINK).value;
  expect(rest).toEqual({
    name: 'Zé',
    engine: 1,
    level: 4,
    botSeed: 'abc',
    rules: PRESETS.portugal,
    score: { games: [1, 2], ties: 0 },
  });
  expect(resultOf(deal).points).toBe(25);
});

test('any challenge reads back, in characters that a URL leaves alone', () => {
  fc.assert(
    fc.property(fc.nat(), fc.string({ unit: 'binary', maxLength: 12 }), (seed, name) => {
      const challenge = { ...parseChallenge(LINK).value, name, deal: randomDeal(seed) };
      const link = formatChallenge(challenge);
      expect([parseChallenge(link).value, encodeURIComponent(link)]).toEqual([challenge, link]);
    }),
    { numRuns: 30 },
  );
});

test('a link with any character lost or changed is refused', () => {
  for (let place = 2; place < LINK.length; place++) {
    for (const filler of ['', LINK[place] === 'A' ? 'B' : 'A']) {
      expect(parseChallenge(LINK.slice(0, place) + filler + LINK.slice(place + 1))).toEqual({
        ok: false,
        problem: 'damaged',
      });
    }
  }
  expect(parseChallenge(`2${LINK.slice(1)}`)).toEqual({ ok: false, problem: 'newer-version' });
});
