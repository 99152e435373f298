import { MAX_AMOUNT } from '../../core/amount.ts';
import { isWholeIn, requireWhole } from '../../core/checks.ts';
import { at, sum } from '../../core/lists.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { buildFewestTable, type FewestTable } from './fewest.ts';

/** The values that `chipSet` takes by default. */
export const STANDARD_CHIPS: readonly number[] = Object.freeze([1, 5, 10, 20, 50, 100]);
export const MAX_CHIP_VALUES = 12;

/** Why a set is refused. One that is `too-hard` would take over a second or 100 MB to prepare. */
export type ChipSetProblem = 'no-chips' | 'too-many-chips' | 'invalid-chip' | 'too-hard';

/** An amount in chips, and their `total` number. */
export interface Change {
  readonly amount: number;
  readonly total: number;
  /** How many of each value; values not used are left out. */
  readonly chips: Readonly<Record<number, number>>;
}

/** Chip values, prepared by `chipSet`. */
export interface ChipSet {
  /** Largest first. */
  readonly values: readonly number[];
  /** The fewest chips for the amount, or null if it cannot be made. Ties go to larger chips. */
  change(amount: number): Change | null;
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** The most copies of a chip in any best change. If some number fits, so does every smaller one. */
function mostCopies(table: FewestTable, amount: number, chip: number): number {
  let low = 0;
  let high = Math.floor(amount / chip);
  while (low < high) {
    const copies = Math.ceil((low + high) / 2);
    if (table.fewest(amount - copies * chip) + copies === table.fewest(amount)) low = copies;
    else high = copies - 1;
  }
  return low;
}

function countChips(table: FewestTable, chips: readonly number[], amount: number): number[] | null {
  const largest = at(chips, 0);
  const beyondTable = Math.max(0, Math.ceil((amount - table.size + 1) / largest));
  let rest = amount - beyondTable * largest;
  if (table.fewest(rest) === Infinity) return null;
  return chips.map((chip) => {
    const copies = mostCopies(table, rest, chip);
    rest -= copies * chip;
    return chip === largest ? copies + beyondTable : copies;
  });
}

/** Prepares a set of chip values once, after which any amount is answered at once. */
export function chipSet(chipValues: readonly number[] = STANDARD_CHIPS): Result<ChipSet, ChipSetProblem> {
  const values = Object.freeze([...new Set(chipValues)].toSorted((a, b) => b - a));
  if (values.length === 0) return fail('no-chips');
  if (values.length > MAX_CHIP_VALUES) return fail('too-many-chips');
  if (!values.every((value) => isWholeIn(value, { min: 1, max: MAX_AMOUNT }))) return fail('invalid-chip');
  const unit = values.reduce(greatestCommonDivisor);
  const inUnits = values.map((value) => value / unit);
  const table = buildFewestTable(inUnits);
  if (table === undefined) return fail('too-hard');
  return ok({
    values,
    change(amount: number): Change | null {
      requireWhole('amount', amount, { min: 0, max: MAX_AMOUNT });
      const counts = amount % unit === 0 ? countChips(table, inUnits, amount / unit) : null;
      if (counts === null) return null;
      const used = values
        .map((value, index) => [value, at(counts, index)] as const)
        .filter(([, count]) => count > 0);
      return { amount, total: sum(counts), chips: Object.fromEntries(used) };
    },
  });
}
