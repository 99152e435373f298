// The three readers: positions, protocol lines and records.
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomDeal, randomEnding, randomMatch } from '../../../../test/support/sueca.ts';
import { describeProblem } from '../../../messages/sueca/problems.ts';
import {
  chooseCard,
  choicesOf,
  formatPosition,
  formatRecord,
  formatRequest,
  parsePosition,
  parseRecord,
  parseRequest,
  PRESETS,
  scoreOf,
} from '../index.ts';
import { viewOf } from '../rules/view.ts';

const FIXTURE = readFileSync(
  new URL('../../../../test/fixtures/sueca-record-v1.json', import.meta.url),
  'utf8',
);

describe('positions', () => {
  test('read back as written', () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 10 }), (seed, size) => {
        const text = formatPosition(randomEnding(seed, size));
        expect(formatPosition(parsePosition(` ${text.toLowerCase()} 38 more`).value)).toBe(text);
      }),
    );
  });

  test.each([
    ['A.../7.../K.../.2.. H', { code: 'short-position' }],
    ['A.../7.../K... H 0', { code: 'bad-hands' }],
    ['A../7.../K.../.2.. H 0', { code: 'bad-hand', text: 'A..' }],
    ['10.../7.../K.../.2.. H 0', { code: 'bad-rank', text: '10' }],
    ['A.../A.../K.../.2.. H 0', { code: 'repeated-card', card: 'AS' }],
    ['AQ.../7.../K.../.2.. H 0', { code: 'hand-size', seat: 0, size: 2, expected: 1 }],
    ['.../.../.../... H 0', { code: 'hand-size' }],
    ['A.../7.../K.../.2.. X 0', { code: 'bad-suit' }],
    ['A.../7.../K.../.2.. H 4', { code: 'bad-seat' }],
  ])('%s is refused', (line, problem) => {
    expect(parsePosition(line)).toMatchObject({ ok: false, problem });
  });
});

describe('protocol lines', () => {
  test('read back as written, at any point of any deal', () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(39), (seed, cards) => {
        const view = viewOf(
          randomDeal(seed, cards),
          undefined,
          { ...PRESETS.brasil, redeal: false },
          { games: [1, 3], ties: 1 },
        );
        expect(parseRequest(`${formatRequest(view)} colour=blue`)).toEqual({ ok: true, value: view });
      }),
    );
  });

  test.each([
    ['1 3 7H K.4.76.A7KJQ5', { code: 'short-request' }],
    ['1 3 7H K.4.76.A7KJQ5 8S', { code: 'bad-card', text: '8S' }],
    ['1 3 7H K.4.76.A7KJQ5 KS', { code: 'repeated-card', card: 'KS' }],
    ['2 3 7H K.4.76.A7KJQ5 AS', { code: 'out-of-turn', expected: 1 }],
    ['1 3 7H K.4.76.A7KJQ AS', { code: 'hand-size', size: 9 }],
    ['1 3 4H K.4.76.A7KJQ5 AS', { code: 'trump-not-held' }],
    ['1 3 7H K.4.76.A7KJQ5 7H', { code: 'trump-not-held' }],
    ['1 3 7H K.4.76.A7KJQ AS,5C,2S,3S,4S', { code: 'revoke', card: '5C', index: 1 }],
    ['0 3 7H .A.76.A7KJQ5 AS,2D,3D,4D', { code: 'no-layout' }],
    ['1 3 7H K.4.76.A7KJQ5 AS target=0', { code: 'bad-option' }],
  ])('%s is refused', (line, problem) => {
    expect(parseRequest(line)).toMatchObject({ ok: false, problem });
  });
});

