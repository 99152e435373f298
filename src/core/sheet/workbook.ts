// An .xlsx workbook as text. This file, with its libraries, is loaded only when one is opened.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readSheets from 'read-excel-file/universal';
import { decimalMark, type Language } from '../language.ts';
import { fail, ok, type Result } from '../result.ts';
import { joinCells } from './rows.ts';

const MAX_PACKED_BYTES = 2_000_000;
const MAX_UNPACKED_BYTES = 20_000_000;
/** The library fills the whole rectangle up to the last cell, however empty it is. */
const MAX_CELLS = 5_000_000;
const MAX_ROW = 2 ** 20;
const ADDRESS = /\sr=["']([A-Z]*)(\d+)["'][^<>]{0,200}?(\/?)>/g;

interface Sheet {
  readonly name: string;
  readonly text: string;
}

/** The XML parts, or undefined past the limits. The unzipper never gives more than an entry declares. */
function unpack(bytes: Uint8Array): (readonly [path: string, xml: string])[] | undefined {
  let [packed, unpacked] = [0, 0];
  const isWithin = (): boolean => packed <= MAX_PACKED_BYTES && unpacked <= MAX_UNPACKED_BYTES;
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize, compression }) {
      if (!/\.(?:xml|rels)$/.test(name)) return false;
      packed += compression === 0 ? 0 : size;
      unpacked += Math.max(size, originalSize);
      return isWithin();
    },
  });
  return isWithin() ? Object.entries(parts).map(([path, xml]) => [path, strFromU8(xml)]) : undefined;
}

/** How many cells the library would make of a sheet, at most. */
function cellsIn(xml: string): number {
  let [rows, columns, lastRow] = [0, 0, 0];
  for (const [, letters = '', row, isEmpty] of xml.matchAll(ADDRESS)) {
    lastRow = Math.max(lastRow, Number(row));
    if (letters === '' || isEmpty) continue;
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, 26 ** letters.length);
  }
  return lastRow > MAX_ROW ? Infinity : rows * columns + lastRow;
}

function textOf(rows: readonly (readonly unknown[])[], language: Language): string {
  // A cell shown as 10% holds 0.1.
  const isPercent = (rows[0] ?? []).map((_, column) => {
    const numbers = rows.map((row) => row[column]).filter((cell) => typeof cell === 'number');
    return numbers.some((number) => number > 0 && number < 1) && numbers.every((number) => number <= 1);
  });
  const show = (cell: unknown, column: number): string => {
    if (typeof cell === 'string') return cell.replaceAll(/\s+/g, ' ');
    if (typeof cell !== 'number') return cell === null ? '' : JSON.stringify(cell).replaceAll(/"|T.*/g, '');
    const shown = Number((isPercent[column] ? 100 * cell : cell).toPrecision(15));
    return String(shown).replace('.', decimalMark(language)) + (isPercent[column] ? '%' : '');
  };
  return rows.map((row) => joinCells(row.map(show))).join('\n');
}

/** The sheets that hold something, with `;` between cells and numbers as in the language. */
export async function readWorkbook(
  bytes: Uint8Array,
  language: Language,
): Promise<Result<Sheet[], 'binary' | 'other-workbook' | 'large-workbook'>> {
  try {
    const parts = unpack(bytes);
    if (parts === undefined || parts.reduce((cells, [, xml]) => cells + cellsIn(xml), 0) > MAX_CELLS)
      return fail('large-workbook');
    if (parts.some(([path]) => path === 'content.xml')) return fail('other-workbook');
    // The library gets only what was measured. It would give an error such as #N/A as an empty cell.
    const checked = parts.map(
      ([path, xml]) => [path, strToU8(xml.replaceAll(' t="e"', ' t="str"'))] as const,
    );
    const sheets = await readSheets(zipSync(Object.fromEntries(checked), { level: 0 }).buffer);
    const texts = sheets.map(({ sheet, data }) => ({ name: sheet, text: textOf(data, language) }));
    return ok(texts.filter(({ text }) => text !== ''));
  } catch {
    return fail('binary');
  }
}
