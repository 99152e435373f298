import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from '../../core/decode.ts';
import { LineSplitter, MAX_LINE_BYTES } from './line-splitter.ts';

const utf8 = (text) => new TextEncoder().encode(text);
const utf16 = (text, littleEndian) => {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let index = 0; index < text.length; index++)
    view.setUint16(2 * index, text.charCodeAt(index), littleEndian);
  return new Uint8Array(view.buffer);
};

function decode(bytes, chunkSize) {
  const splitter = new LineSplitter();
  const lines = [];
  for (let start = 0; start < bytes.length; start += chunkSize)
    lines.push(...splitter.push(bytes.subarray(start, start + chunkSize)));
  return [...lines, ...splitter.end()];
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
  const splitter = new LineSplitter();
  expect(splitter.push(utf8('1\r'))).toEqual(['1']);
  expect(splitter.push(utf8('\n2'))).toEqual([]);
  expect(splitter.holdsText).toBe(true);
});

test.each([5000, 10 * MAX_LINE_BYTES])('only a line over the limit is refused, in chunks of %i', (size) => {
  const longest = 'x'.repeat(MAX_LINE_BYTES);
  const lines = decode(utf8(`a\n${longest}\r\n${longest}x\r\nb\n${longest}x`), size);
  expect(lines.map((line) => line?.length ?? null)).toEqual([1, MAX_LINE_BYTES, null, 1, null]);
});

test('a whole file is decoded as its lines are, whatever the bytes', () => {
  const pieces = fc.constantFrom([0xe9], [0x80], [0xc3], [0x41], [10], utf8('ã'), utf8('\ufffd'), utf8('😀'));
  fc.assert(
    fc.property(fc.array(pieces), fc.integer({ min: 1, max: 9 }), (some, size) => {
      const bytes = Uint8Array.from([...some.flatMap((piece) => [...piece]), 0x41]);
      expect(decode(bytes, size)).toEqual(decodeText(bytes).split('\n'));
    }),
  );
  expect(decodeText(Uint8Array.of(...utf8('Zé \ufffd\n'), 0x54, 0xf3, 0x80))).toBe('Zé \ufffd\nTó€');
});
