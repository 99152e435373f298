import type { Format } from '../../core/versioned.ts';
import { Stored } from './stored.ts';

/** A value that starts as a draw. It is saved as soon as it is drawn, so that a reload cannot draw again. */
export function storedDraw<Value>(format: Format<Value>, draw: () => Value): Stored<Value> {
  let drawn: Value | undefined;
  const stored = new Stored(format, () => (drawn = draw()));
  if (drawn !== undefined) stored.value = drawn;
  return stored;
}
