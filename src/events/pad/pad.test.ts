import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatRecord, parseRecord } from '../../games/sueca/formats/record.ts';
import { cardPointsOf, scoreOf } from '../../games/sueca/rules/match.ts';
import { PRESETS } from '../../games/sueca/rules/rules.ts';
import { doubtOf, problemOf } from '../tournament/outcome.ts';
import { PRESETS as REGULATIONS } from '../tournament/presets.ts';
import { BLANK_ENTRY, entryOf, pointsText, resultOf } from './entry.ts';
import { countedDeals, following, matchesOf, nextPad, padOutcome, termsOf } from './pad.ts';

const padWith = (results) => ({ names: ['', '', '', ''], rules: PRESETS.portugal, firstDealer: 1, results });
const gamesByDeal = (pad) => countedDeals(pad).map(({ won }) => won);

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
  expect(matchesOf(pad)[0].deals[0].result).toEqual({ points: 95, sweep: false });
  expect(nextPad(pad)).toMatchObject({ firstDealer: 3, results: [] });
});

const under = (terms, ...deals) =>
  following(padWith(deals.map((deal) => (typeof deal === 'number' ? { points: deal } : deal))), terms);
const reopened = (match) => parseRecord(formatRecord(match)).value;

test('a match of sets adds up its games, and a set starts from nil', () => {
  const terms = { match: { kind: 'sets', sets: 2, target: 2 } };
  const pad = under(terms, 70, 95, 20, 50, 70, 70, 95);
  expect(matchesOf(pad).map((set) => scoreOf(reopened(set)).games)).toEqual([
    [3, 0],
    [0, 2],
    [2, 1],
  ]);
  expect([padOutcome(pad), nextPad(pad).firstDealer]).toEqual([{ score: [5, 3], sets: [2, 1] }, 3]);
  expect(padOutcome(under(terms, 70, 95, 20))).toBeUndefined();
});

test('a match of fixed deals counts card points, goes past any target, and may be drawn', () => {
  const terms = { match: { kind: 'deals', deals: 4 } };
  expect(padOutcome(under(terms, 120, 120, 0))).toBeUndefined();
  expect(padOutcome(under(terms, 120, 120, 0, 0, 70))).toEqual({ score: [240, 240] });
});

test('a revoke costs the club’s own price, in the record too', () => {
  const revoked = { points: 100, revoke: 0 };
  const [games] = matchesOf(under({ match: { kind: 'games', target: 4 }, revoke: { games: 2 } }, revoked));
  expect(scoreOf(reopened(games)).games).toEqual([0, 2]);
  const points = (revoke) =>
    cardPointsOf(reopened(matchesOf(under({ match: { kind: 'deals', deals: 2 }, revoke }, revoked))[0]))
      .points;
  expect([points({ points: 90 }), points(undefined)]).toEqual([
    [30, 90],
    [0, 120],
  ]);
});

test('another regulation leaves nothing of the last', () => {
  const first = under(
    { match: { kind: 'deals', deals: 2 }, revoke: { games: 2, points: 90 }, trump: 'top' },
    70,
  );
  expect(following(first, termsOf(first))).toEqual(first);
  expect(following(first, REGULATIONS.simple.regulation)).toEqual(padWith([{ points: 70 }]));
});

test('a tournament takes every result of the pad without a question', () => {
  const deal = fc.record(
    { points: fc.integer({ min: 0, max: 120 }), revoke: fc.constantFrom(0, 1) },
    { requiredKeys: ['points'] },
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(REGULATIONS)),
      fc.array(deal, { minLength: 60, maxLength: 60 }),
      ({ regulation }, deals) => {
        const outcome = padOutcome(under(regulation, ...deals));
        expect([problemOf(outcome, regulation), doubtOf(outcome, regulation)]).toEqual([
          undefined,
          undefined,
        ]);
      },
    ),
  );
});
