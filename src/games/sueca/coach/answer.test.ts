import { expect, test } from 'vitest';
import { randomDeal } from '../../../../test/support/sueca.ts';
import { parseRequest } from '../formats/protocol.ts';
import { OPENING_SCORE } from '../rules/match.ts';
import { PRESETS } from '../rules/rules.ts';
import { answerFor } from './answer.ts';
import { questionAt } from './question.ts';
import { judgeCard } from './review.ts';

const ask = (line, card, isConventional = true) =>
  answerFor({ view: parseRequest(line).value, card, isConventional });

const LOST_TRICK = '0 0 5H A4.A5.K43.743 2S,3S,2H';

test('a forced card needs no reason', () => {
  const answer = ask('1 3 7H K.4.76.A7KJQ5 AS', 'KS');
  expect(answer).toMatchObject({ stance: 'only', kept: [], broken: [] });
  expect(answer.explanation).toBeUndefined();
});

test('of equal cards, the lowest keeps the convention and the higher breaks it', () => {
  const line = '1 3 7H 54.4.76.A7KJQ AS';
  expect(ask(line, '4S')).toMatchObject({ stance: 'same', equals: ['5S'], kept: ['equals'] });
  expect(ask(line, '5S')).toMatchObject({ stance: 'same', equals: ['4S'], broken: ['equals'] });
});

test('a good card is set against the other, with its convention', () => {
  expect(ask(LOST_TRICK, '4S')).toMatchObject({
    stance: 'agrees',
    kept: ['no-gifts'],
    explanation: { better: '4S', worse: 'AS' },
  });
});

test('a blunder is called one', () => {
  expect(ask(LOST_TRICK, 'AS')).toMatchObject({
    stance: 'mistake',
    best: '4S',
    broken: ['no-gifts'],
    explanation: { better: '4S', worse: 'AS' },
  });
});

test('no convention is put down to a player who follows none', () => {
  for (const card of ['4S', 'AS'])
    expect(ask(LOST_TRICK, card, false)).toMatchObject({ kept: [], broken: [] });
});

test('a convention about another suit is no reason for a lead', () => {
  const line = '0 3 6H AK4.75.743.42 -';
  expect([ask(line, '2C').kept, ask(line, 'AS').kept]).toEqual([[], ['ace']]);
});

test('a card that could not be played is refused', () => {
  expect(() => ask(LOST_TRICK, 'KD')).toThrow(RangeError);
});

test('an answer agrees with the review of the same card', () => {
  const deal = randomDeal(3);
  for (let index = 20; index < 40; index++) {
    const { stance, best, fairLoss } = answerFor(
      questionAt(deal, index, { rules: PRESETS.portugal, score: OPENING_SCORE }, undefined),
    );
    const judged = judgeCard(deal, index);
    expect([stance === 'mistake', best, fairLoss]).toEqual([
      judged.verdict === 'mistake',
      judged.best,
      judged.fairLoss,
    ]);
  }
});
