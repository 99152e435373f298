export type Target = { readonly atMost: number } | { readonly atLeast: number };

/** Prints a figure beside its target. A miss makes the run exit with 1. */
export function report(name: string, value: number, target?: Target): void {
  const figure = `${name.padEnd(62)}${value.toFixed(Number.isInteger(value) ? 0 : 2).padStart(12)}`;
  if (target === undefined) return console.log(figure);
  const met = 'atMost' in target ? value <= target.atMost : value >= target.atLeast;
  const goal = 'atMost' in target ? `≤ ${target.atMost}` : `≥ ${target.atLeast}`;
  console.log(`${figure}   ${goal.padEnd(8)} ${met ? 'met' : 'MISSED'}`);
  if (!met) process.exitCode = 1;
}
