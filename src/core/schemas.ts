import * as v from 'valibot';
import { parseJson } from './json.ts';
import { fail, ok, type Result } from './result.ts';

/** Its message is the bare range, which reads the same in any language. */
export function whole(min: number, max: number): v.GenericSchema<number> {
  const range = `${min}…${max}`;
  return v.pipe(v.number(range), v.integer(range), v.minValue(min, range), v.maxValue(max, range));
}

export type FileProblem =
  | { readonly code: 'not-json' | 'other-format' | 'newer-version' }
  | { readonly code: 'bad-field'; readonly field: string };

/** A kind of file that holds one value, under a name and a version. */
export interface FileFormat<Value> {
  readonly schema: v.GenericSchema<unknown, Value>;
  format(value: Value): string;
  parse(text: string): Result<Value, FileProblem>;
}

export function fileFormat<Value>(
  format: string,
  version: number,
  schema: v.GenericSchema<unknown, Value>,
): FileFormat<Value> {
  const envelope = v.object({ format: v.literal(format), version: whole(1, 9999), data: v.unknown() });
  return {
    schema,
    format: (data) => JSON.stringify({ format, version, data }),
    parse(text) {
      const json = parseJson(text);
      if (!json.ok) return fail({ code: 'not-json' });
      if (!v.is(envelope, json.value)) return fail({ code: 'other-format' });
      if (json.value.version > version) return fail({ code: 'newer-version' });
      const data = v.safeParse(schema, json.value.data, { abortEarly: true });
      return data.success
        ? ok(data.output)
        : fail({ code: 'bad-field', field: v.getDotPath(data.issues[0]) ?? 'data' });
    },
  };
}