describe('records', () => {
  test('version 1 opens whole, and keeps the fields that it does not know', () => {
    const match = parseRecord(FIXTURE).value;
    expect(scoreOf(match)).toEqual({ games: [5, 1], ties: 0, winner: null });
    expect(JSON.parse(formatRecord(match))).toEqual(JSON.parse(FIXTURE));
  });

  test('any match reads back as written', () => {
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(PRESETS.portugal, PRESETS.brasil), (seed, rules) => {
        const match = randomMatch(seed, rules);
        expect(parseRecord(formatRecord(match))).toEqual({ ok: true, value: match });
      }),
      { numRuns: 15 },
    );
  });

  test('missing rules are those of Portugal, and are written out', () => {
    const written = formatRecord(parseRecord('\ufeff{"format":"tento-sueca","version":1,"deals":[]}').value);
    expect(JSON.parse(written).rules).toEqual({
      bandeira: 'tricks',
      tie: 'nobody',
      target: 4,
      redeal: false,
    });
  });

  test.each([
    [
      'a repeated card',
      (record) => (record.deals[1].play[5] = record.deals[1].play[0]),
      { code: 'repeated-card', deal: 2, index: 5 },
    ],
    [
      'a short hand',
      (record) => (record.deals[1].hands = record.deals[1].hands.replace('A', '')),
      { code: 'hand-size', deal: 2 },
    ],
    [
      'a trump that the dealer lacks',
      (record) => (record.deals[1].trump = record.deals[1].play[0]),
      { code: 'trump-not-held', deal: 2 },
    ],
    ['a card out of turn', (record) => record.deals[1].play.shift(), { code: 'not-held', deal: 2, index: 0 }],
    [
      'a dealer out of turn',
      (record) => (record.deals[2].dealer = record.deals[1].dealer),
      { code: 'wrong-dealer', deal: 3 },
    ],
    ['a deal after the end', (record) => (record.rules.target = 1), { code: 'after-match', deal: 3 }],
    [
      'an unfinished deal before the last',
      (record) => record.deals[1].play.pop(),
      { code: 'unfinished-deal', deal: 2 },
    ],
    ['a redeal against the rules', (record) => (record.rules.redeal = false), { code: 'no-redeal', deal: 1 }],
    [
      'a sweep of 60 points',
      (record) => (record.deals[2].result.sweep = true),
      { code: 'bad-result', deal: 3 },
    ],
    [
      'a newer version',
      (record) => Object.assign(record, { version: 2, deals: 'other' }),
      { code: 'newer-version', version: 2 },
    ],
    ['another format', (record) => (record.format = 'pgn'), { code: 'not-a-record' }],
    [
      'a target of 21',
      (record) => (record.rules.target = 21),
      { code: 'bad-field', field: 'rules.target', expected: '1…20' },
    ],
    [
      'no trump',
      (record) => delete record.deals[1].trump,
      { code: 'missing-field', field: 'trump', deal: 2 },
    ],
    [
      'endless nesting',
      (record) => (record.note = JSON.parse('['.repeat(99) + ']'.repeat(99))),
      { code: 'too-deep' },
    ],
    ['over 5 MB', (record) => (record.note = 'é'.repeat(2_500_000)), { code: 'too-large' }],
  ])('%s is refused', (_, damage, problem) => {
    const record = JSON.parse(FIXTURE);
    damage(record);
    expect(parseRecord(JSON.stringify(record))).toMatchObject({ ok: false, problem });
  });

  test('a revoke is refused, naming the deal and the card', () => {
    const hands = 'A7KJQ6543.2../2.A7KJQ6543../..A7KJQ65432./...A7KJQ65432';
    const deals = [{ dealer: 3, trump: '2C', hands, play: ['AS', 'AH'] }];
    const { problem } = parseRecord(JSON.stringify({ format: 'tento-sueca', version: 1, deals }));
    expect(describeProblem(problem, 'en')).toBe(
      'deal 1, card 2: seat 1 plays AH although it can follow suit.',
    );
  });
});

describe('fuzzing', () => {
  const pieces = fc.oneof(
    fc.constantFrom('', ' ', ...'A7K2SHDC0134./,-=[]{}":'.split(''), 'null', '1e99', '__proto__'),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), pieces), { minLength: 1, maxLength: 3 });
  const mutate = (text, changes) =>
    changes.reduce(
      (damaged, [place, cut, piece]) =>
        damaged.slice(0, place % text.length) + piece + damaged.slice((place % text.length) + cut),
      text,
    );

  test.each([
    [
      'position',
      formatPosition(randomEnding(1, 4)),
      parsePosition,
      (position) => parsePosition(formatPosition(position)).ok,
    ],
    [
      'protocol line',
      formatRequest(viewOf(randomDeal(1, 26))),
      parseRequest,
      (view) => choicesOf(view).includes(chooseCard(view, 3)),
    ],
    [
      'record',
      JSON.stringify(JSON.parse(FIXTURE)),
      parseRecord,
      (match) => parseRecord(formatRecord(match)).ok,
    ],
  ])('a damaged %s is refused in words, or is sound', (_, text, parse, isSound) => {
    fc.assert(
      fc.property(edits, (changes) => {
        const result = parse(mutate(text, changes));
        expect(
          result.ok ? isSound(result.value) : !describeProblem(result.problem, 'pt-PT').includes('undefined'),
        ).toBe(true);
      }),
      { numRuns: 2000 },
    );
  });
});
