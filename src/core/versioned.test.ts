import * as v from 'valibot';
import { expect, test } from 'vitest';
import { formatFile, formatLink, parseFile, parseLink, versioned } from './versioned.ts';

const stake = versioned({
  name: 'stake',
  schema: v.object({ cents: v.number() }),
  upgrades: [
    v.pipe(
      v.object({ typed: v.string() }),
      v.transform(({ typed }) => ({ euros: Number(typed) })),
    ),
    v.pipe(
      v.object({ euros: v.number() }),
      v.transform(({ euros }) => ({ cents: 100 * euros })),
    ),
  ],
});

test.each([
  [1, { typed: '7' }],
  [2, { euros: 7 }],
  [3, { cents: 700 }],
])('version %i passes through every later upgrade', (version, data) => {
  expect(stake.open(version, data)).toEqual({ ok: true, value: { cents: 700 } });
});

test.each([
  ['{"format":"stake","version":4,"data":{}}', { code: 'newer-version', version: 4 }],
  ['{"format":"stake","version":0,"data":{}}', { code: 'bad-field', field: 'version' }],
  ['{"format":"stake","version":1.5,"data":{}}', { code: 'bad-field', field: 'version' }],
  ['{"format":"stake","version":1,"data":{"cents":7}}', { code: 'missing-field', field: 'typed' }],
  ['{"format":"stake","version":3,"data":{"cents":"7"}}', { code: 'bad-field', field: 'cents' }],
  ['{"format":"other","version":1,"data":{}}', { code: 'other-format' }],
  ['{"format":"stake",', { code: 'not-json' }],
])('the file %s is refused with its cause', (text, problem) => {
  expect(parseFile(stake, text)).toMatchObject({ ok: false, problem });
});

test.each([
  ['nested', '{"format":"stake","version":3,"data":{"cents":5}}'],
  ['inline', '{"format":"stake","version":3,"cents":5}'],
])('a file is written %s, and read back', (layout, text) => {
  expect(formatFile(stake, { cents: 5 }, layout)).toBe(text);
  expect(parseFile(stake, text, layout)).toEqual({ ok: true, value: { cents: 5 } });
});

test('a link opens as pasted from a sentence, and not when it is cut, changed or newer', () => {
  const word = {
    ...versioned({ name: 'word', schema: v.string() }),
    checkOf: (_, data) => `${data.length}x`,
  };
  expect(formatLink(word, 'bisca')).toBe('1.bisca.5x');
  const links = ['1.bisca.5x', '1.bisca.5x.', '1.bisca.5x)', '1.bisca.5', '1.bisc.5x', '1.bis', '', '2.a'];
  expect(links.map((link) => parseLink(word, link)).map((read) => read.value ?? read.problem)).toEqual([
    ...Array(3).fill('bisca'),
    ...Array(4).fill('damaged'),
    'newer-version',
  ]);
});
