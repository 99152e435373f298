import Papa from 'papaparse';

/** For spreadsheets: the mark says UTF-8, and a cell that would be a formula gets a `'` that keeps it text. */
export function formatSheet(rows: readonly (readonly (string | number)[])[], delimiter: ',' | ';'): string {
  return `\ufeff${Papa.unparse(
    rows.map((row) => [...row]),
    { delimiter, escapeFormulae: /^[=+\-@\t\r]/ },
  )}\r\n`;
}
