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

/** For spreadsheets: the mark says UTF-8, and a text that would not stay text gets a `'` before it. */
export function formatSheet(rows: readonly (readonly (string | number)[])[], delimiter: ',' | ';'): string {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? withoutControls(cell) : cell)),
  );
  const escapeFormulae = new RegExp(`(?!${MOMENT.source})${CONVERTED.source}`, 'i');
  return `\ufeff${Papa.unparse(cells, { delimiter, escapeFormulae })}\r\n`;
}

/** A cell without the `'` that `formatSheet` gave it. */
export function unguard(cell: string): string {
  return cell.startsWith("'") && CONVERTED.test(cell.slice(1)) ? cell.slice(1) : cell;
}
