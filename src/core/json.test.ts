import { expect, test } from 'vitest';
import { parseJson } from './json.ts';

test.each([
  ['{\n"a": 1,\n}', 3],
  ['[1,\r\nx]', 2],
  ['{\r\r"a":\n', 3],
  ['{}\n{}', 2],
  ['', 1],
])('the error of %j is on line %i', (text, line) => {
  expect(parseJson(text)).toEqual({ ok: false, problem: { line } });
});

test('endless nesting is refused without a place', () => {
  expect(parseJson('['.repeat(100_000))).toEqual({ ok: false, problem: {} });
});
