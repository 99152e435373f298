import { describe, expect, test } from 'vitest';
import { randomDeal, swapUnseen } from '../../../../test/support/sueca.ts';
import { times } from '../../../core/lists.ts';
import { solveCards } from '../engine/solver.ts';
import { parseHands } from '../formats/notation.ts';
import { parseRequest } from '../formats/protocol.ts';
import { dealAfter, playCard, positionOf } from '../rules/deal.ts';
import { PRESETS } from '../rules/rules.ts';
import { choicesOf, playsOf, turnOf, viewOf } from '../rules/view.ts';
import { distinctMoves, widestGap } from './equals.ts';
import { hintFor } from './hint.ts';
import { opinionOf } from './opinion.ts';
import { judgeCard, reviewDeal } from './review.ts';
import { weighCard } from './weighing.ts';

const STAKES = [
  {},
  { rules: PRESETS.portugal, score: { games: [3, 1], ties: 0 } },
  { rules: { ...PRESETS.portugal, tie: 'double', bandeira: 'tricks' }, score: { games: [0, 2], ties: 1 } },
];

const weigh = (line, card) => weighCard(opinionOf(parseRequest(line).value), card);

describe('one judge', () => {
  test.each(times(18, (place) => 2 * place + 1))('agrees with its own hint at card %i', (index) => {
    const [deal, stakes] = [randomDeal(index, index), STAKES[index % STAKES.length]];
    const { card } = hintFor(viewOf(deal, undefined, stakes.rules, stakes.score), 'one seed');
    expect(judgeCard(playCard(deal, card), index, { ...stakes, seed: 'another' })).toMatchObject({
      verdict: 'fine',
      fairLoss: 0,
      best: card,
    });
  });

  test.each([5, 14, 19, 24, 29])('says the same of card %i wherever the unseen cards lie', (index) => {
    const deal = randomDeal(index, index + 1);
    const swaps = times(20, (seed) => swapUnseen(deal, turnOf(dealAfter(deal, index)), seed));
    const swapped = swaps.find(({ hands }) => String(hands) !== String(deal.hands));
    expect(judgeCard(swapped, index)).toEqual(judgeCard(deal, index));
  });

  test('does not mind the order of a hand', () => {
    const view = viewOf(randomDeal(7, 20));
    const [straight, reversed] = [view, { ...view, hand: view.hand.toReversed() }].map((one) =>
      opinionOf(one),
    );
    for (const card of choicesOf(view)) expect(weighCard(reversed, card)).toEqual(weighCard(straight, card));
  });

  test('refuses a card that cannot be played', () => {
    expect(() => weigh('1 3 7H K.4.76.A7KJQ5 AS', '4H')).toThrow('4H cannot be played');
  });
});

describe('equal cards', () => {
  test('the ace of trumps is not blamed against the king, once the 7 has gone', () => {
    const hands = parseHands('J.7J.653.Q632/A7K64.AQ.J.J5/Q3..A7Q42.AK4/52.K65432.K.7').value;
    const play = ['AS', '3S', '2S', 'JS', 'JC', '4C', '7C', '2C', '2H', 'JH', 'AH'];
    for (const card of ['AC', 'KC'])
      expect(judgeCard({ dealer: 0, trump: '6C', hands, play: [...play, card] }, 11)).toMatchObject({
        verdict: 'fine',
        fairLoss: 0,
      });
  });

  const endings = times(300, (seed) => randomDeal(seed, 20 + (seed % 12)));

  test('the cards of one move have one exact value', () => {
    const values = endings.flatMap((deal) => {
      const exact = solveCards(positionOf(deal));
      return distinctMoves(viewOf(deal))
        .filter(({ cards }) => cards.length > 1)
        .map(({ cards }) => new Set(cards.map((card) => exact.get(card))));
    });
    expect(values.length).toBeGreaterThan(30);
    expect(values.filter(({ size }) => size > 1)).toEqual([]);
  });

  test('no card gains more on its neighbour than the gap allowed', () => {
    const spares = endings.flatMap((deal) => {
      const exact = [...solveCards(positionOf(deal))];
      return exact.flatMap(([a, more]) =>
        exact.flatMap(([b, less]) => (a === b ? [] : widestGap(viewOf(deal), a, b) - (more - less))),
      );
    });
    expect(spares.filter((spare) => spare < Infinity).length).toBeGreaterThan(200);
    expect(Math.min(...spares)).toBe(0);
  });
});

describe('the score', () => {
  // Seats 1 and 3 have 65, and take the rest unless the 7 of clubs is thrown on this trick.
  const DOUBLE_GAME =
    '1 3 JS ...73 KD,5D,QD,2D,6S,5S,4S,7S,JD,3D,KH,4D,7H,JH,3H,5H,6H,QH,AH,2H,KS,AS,JS,3S,6C,5C,AD,AC,4C,QC,2C,6D,QS,4H,2S';
  // Seats 0 and 2 have 60. Overtrumping may still tie the deal; keeping the ace takes more points, and loses it.
  const LAST_HOPE =
    '3 0 4H .A..6 2S,6S,AD,7S,5S,QS,KS,KH,QH,JH,3H,5H,KC,4C,7C,3C,JD,5D,QD,4D,7D,6D,4H,2D,3S,AS,KD,7H,QC,2H,2C,JC,JS,5C,6H';

  test('a mistake says which line it put at risk', () => {
    expect(weigh(DOUBLE_GAME, '7C')).toMatchObject({
      verdict: 'mistake',
      best: '3C',
      atStake: { points: 91, played: 0, better: 1, decidesMatch: false },
    });
    expect(weigh(`${DOUBLE_GAME} games=0-2`, '7C').atStake.decidesMatch).toBe(true);
  });

  test('points are no mistake to lose where one game wins the match', () => {
    const weighed = weigh(`${DOUBLE_GAME} games=0-3`, '7C');
    expect(weighed).toMatchObject({ verdict: 'fine', isHarmless: true });
    expect(weighed.fairLoss).toBeGreaterThan(10);
  });

  test('the hint gives up points for a game, unless the match is won on points', () => {
    const view = parseRequest(LAST_HOPE).value;
    const onPoints = { ...view, rules: { ...view.rules, fixedDeals: 4 } };
    expect([hintFor(view).card, hintFor(onPoints).card]).toEqual(['AH', '6C']);
  });

  test('a review takes it as an option', () => {
    const view = parseRequest(DOUBLE_GAME).value;
    const hands = [['7D'], view.hand, ['KC'], ['JC']].map((held, seat) => [
      ...held,
      ...playsOf(view).flatMap((play) => (play.seat === seat ? play.card : [])),
    ]);
    const deal = { dealer: view.dealer, trump: view.trump, hands, play: [...view.play, '7C'] };
    const verdictWith = (options) => reviewDeal(deal, options).next().value.verdict;
    expect([verdictWith(), verdictWith({ score: { games: [0, 3], ties: 0 } })]).toEqual(['mistake', 'luck']);
  });
});
