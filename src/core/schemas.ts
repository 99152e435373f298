import * as v from 'valibot';

/** Its message is the bare range, which reads the same in any language. */
export function whole(min: number, max: number): v.GenericSchema<number> {
  const range = `${min}…${max}`;
  return v.pipe(v.number(range), v.integer(range), v.minValue(min, range), v.maxValue(max, range));
}
