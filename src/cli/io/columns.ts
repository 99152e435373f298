import { at } from '../../core/lists.ts';
import { padEnd, widthOf } from './wrap.ts';

/** A longer name sticks out, rather than widening every row. */
const WIDEST_COLUMN = 40;

export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const widths = at(rows, 0).map((_, column) =>
    rows.reduce((widest, row) => Math.min(WIDEST_COLUMN, Math.max(widest, widthOf(at(row, column)))), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => padEnd(cell, at(widths, column)))
      .join('  ')
      .trimEnd(),
  );
}
