import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../core/random.ts';
import { fail, ok } from '../../core/result.ts';
import {
  decipher,
  encipher,
  findShift,
  formatBinary,
  judgeAnswer,
  newAttempt,
  parseBinary,
  parseDecimal,
  questionsOf,
} from './index.ts';

test('the known shifts', () => {
  expect(encipher('Bem-vindo Boa sorte!', 3)).toBe('Ehp0ylqgr Erd vruwh$');
  expect([encipher('~', 1), encipher('!', -1), encipher('ã a', 94n * 10n ** 30n + 1n)]).toEqual([
    '!',
    '~',
    'ã b',
  ]);
});

test('the cipher round-trips any text with any shift', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: 'binary' })), fc.bigInt(), (text, shift) => {
      expect(decipher(encipher(text, shift), shift)).toBe(text);
    }),
  );
});

test('attempts keep their form, differ from the last, and give their shift away', () => {
  const random = seededRandom(1);
  let previous = newAttempt(random);
  const shifts = new Set();
  for (let visitor = 0; visitor < 2000; visitor++) {
    const attempt = newAttempt(random, previous);
    const [, middle] = /^Bem-vindo ([!-~]+) Boa sorte!$/.exec(attempt.message);
    expect([/[a-z]/i, /\d/, /\W/].every((kind) => kind.test(middle))).toBe(true);
    expect(attempt.shift).not.toBe(previous.shift);
    expect(attempt.message).not.toBe(previous.message);
    expect(attempt.toBinary).not.toBe(attempt.toDecimal);
    expect(findShift(questionsOf(attempt)[0].shown)).toBe(attempt.shift);
    shifts.add(attempt.shift);
    previous = attempt;
  }
  expect([shifts.size, shifts.has(0), shifts.has(94)]).toEqual([93, false, false]);
});

test('no shift fits a text without the fixed words', () => {
  expect(findShift('hello there')).toBeUndefined();
});

test('answers are right, wrong or unreadable', () => {
  const question = { kind: 'to-binary', shown: '5', answer: '101' } as const;
  expect(['000101', '110', '102', ' '].map((typed) => judgeAnswer(question, typed))).toEqual([
    ok(true),
    ok(false),
    fail('not-binary'),
    fail('blank'),
  ]);
});

test('numerals are exact up to 4,096 bits', () => {
  const largest = 2n ** 4096n - 1n;
  expect(formatBinary(largest)).toBe('1'.repeat(4096));
  expect(parseBinary(`000${'1'.repeat(4096)}`)).toEqual(ok(largest));
  expect(parseDecimal(String(largest))).toEqual(ok(largest));
  expect(parseDecimal(String(largest + 1n))).toEqual(fail('too-many-bits'));
  expect(parseBinary('1'.repeat(4097))).toEqual(fail('too-many-bits'));
});
