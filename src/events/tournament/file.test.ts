// Events as version 1 stored them.
import { expect, test } from 'vitest';
import { playToEnd } from '../../../test/support/tournament.ts';
import { championsOf, rematchesIn, standingsOf } from './draw.ts';
import { TOURNAMENT_FILE } from './file.ts';

/** A round is its matches, each as four digits: the two pairs and their games. */
function storedSwiss(swissRounds, ...rounds) {
  const fixtureOf = ([a, b, ...outcome]) => ({ a, b, outcome });
  const scoring = { win: 3, loss: 0, noShow: 0, target: 4, tieBreaks: ['head-to-head', 'games-won'] };
  return TOURNAMENT_FILE.open(1, {
    name: '',
    seed: 'x',
    pairs: ['Ana', 'Bia', 'Caio', 'Eva', 'Fafá', 'Gui'],
    settings: {
      ...scoring,
      format: 'swiss',
      tables: 0,
      groupSize: 4,
      advance: 2,
      swissRounds,
      redraw: false,
    },
    rounds: rounds.map((round) => ({
      stage: 'league',
      fixtures: round.split(' ').map((match) => fixtureOf(Array.from(match, Number))),
    })),
    withdrawals: [],
  }).value;
}

test('an event keeps the champion that it had, though head to head no longer ranks pairs that never met', () => {
  const stored = storedSwiss(3, '0124 2342 4504', '1243 5004 3441', '1514 2404 0314');
  const today = { ...stored, regulation: { ...stored.regulation, countsUnmet: false } };
  expect([championsOf(stored), championsOf(today)]).toEqual([[5], [3]]);
  expect(standingsOf(stored)[0][0].decidedBy).toBe('tied:points');
});

test('a Swiss that its earlier rounds left no way for still ends, and its rematches are known', () => {
  const ended = playToEnd(storedSwiss(5, '0104 2304 4542', '1543 3442 0240', '1334 4014 5241'));
  expect([...ended.rounds.keys()].map((round) => rematchesIn(ended, round).length)).toEqual([0, 0, 0, 1, 1]);
});
