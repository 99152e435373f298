/** An estimate, without the digits that it cannot vouch for. */
export function hundredths(value: number): number {
  return Math.round(100 * value) / 100;
}
