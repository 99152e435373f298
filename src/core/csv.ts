import Papa from 'papaparse';
import { withoutControls } from './text.ts';

const MONTH =
  '(?:jan(?:eiro|uary)?|fe[bv](?:ereiro|ruary)?|mar(?:ço|ch)?|a[bp]r(?:il)?|ma(?:io?|y)|ju[ln](?:ho|[ey])?|ago(?:sto)?|aug(?:ust)?|(?:se[pt]t?|o[cu]t|nov|de[cz])(?:[eou]m?b(?:ro|er))?)';
/** A formula, or what a spreadsheet would make a number, a date, an hour or a truth value. */
const CONVERTED = new RegExp(
  String.raw`^(?:[=+\-@]|(?:R?\$|[€£(.,])? ?\d[\d ./:,%€$)-]*(?:e[+-]?\d+|[ap]m)?$|(?:\d{1,2}(?: de |[ /-]))?${MONTH}(?: de |[ /-])\d{1,4}$|\d{1,2}(?: de |[ /-])${MONTH}$|(?:true|false|verdadeiro|falso)$)`,
  'i',
);
/** The one form in which a cell is meant as a date. */
const MOMENT = /^\d{4}-\d\d-\d\d \d\d:\d\d$/;

/** A `figure` is a number as the reader's language writes it, such as `7,50`. */
type Cell = string | number | { readonly figure: string };

function guard(cell: Cell): string | number {
  if (typeof cell !== 'string') return typeof cell === 'number' ? cell : cell.figure;
  const text = withoutControls(cell);
  return CONVERTED.test(text) && !MOMENT.test(text) ? `'${text}` : text;
}

/** For spreadsheets: the mark says UTF-8, and a text that would not stay text gets a `'` before it. */
export function formatSheet(rows: readonly (readonly Cell[])[], delimiter: ',' | ';'): string {
  const cells = rows.map((row) => row.map(guard));
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && cell.startsWith("'");
  return `\ufeff${Papa.unparse(cells, { delimiter, quotes })}\r\n`;
}

/** A cell without the `'` that `formatSheet` gave it. */
export function unguard(cell: string): string {
  return cell.startsWith("'") && CONVERTED.test(cell.slice(1)) ? cell.slice(1) : cell;
}
