import { expect, test } from 'vitest';
import { randomDeal } from '../../../../test/support/sueca.ts';
import { sum } from '../../../core/lists.ts';
import { checkDeal, dealAfter } from '../rules/deal.ts';
import { choicesOf, viewOf } from '../rules/view.ts';
import { traceCards } from './evidence.ts';

test.each([0, 7, 18, 25, 30, 35, 39])(
  'the traces after %i cards are whole deals that fit the view',
  (count) => {
    const deal = randomDeal(count, count);
    const view = viewOf(deal);
    const cards = choicesOf(view);
    const traces = traceCards(view, cards, { layouts: 10 });
    expect(sum(traces.map(({ weight }) => weight))).toBeCloseTo(1);
    for (const { hands, lines } of traces) {
      expect(lines.map((play) => play[count])).toEqual(cards);
      for (const play of lines) {
        const traced = { ...deal, hands, play };
        expect([play.length, checkDeal(traced)]).toEqual([40, undefined]);
        expect(viewOf(dealAfter(traced, count))).toEqual(view);
      }
    }
  },
);
