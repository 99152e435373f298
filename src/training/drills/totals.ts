/** The total after each number. */
export function runningTotals(numbers: readonly number[], start = 0): number[] {
  let total = start;
  return numbers.map((number) => (total += number));
}
