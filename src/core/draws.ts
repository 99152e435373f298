import { at } from './lists.ts';
import type { Random } from './random.ts';

export function pick<Item>(random: Random, items: ArrayLike<Item>): Item {
  return at(items, random.between(0, items.length - 1));
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random.between(0, last);
    [result[last], result[other]] = [at(result, other), at(result, last)];
  }
  return result;
}

/** Draws again until the value differs from `previous`. */
export function drawOther<Value>(draw: () => Value, previous: Value | undefined): Value {
  for (;;) {
    const value = draw();
    if (value !== previous) return value;
  }
}
