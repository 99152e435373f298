import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomDeal, randomMatch } from '../../../../test/support/sueca.ts';
import { parseHands } from '../formats/notation.ts';
import { formatRecord, parseRecord } from '../formats/record.ts';
import { dealAfter, positionOf } from './deal.ts';
import { askRedeal, keepHand, undoCard } from './match.ts';
import { legalCards } from './position.ts';
import { PRESETS } from './rules.ts';
import { sceneOf } from './scene.ts';
import { nextStep, seatsToAsk, stepAgainstBots } from './step.ts';
import { mayRedeal, viewOf } from './view.ts';

// Only seat 0, which leads, has a poor hand.
const hands = parseHands('65432.65432../A7KJQ..65432./.A7KJQ..65432/..A7KJQ.A7KJQ').value;
const poor = { dealer: 3, trump: 'AC', hands, play: [] };
const match = { rules: PRESETS.brasil, deals: [poor] };

test('a person is asked about a poor hand once, and a bot always throws one in', () => {
  expect(stepAgainstBots(match, 0)).toEqual({ type: 'decide', seats: [0] });
  const reopened = parseRecord(formatRecord(keepHand(match, 0))).value;
  expect(stepAgainstBots(reopened, 0)).toEqual({ type: 'card', seat: 0 });
  expect(stepAgainstBots(match, 1)).toEqual({ type: 'redeal', seat: 0 });
  expect(stepAgainstBots(askRedeal(match, 0), 1)).toEqual({ type: 'deal', dealer: 3 });
  expect(stepAgainstBots({ ...match, rules: PRESETS.portugal }, 0)).toEqual({ type: 'card', seat: 0 });
});

test('among several people everyone is asked, and each knows from their own view whether they may', () => {
  expect(
    [
      [1, 2, 3],
      [0, 2, 3],
      [1, 3],
    ].map((bots) => seatsToAsk(poor, PRESETS.brasil, bots)),
  ).toEqual([[0], [], [0, 2]]);
  expect([0, 2].map((seat) => mayRedeal(viewOf(poor, seat, PRESETS.brasil)))).toEqual([true, false]);
});

test('one who holds no hand finds the same step as one who holds them all', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(40), (seed, cards) => {
      const deal = randomDeal(seed, cards);
      const { dealer, trump, play } = deal;
      const { trick } = positionOf(deal);
      const step = nextStep({ isOver: false, deal: { dealer, trump, play, redeal: null }, deciding: [] });
      expect(step).toEqual(
        cards === 40
          ? { type: 'deal', dealer: (dealer + 1) % 4 }
          : { type: 'card', seat: (trick.leader + trick.cards.length) % 4 },
      );
      expect(nextStep({ isOver: false, deal, deciding: [], trick })).toEqual(step);
    }),
    { numRuns: 30 },
  );
});

test('a match that is won, or was ended early, goes no further and gives no card back', () => {
  const won = randomMatch(1, { ...PRESETS.portugal, target: 1 });
  expect([stepAgainstBots(won, 0), undoCard(won, 0)]).toEqual([{ type: 'over' }, undefined]);
  const abandoned = { rules: PRESETS.portugal, deals: [randomDeal(1)], abandoned: { dealer: 0, play: [] } };
  expect(stepAgainstBots(abandoned, 0)).toEqual({ type: 'over' });
});

test('a scene keeps a finished trick only while it lingers, and offers cards only to the seat on turn', () => {
  const deal = dealAfter(randomDeal(2), 8);
  const view = viewOf(deal);
  const scene = sceneOf(view, { turn: view.seat, lingers: true });
  expect(scene.onTable.map(({ card }) => card)).toEqual(deal.play.slice(4));
  expect([scene.lingering.winner, scene.held, scene.legal]).toEqual([
    view.seat,
    [8, 8, 8, 8],
    legalCards(positionOf(deal)),
  ]);
  expect(sceneOf(view, { turn: (view.seat + 1) % 4 })).toMatchObject({ onTable: [], legal: [] });
  expect(sceneOf(deal, { turn: view.seat })).toMatchObject({ hand: [], legal: [] });
});
