// Checks on what a program passes to the library. They throw; what people type gets a `Result` instead.

export interface Range {
  readonly min: number;
  readonly max: number;
}

export function isWholeIn(value: number, { min, max }: Range): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

export function requireWhole(name: string, value: number, range: Range): number {
  if (typeof value !== 'number') throw new TypeError(`${name} must be a number, not ${typeof value}`);
  if (isWholeIn(value, range)) return value;
  throw new RangeError(`${name} must be a whole number from ${range.min} to ${range.max}, not ${value}`);
}

/** Returns the text without the spaces around it. */
export function requireText(name: string, value: string): string {
  if (typeof value !== 'string') throw new TypeError(`${name} must be a string, not ${typeof value}`);
  const text = value.trim();
  if (text === '') throw new RangeError(`${name} must not be blank`);
  return text;
}
