// The fewest chips for every amount, by dynamic programming up to where the answers start to repeat.

/** 32 MB at most, filled in a fraction of a second. */
const TABLE_LIMIT = 8_000_000;
/** Stands for "cannot be made". It leaves room to add one without leaving the small integers. */
const NEVER = 2 ** 29;

export interface FewestTable {
  /** Infinity where the amount cannot be made. Defined below `size`. */
  fewest(amount: number): number;
  /** From here on, an amount takes one largest chip more than the amount that much lower. */
  readonly size: number;
}

/**
 * `chips` are in descending order. Each entry depends only on the `largest` entries before it, so once that
 * many in a row equal the entry one largest chip lower, plus one, all later entries do too.
 */
export function buildFewestTable(chips: readonly number[]): FewestTable | undefined {
  const [largest = 1] = chips;
  if (2 * largest > TABLE_LIMIT) return undefined;
  // The repeating starts below largest × the next chip, and only the part that is written takes memory.
  const table = new Int32Array(Math.min(TABLE_LIMIT, largest * ((chips[1] ?? 0) + 2)));
  const values = Int32Array.from(chips);
  let repeating = 0;
  for (let amount = 1; amount < table.length; amount++) {
    let best = NEVER;
    for (let index = values.length - 1; index >= 0; index--) {
      const rest = amount - (values[index] ?? 0);
      if (rest < 0) break;
      best = Math.min(best, (table[rest] ?? NEVER) + 1);
    }
    table[amount] = best;
    const repeats = amount >= largest && best === Math.min(NEVER, (table[amount - largest] ?? NEVER) + 1);
    repeating = repeats ? repeating + 1 : 0;
    if (repeating === largest) {
      return {
        size: amount + 1,
        fewest: (entry) => (table[entry] === NEVER ? Infinity : (table[entry] ?? Infinity)),
      };
    }
  }
  return undefined;
}
