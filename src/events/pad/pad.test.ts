import { expect, test } from 'vitest';
import { PRESETS } from '../../games/sueca/rules/rules.ts';
import { BLANK_ENTRY, entryOf, pointsText, resultOf } from './entry.ts';
import { gamesByDeal, matchOf, nextPad } from './pad.ts';

const padWith = (results) => ({ names: ['', '', '', ''], rules: PRESETS.portugal, firstDealer: 1, results });

test('a deal scored for them reopens as theirs, and a correction stays theirs', () => {
  const reopened = entryOf(resultOf({ ...BLANK_ENTRY, whose: 1, typed: '75' }));
  expect(reopened).toMatchObject({ whose: 1, typed: '75' });
  expect(gamesByDeal(padWith([resultOf({ ...reopened, typed: '95' })]))).toEqual([[0, 2]]);
  expect(entryOf(resultOf({ ...BLANK_ENTRY, whose: 1, typed: '20' }))).toMatchObject({
    whose: 1,
    typed: '20',
  });
});

test('a deal that does not say how it was entered reopens from the winners’ side', () => {
  expect(entryOf({ points: 45 })).toMatchObject({ whose: 1, typed: '75' });
});

test('cards stand for the points only while there are some', () => {
  const entry = { ...BLANK_ENTRY, typed: '75' };
  expect([pointsText({ ...entry, cards: 'A7' }), pointsText(entry)]).toEqual(['21', '75']);
});

test('a revoke that had no points leaves none when it is taken off', () => {
  for (const result of [resultOf({ ...BLANK_ENTRY, revoke: 0 }), { points: 60, revoke: 0 }]) {
    expect(gamesByDeal(padWith([result]))).toEqual([[0, 4]]);
    expect(resultOf({ ...entryOf(result), revoke: undefined })).toBeUndefined();
  }
  expect(resultOf({ ...BLANK_ENTRY, typed: '121', revoke: 0 })).toBeUndefined();
});

test('a record holds only the results, and the next match goes on round the table', () => {
  const pad = padWith(['95', '95'].map((typed) => resultOf({ ...BLANK_ENTRY, typed })));
  expect(matchOf(pad).deals[0].result).toEqual({ points: 95, sweep: false });
  expect(nextPad(pad)).toMatchObject({ firstDealer: 3, results: [] });
});
