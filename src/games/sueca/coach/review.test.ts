import { describe, expect, test } from 'vitest';
import { minimax, randomDeal, swapUnseen } from '../../../../test/support/sueca.ts';
import { sum } from '../../../core/lists.ts';
import { dealAfter } from '../rules/deal.ts';
import { chooseCard, positionOf, resultOf, reviewDeal, solve } from '../index.ts';
import { parseHands } from '../formats/notation.ts';
import { isTurningPoint, reviewOf } from './verdict.ts';
import { turnOf } from '../rules/view.ts';

const lastCardOf = (deal) => reviewDeal(deal).next().value;

describe.each([3, 4])('the review of deal %i', (seed) => {
  const deal = randomDeal(seed, 40, (view) => chooseCard(view, 1));
  const reviews = [...reviewDeal(deal)];

  test('goes from the last card to the first', () => {
    expect(reviews.map(({ card }) => card)).toEqual(deal.play.toReversed());
  });

  test('accounts for every point between the opening value and the result', () => {
    const leaders = solve(positionOf(dealAfter(deal, 0)));
    const opening = deal.dealer % 2 === 1 ? leaders : 120 - leaders;
    const lostBy = (pair) =>
      sum(reviews.filter(({ seat }) => seat % 2 === pair).map(({ openLoss }) => openLoss));
    expect(opening + lostBy(1) - lostBy(0)).toBe(resultOf(deal).points);
    expect(
      reviews.every(({ openLoss, fairLoss, fairError }) => openLoss >= 0 && fairLoss >= 0 && fairError >= 0),
    ).toBe(true);
  });

  test('has the exact cost of each card in the last four tricks', () => {
    for (const { index, seat, card, openLoss } of reviews.slice(0, 16)) {
      const { hands, trump, trick } = positionOf(dealAfter(deal, index));
      const rest = hands.map((hand) => hand.filter((held) => held !== card));
      const drop =
        minimax(hands, trump, trick.leader, trick.cards) -
        minimax(rest, trump, trick.leader, [...trick.cards, card]);
      expect(openLoss).toBe(seat % 2 === 0 ? drop : 0 - drop);
    }
  });

  test.each([12, 17, 22])('has the same fair cost for card %i when the unseen cards are swapped', (index) => {
    const seen = dealAfter(deal, index + 1);
    const swapped = swapUnseen(seen, turnOf(dealAfter(deal, index)), seed);
    const { fairLoss, fairError, best } = reviews[39 - index];
    expect(swapped.hands).not.toEqual(deal.hands);
    expect(lastCardOf(swapped)).toMatchObject({ fairLoss, fairError, best });
  });
});

test('throwing an ace on a trumped trick is a mistake, with its reason', () => {
  const hands = parseHands('7KJ3.Q5.AK.A7/Q654.J6.JQ.KQ/.A32.5432.632/A2.7K4.76.J54').value;
  const review = lastCardOf({ dealer: 3, trump: '7H', hands, play: ['3S', '4S', '2H', 'AS'] });
  expect(review).toMatchObject({ verdict: 'mistake', best: '2S' });
  expect(review.explanation).toMatchObject({
    worse: 'AS',
    better: '2S',
    fault: { kind: 'gives', often: 'always' },
  });
});

test('a card that was no mistake, and cost points with open hands, was luck', () => {
  const verdictOf = (verdict, openLoss) =>
    reviewOf({ seat: 0, verdict }, { before: 60 + openLoss, after: 60 }).verdict;
  expect([verdictOf('mistake', 0), verdictOf('fine', 9), verdictOf('fine', 0)]).toEqual([
    'mistake',
    'luck',
    'fine',
  ]);
});

test('a turning point changes the games at stake', () => {
  expect(
    [
      [61, 60],
      [95, 80],
      [80, 65],
      [30, 29],
    ].map(([before, after]) => isTurningPoint({ before, after })),
  ).toEqual([true, true, false, true]);
});
