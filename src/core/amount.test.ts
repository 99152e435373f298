import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCents, MAX_AMOUNT, parseAmount, parseList } from './amount.ts';
import { LANGUAGES } from './language.ts';
import { fail, ok } from './result.ts';

test.each(['1000', '1.000', '1 000', 'R$ 1.000,00', 'r$1000', '1000 €', '1\u00a0000,00€', ' +01000 '])(
  '%s is 1000 in Portuguese',
  (text) => {
    expect(parseAmount(text, 'pt-BR')).toEqual(ok(1000));
    expect(parseAmount(text, 'pt-PT')).toEqual(ok(1000));
  },
);

test.each([
  ['pt-BR', '50,50', 'fractional'],
  ['pt-BR', '1.5', 'fractional'],
  ['pt-BR', '1,000', 'ambiguous'],
  ['pt-BR', '1.00.0', 'bad-grouping'],
  ['pt-BR', '10 20', 'bad-grouping'],
  ['pt-BR', '0.500', 'bad-grouping'],
  ['pt-BR', '1000000000001', 'too-large'],
  ['pt-BR', '-R$ 5', 'negative'],
  ['pt-BR', '--5', 'not-a-number'],
  ['pt-BR', '1e3', 'not-a-number'],
  ['pt-BR', '0x10', 'not-a-number'],
  ['en', '1.000', 'ambiguous'],
  ['en', '50.50', 'fractional'],
] as const)('in %s, %s is refused as %s', (language, text, problem) => {
  expect(parseAmount(text, language)).toEqual(fail(problem));
});

test('any amount reads back from the way the platform writes it', () => {
  fc.assert(
    fc.property(fc.nat(MAX_AMOUNT), fc.constantFrom(...LANGUAGES), (amount, language) => {
      const currency = { 'pt-BR': 'BRL', 'pt-PT': 'EUR', en: 'USD' }[language];
      for (const style of ['decimal', 'currency'] as const) {
        expect(parseAmount(amount.toLocaleString(language, { style, currency }), language)).toEqual(
          ok(amount),
        );
      }
    }),
  );
});

test('cents have two decimals or none', () => {
  expect([700, 750, 5, 99_999_999_999_999].map((cents) => formatCents(cents, 'pt-BR'))).toEqual([
    '7',
    '7,50',
    '0,05',
    '999999999999,99',
  ]);
  expect(formatCents(750, 'en')).toBe('7.50');
});

test('a currency may be named after the amount', () => {
  expect(['1000 euros', '1.000 Reais', '1000eur'].map((text) => parseAmount(text, 'pt-BR'))).toEqual([
    ok(1000),
    ok(1000),
    ok(1000),
  ]);
});

test.each([
  ['en', '25, 100, 500, 2,500', [25, 100, 500, 2500]],
  ['pt-BR', '25, 100, 500, 2,500', [25, 100, 500, Number.NaN]],
  ['pt-BR', '2,50; 5; 10', [Number.NaN, 5, 10]],
  ['en', '2,50; 5; 10', [Number.NaN, 5, 10]],
  ['en', '5,500; 3,250', [5500, 3250]],
  ['pt-BR', '1,5,10, 25', [1, 5, 10, 25]],
  ['en', '1,5, 10', [1, 5, 10]],
  ['pt-BR', '1, 5; 10', [1, 5, 10]],
  ['pt-BR', '1,5,1.000', [1, 5, 1000]],
] as const)('in %s, the list %s is %j', (language, text, values) => {
  expect(parseList(text, language)).toEqual(values);
});
