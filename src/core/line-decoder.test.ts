import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LineDecoder, MAX_LINE_BYTES } from './line-decoder.ts';

const utf8 = (text) => new TextEncoder().encode(text);
const utf16 = (text, littleEndian) => {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let index = 0; index < text.length; index++)
    view.setUint16(2 * index, text.charCodeAt(index), littleEndian);
  return new Uint8Array(view.buffer);
};

function decode(bytes, chunkSize) {
  const decoder = new LineDecoder();
  const lines = [];
  for (let start = 0; start < bytes.length; start += chunkSize)
    lines.push(...decoder.push(bytes.subarray(start, start + chunkSize)));
  return [...lines, ...decoder.end()];
}

test('the lines are the same in any encoding, with any line end, cut anywhere', () => {
  const encodings = fc.constantFrom(
    utf8,
    (text) => utf8(`\ufeff${text}`),
    (text) => utf16(`\ufeff${text}`, true),
    (text) => utf16(`\ufeff${text}`, false),
  );
  const someLines = fc.array(fc.string({ unit: fc.constantFrom('a', 'ã', '€', '♠', '😀', ' ', 'Ċ') }));
  const lineEnds = fc.constantFrom('\n', '\r\n', '\r');
  fc.assert(
    fc.property(
      someLines,
      lineEnds,
      encodings,
      fc.integer({ min: 1, max: 40 }),
      fc.boolean(),
      (lines, end, encode, size, closed) => {
        const text = [...lines, 'last'].join(end) + (closed ? end : '');
        expect(decode(encode(text), size)).toEqual([...lines, 'last']);
      },
    ),
    { numRuns: 500 },
  );
});

test.each([1, 3, 100])('Windows-1252 keeps its euro sign beside UTF-8 lines, in chunks of %i', (size) => {
  const bytes = Uint8Array.of(0x5a, 0xe9, 0xa0, 0x35, 0x80, 13, 10, 13, 10, 0xe3, 13, ...utf8('ã\n'), 0xff);
  expect(decode(bytes, size)).toEqual(['Zé 5€', '', 'ã', 'ã', 'ÿ']);
});

test('a line ended by CR is given at once', () => {
  const decoder = new LineDecoder();
  expect(decoder.push(utf8('1\r'))).toEqual(['1']);
  expect(decoder.push(utf8('\n2'))).toEqual([]);
  expect(decoder.holdsText).toBe(true);
});

test.each([5000, 10 * MAX_LINE_BYTES])('only a line over the limit is refused, in chunks of %i', (size) => {
  const longest = 'x'.repeat(MAX_LINE_BYTES);
  const lines = decode(utf8(`a\n${longest}\r\n${longest}x\r\nb\n${longest}x`), size);
  expect(lines.map((line) => line?.length ?? null)).toEqual([1, MAX_LINE_BYTES, null, 1, null]);
});
