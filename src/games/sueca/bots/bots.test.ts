import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomDeal, swapUnseen } from '../../../../test/support/sueca.ts';
import { times } from '../../../core/lists.ts';
import { intervalOf, playDuplicate } from './duplicate.ts';
import { chooseCard, choicesOf, hintFor, parseRequest, PRESETS } from '../index.ts';
import { viewOf } from '../rules/view.ts';
import { ENGINE_VERSION, LEVELS } from './levels.ts';

const viewFor = (line) => parseRequest(line).value;

describe.each(LEVELS)('level %i', (level) => {
  test('plays a legal card, the same one when the unseen hands are swapped', () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(39), (seed, cards) => {
        const deal = randomDeal(seed, cards);
        const view = viewOf(deal);
        const card = chooseCard(view, level, seed);
        expect(choicesOf(view)).toContain(card);
        expect(chooseCard(viewOf(swapUnseen(deal, view.seat, seed)), level, seed)).toBe(card);
      }),
      { numRuns: level === 4 ? 15 : 100 },
    );
  });

  test.each([
    ['keeps its ace off a trumped trick', '3 3 7H A2.7K4.76.J54 3S,4S,2H', '2S'],
    ['feeds its partner’s safe trick', '3 3 7H K32.7K4.76.J5 4S,AS,5S', 'KS'],
    ['does not trump its partner’s winner', '3 3 7H .7K4.Q63.J542 4S,AS,5S', /[DC]$/],
    ['trumps the opponents’ ace and 7', '3 3 7H .7K4.Q63.J542 AS,4S,7S', /H$/],
  ])('%s', (_, line, card) => {
    for (const seed of [1, 2, 3]) expect(chooseCard(viewFor(line), level, seed)).toMatch(card);
  });
});

test.each([2, 3])('level %i is measurably above the one below', async (level) => {
  const [upper, lower] = [(view) => chooseCard(view, level), (view) => chooseCard(view, level - 1)];
  const results = await Promise.all(
    times(120, (seed) => playDuplicate(randomDeal(seed, 0), PRESETS.portugal, upper, lower)),
  );
  const { mean, margin } = intervalOf(results.map(({ points }) => points));
  expect(mean - margin).toBeGreaterThan(60);
});

// If this fails, a bot has changed: raise ENGINE_VERSION, since shared deals rely on it, and then update the cards.
test.each(LEVELS)('level %i of this engine plays a known deal', async (level) => {
  const { play } = randomDeal(1, 40, (view) => chooseCard(view, level, 1));
  await expect(`${play.join(' ')}\n`).toMatchFileSnapshot(
    `../../../../test/fixtures/engine-${ENGINE_VERSION}-level-${level}.txt`,
  );
});

test('a hint comes with the fact behind it', () => {
  expect(hintFor(viewFor('3 3 7H 732.7K4.76.J5 4S,AS,5S'))).toMatchObject({
    reason: { code: expect.stringMatching(/-partner$/) },
  });
  expect(hintFor(viewFor('1 3 7H K.4.76.A7KJQ5 AS'))).toEqual({
    card: 'KS',
    reason: { code: 'only-card', points: 4 },
  });
});

test('the interval of a known sample', () => {
  expect(intervalOf([1, 2, 3, 4, 5])).toEqual({ mean: 3, margin: expect.closeTo(1.963, 2) });
});
