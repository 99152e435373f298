// Text as rows of cells.
import Papa from 'papaparse';
import { unguard } from '../csv.ts';
import { tidy } from '../text.ts';

export const DELIMITERS = [';', '\t', '|', ','] as const;
export type Delimiter = (typeof DELIMITERS)[number];

export interface Row {
  /** From 1. */
  readonly line: number;
  readonly source: string;
  readonly isAfterBlank: boolean;
}

/** How many lines a quoted cell may span. */
const TALLEST_CELL = 6;
/** Far past any column that a reader looks at. */
const WIDEST_ROW = 1000;
/** Nearly every cell, and far quicker to test than to clean. */
const ALREADY_CLEAN = /^[\wÀ-ÿ]{1,40}(?: [\wÀ-ÿ]{1,40}){0,9}$/;
const OPENS_CELL = /(?:^|[;,\t|] ?)"(?:[^"]|"")*$/;
const CLOSES_CELL = /^(?:[^"]|"")*"(?:$|[;,\t|])/;
/** Longer lines are not searched for a cell that goes on. */
const LONGEST_SEARCHED = 2000;

/** As it is shown: tidy, with single spaces, and without the guard that an export gave it. */
export function cleanCell(text: string): string {
  if (ALREADY_CLEAN.test(text)) return text;
  return unguard(tidy(text).replaceAll('\0', '').replaceAll(/\s+/g, ' ').trim());
}

/** Takes off the quotes that a spreadsheet puts round a whole cell. */
export function unquote(cell: string): string {
  return /^"((?:[^"]|"")*)"$/.exec(cell.trim())?.[1]?.replaceAll('""', '"') ?? cell;
}

export function hasOpenQuote(line: string): boolean {
  return line.length < LONGEST_SEARCHED && line.split('"').length % 2 === 0 && OPENS_CELL.test(line);
}

/** Quotes that are not a spreadsheet's, as in `"Os Ases" de Braga`, are part of the text. */
export function splitCells(line: string, delimiter: Delimiter): string[] {
  const parsed = line.includes('"') ? Papa.parse<string[]>(line, { delimiter, newline: '\n' }) : undefined;
  const cells = parsed?.errors.length === 0 ? parsed.data[0] : undefined;
  return (cells ?? line.split(delimiter))
    .slice(0, WIDEST_ROW)
    .map((cell) => cleanCell(cell.startsWith(' "') ? unquote(cell) : cell));
}

/** The reverse of `splitCells` with `;`. */
export function joinCells(cells: readonly string[]): string {
  // Alone on its line, a comma could pass for a separator.
  const special = cells.length > 1 ? /[;"]/ : /[;",]/;
  return cells.map((cell) => (special.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(';');
}

/** The lines that hold something. A cell with line breaks in it stays in its row. */
export function rowsOf(text: string): Row[] {
  const lines = text.split(/\r\n|\r|\n/);
  const rows: Row[] = [];
  for (let index = 0, next = 0; index < lines.length; index++) {
    const first = lines[index] ?? '';
    if (!/[^\s;,|"\0\u200b\u200e\u200f\u2060]/.test(first)) continue;
    const following = hasOpenQuote(first) ? lines.slice(index + 1, index + TALLEST_CELL) : [];
    const closing = following.findIndex((line) => line.length < LONGEST_SEARCHED && CLOSES_CELL.test(line));
    const source = [first, ...following.slice(0, closing + 1)].join(' ');
    rows.push({ line: index + 1, source, isAfterBlank: index > next });
    index += closing + 1;
    next = index + 1;
  }
  return rows;
}

/** A heading as it is compared: `Jogos (A)` is `jogosa`. */
export function labelOf(cell: string): string {
  return cell
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/[^a-z\d]/g, '');
}

export function isMost<Item>(items: readonly Item[], holds: (item: Item) => boolean): boolean {
  return 2 * items.filter(holds).length > items.length;
}
