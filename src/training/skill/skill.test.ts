import { describe, expect, test } from 'vitest';
import { randomDeal } from '../../../test/support/sueca.ts';
import { sum, times } from '../../core/lists.ts';
import { LEVELS } from '../../games/sueca/bots/levels.ts';
import { hintFor } from '../../games/sueca/coach/hint.ts';
import { judgeCard } from '../../games/sueca/coach/review.ts';
import { newMatch, scoreOf } from '../../games/sueca/rules/match.ts';
import { playsOf } from '../../games/sueca/rules/view.ts';
import { afterRetry, mistakeAt, ofTheme, queueAgain, unsolved } from '../progress/mistakes.ts';
import { costOf } from './cost.ts';
import { ownDealsIn, withoutCopies } from './own-deals.ts';
import { LEVEL_LOSSES, levelLosing, levelRange, runningLosses, skillOf, trendOf } from './skill.ts';

const matchOf = (...deals) => ({ ...newMatch(), deals });
const costing = (...losses) => losses.map((loss) => ({ loss, mistakes: [] }));

describe('the deals that count', () => {
  const [first, second] = [randomDeal(1), randomDeal(2)];

  test('are finished, and each is judged at the score before it', () => {
    const deals = ownDealsIn(matchOf(first, second, randomDeal(3, 39)), 1);
    expect(deals.map(({ deal }) => deal)).toEqual([first, second]);
    expect(deals.map(({ stakes }) => stakes.score.games)).toEqual([[0, 0], scoreOf(matchOf(first)).games]);
  });

  test('leave out only the seat for which a bot stood in', () => {
    const match = matchOf({ ...first, botPlayed: [playsOf(first).findIndex(({ seat }) => seat === 2)] });
    expect([0, 2].map((seat) => ownDealsIn(match, seat).length)).toEqual([1, 0]);
  });

  test('count once, however often they were saved', () => {
    const twice = [matchOf(first), matchOf(first, second)].flatMap((match) => ownDealsIn(match, 0));
    expect(withoutCopies(twice).map(({ deal }) => deal)).toEqual([first, second]);
  });
});

describe('a deal’s cost', () => {
  test('is nothing for a seat that followed every hint', () => {
    const deal = randomDeal(5, 40, (view) => (view.seat === 0 ? hintFor(view).card : undefined));
    expect(costOf(ownDealsIn(matchOf(deal), 0)[0])).toEqual({ loss: 0, mistakes: [] });
  });

  test('lists the mistakes of a review, each with its lesson', () => {
    const deal = randomDeal(3);
    const { loss, mistakes } = costOf(ownDealsIn(matchOf(deal), 0)[0]);
    expect(mistakes.length).toBeGreaterThan(0);
    expect(loss).toBeGreaterThanOrEqual(sum(mistakes.map((lapse) => lapse.loss)) - 0.01);
    for (const { index, theme, loss: fairLoss } of mistakes)
      expect(judgeCard(deal, index)).toMatchObject({
        seat: 0,
        verdict: 'mistake',
        fairLoss,
        explanation: { theme },
      });
  });
});

describe('skill', () => {
  test('is a mean with its margin, and the habits in order of cost', () => {
    const lapse = (theme, loss) => ({ index: 0, theme, loss });
    const skill = skillOf([
      { loss: 4, mistakes: [lapse('loading', 3)] },
      { loss: 10, mistakes: [lapse('voids', 8), lapse('loading', 2)] },
      ...costing(2, 4),
    ]);
    // The standard deviation is √12, and Student's t for three degrees of freedom is 3.182.
    expect(skill).toMatchObject({ deals: 4, lossPerDeal: 5, margin95: expect.closeTo(5.51, 1) });
    expect(skill.themes).toEqual([
      { theme: 'voids', loss: 2, mistakes: 1 },
      { theme: 'loading', loss: 1.25, mistakes: 2 },
    ]);
  });

  test('needs a deal, two for a margin, and five to tell the level', () => {
    expect([skillOf([]), skillOf(costing(3)).margin95]).toEqual([undefined, null]);
    const ranges = [costing(0, 0, 0, 0), costing(0, 0, 0, 0, 0), costing(0, 0, 0, 0, 30)]
      .map(skillOf)
      .map(levelRange);
    expect(ranges).toEqual([undefined, [4, 4], [1, 4]]);
  });

  test('matches the nearest bot', () => {
    expect([100, ...LEVELS.map((level) => LEVEL_LOSSES[level]), 0].map(levelLosing)).toEqual([
      1, 1, 2, 3, 4, 4,
    ]);
  });

  test('has a trend only when the change is clear of the noise', () => {
    const [high, low] = [costing(9, 11, 10, 12, 8), costing(3, 2, 4, 1, 5)];
    expect(trendOf([...high, ...low])).toEqual({ direction: 'better', earlier: 10, later: 3 });
    expect(trendOf([...low, ...high]).direction).toBe('worse');
    expect(trendOf([...costing(0, 20, 1, 15, 2), ...low]).direction).toBe('steady');
    expect(trendOf([...high, ...low.slice(1)])).toBeUndefined();
    expect(runningLosses(costing(2, 4, 9), 2)).toEqual([2, 3, 6.5]);
  });
});

test('a habit’s practice goes on where it stopped, and starts again once all is solved', () => {
  const found = times(2, (index) => mistakeAt(randomDeal(1), { index, theme: 'voids' }));
  const other = mistakeAt(randomDeal(2), { index: 0, theme: 'loading' });
  const waiting = (mistakes) => unsolved(ofTheme(mistakes, 'voids'));
  const half = afterRetry(queueAgain([other], found), found[0], true);
  expect(waiting(queueAgain(half, found))).toEqual([found[1]]);
  expect(waiting(queueAgain(afterRetry(half, found[1], true), found))).toEqual(found);
});
