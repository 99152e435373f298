import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { workbook } from '../../../test/support/workbook.ts';
import { formatSheet } from '../csv.ts';
import { times } from '../lists.ts';
import { seededRandom } from '../random.ts';
import { openList } from './file.ts';
import { editKeys, entriesOf, withEdits } from './listed.ts';
import { rowsOf, splitCells } from './rows.ts';

const open = (bytes, fits: (text: string) => boolean = () => true) => openList(bytes, 'pt-PT', fits);
const bytesOf = (text) => Uint8Array.from(text, (character: string) => character.charCodeAt(0));

test('a workbook gives its cells as they are shown, each on its own line', async () => {
  const error = { xml: '<c r="C4" t="e"><v>#N/A</v></c>' };
  const rows = [['Silva; "Zé"', 1050, 0.07], [], ['Rui\nCosta', 2.5, 1], ['Bia', null, error]];
  expect((await open(workbook({ Taxas: rows }))).value).toEqual({
    text: '"Silva; ""Zé""";1050;7%\n;;\nRui Costa;2,5;100%\nBia;;#N/A',
    otherSheets: [],
  });
});

test('the first sheet that fits is read, and the others are named', async () => {
  const bytes = workbook({ Vazia: [], Capa: [['Natal']], Duplas: [['Zé']], Notas: [['x']] });
  expect((await open(bytes, (text) => text === 'Zé')).value).toEqual({
    text: 'Zé',
    otherSheets: ['Capa', 'Notas'],
  });
});

const random = seededRandom(1);

test.each([
  ['binary', Uint8Array.from(times(2000, () => random.between(0, 255)))],
  ['binary', bytesOf('%PDF-1.7\n')],
  ['binary', zipSync({ 'word/document.xml': bytesOf('<a/>') })],
  ['binary', workbook({ A: [['cut short']] }).slice(0, 200)],
  ['other-workbook', bytesOf('\xd0\xcf\x11\xe0\xa1\xb1')],
  ['other-workbook', zipSync({ 'content.xml': bytesOf('<a/>') })],
  ['large-workbook', zipSync({ 'xl/sharedStrings.xml': new Uint8Array(20_000_001) }, { level: 1 })],
  ['large-workbook', workbook({ A: [[{ xml: '<c r="XFD1048576"><v>1</v></c>' }]] })],
])('file %# is refused as %s', async (problem, bytes) => {
  expect(await open(bytes)).toEqual({ ok: false, problem });
});

test('a stray control character leaves a text a text', async () => {
  expect((await open(bytesOf('Z\xe9\0\n\x1b[0mRui\x1a'))).value.text).toBe('Zé\0\n\x1b[0mRui\x1a');
});

test('a cell with a line break stays in its row, and a quote that never closes takes no other row', () => {
  expect(
    rowsOf('a;"b\nc";d\n;;\n"e;f\ng').map(({ line, source }) => [line, ...splitCells(source, ';')]),
  ).toEqual([
    [1, 'a', 'b c', 'd'],
    [4, '"e', 'f'],
    [5, 'g'],
  ]);
});

test('an edit follows its line when others are added, and tells equal lines apart', () => {
  const list = (...sources) => sources.map((source, index) => ({ line: index + 1, source, text: source }));
  const edits = { [editKeys(list('a', 'a'))[1]]: 'b' };
  expect(entriesOf(withEdits(list('new', 'a', 'a'), edits)).map(({ text }) => text)).toEqual([
    'new',
    'a',
    'b',
  ]);
});

test.each([
  '007',
  '3/4',
  '1-2',
  '1,5',
  '1e5',
  '12:30',
  '50%',
  'Mar 3',
  '1 de maio',
  'TRUE',
  '=1+1',
  '-Zé',
  '@Zé',
])('the name %s stays text in a CSV, and reads back', (name) => {
  const row = formatSheet([[name, 7]], ';').slice(1, -2);
  expect([row, splitCells(row, ';')]).toEqual([`"'${name}";7`, [name, '7']]);
});

test('a CSV leaves other names and its own dates alone, and loses control characters', () => {
  expect(formatSheet([['7 de Copas', 'Maria 2', '2026-03-09 17:05', 'A\u001b\u202en\0a', '\t=1']], ',')).toBe(
    `\ufeff7 de Copas,Maria 2,2026-03-09 17:05,Ana,"'=1"\r\n`,
  );
});
