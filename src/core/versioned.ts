// The one way to store: every file, link, browser value and server log is a format made here.
import * as v from 'valibot';
import { parseJson } from './json.ts';
import { fail, ok, type Result } from './result.ts';

export type FieldProblem =
  | { readonly code: 'missing-field'; readonly field: string }
  | { readonly code: 'bad-field'; readonly field: string; readonly expected: string };

export type FormatProblem =
  | FieldProblem
  | { readonly code: 'not-json'; readonly line?: number }
  | { readonly code: 'other-format' }
  | { readonly code: 'newer-version'; readonly version: number };

interface Definition<Value> {
  readonly name: string;
  /** Reads the data of the latest version. */
  readonly schema: v.GenericSchema<unknown, Value>;
  /** One for each earlier version, from 1: it reads that version's data, and gives the next version's. */
  readonly upgrades?: readonly v.GenericSchema[];
  /** The reverse of `schema`, where a value is not its own data. */
  readonly encode?: (value: Value) => unknown;
}

export interface Format<Value> {
  readonly name: string;
  readonly version: number;
  encode(value: Value): unknown;
  /** Reads data of this version or an earlier one. */
  open(version: unknown, data: unknown): Result<Value, FormatProblem>;
}

export function readShape<Value>(
  schema: v.GenericSchema<unknown, Value>,
  input: unknown,
): Result<Value, FieldProblem> {
  const shape = v.safeParse(schema, input, { abortEarly: true });
  if (shape.success) return ok(shape.output);
  const [issue] = shape.issues;
  // Our own messages are bare ranges; the library's are English sentences.
  const expected = issue.message.startsWith('Invalid') ? (issue.expected ?? '') : issue.message;
  const field = v.getDotPath(issue) ?? 'data';
  return fail(
    issue.input === undefined ? { code: 'missing-field', field } : { code: 'bad-field', field, expected },
  );
}

export function versioned<Value>({ name, schema, upgrades = [], encode }: Definition<Value>): Format<Value> {
  const latest = upgrades.length + 1;
  return {
    name,
    version: latest,
    encode: encode ?? ((value) => value),
    open(version, data) {
      if (typeof version === 'number' && version > latest) return fail({ code: 'newer-version', version });
      if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
        return fail({ code: 'bad-field', field: 'version', expected: String(latest) });
      const upgraded = upgrades
        .slice(version - 1)
        .reduce<Result<unknown, FieldProblem>>(
          (read, upgrade) => (read.ok ? readShape(upgrade, read.value) : read),
          ok(data),
        );
      return upgraded.ok ? readShape(schema, upgraded.value) : upgraded;
    },
  };
}

/** A file has its value under `data` or, if `inline`, as fields beside its format and version. */
type Layout = 'nested' | 'inline';

export function formatFile<Value>(format: Format<Value>, value: Value, layout: Layout = 'nested'): string {
  const [header, data] = [{ format: format.name, version: format.version }, format.encode(value)];
  return JSON.stringify(Object.assign(header, layout === 'inline' ? data : { data }));
}

export function parseFile<Value>(
  format: Format<Value>,
  text: string,
  layout: Layout = 'nested',
): Result<Value, FormatProblem> {
  const json = parseJson(text);
  if (!json.ok) return fail({ code: 'not-json', ...json.problem });
  if (!v.is(v.looseObject({ format: v.literal(format.name), version: v.unknown() }), json.value))
    return fail({ code: 'other-format' });
  const { format: _name, version, ...fields } = json.value;
  return format.open(version, layout === 'inline' ? fields : fields.data);
}

export type LinkProblem = 'damaged' | 'newer-version';

/** A format whose data is text that is safe in a URL. It travels as `VERSION.DATA.CHECK`. */
export interface LinkFormat<Value> extends Format<Value> {
  /** Catches a link cut short or mistyped. It is no defence against a forger, who gains nothing. */
  checkOf(version: number, data: string): string;
}

const LINK = /^(\d{1,3})\.([^.]{0,4000})(?:\.(\w+)[.,)]?$)?/;

export function formatLink<Value>(format: LinkFormat<Value>, value: Value): string {
  const data = String(format.encode(value));
  return `${format.version}.${data}.${format.checkOf(format.version, data)}`;
}

/** Allows for the mark that ends a sentence, which chat programs take for part of a link. */
export function parseLink<Value>(format: LinkFormat<Value>, text: string): Result<Value, LinkProblem> {
  const [, version = '', data = '', check] = LINK.exec(text) ?? [];
  if (Number(version) > format.version) return fail('newer-version');
  const value = check === format.checkOf(Number(version), data) && format.open(Number(version), data);
  return value && value.ok ? value : fail('damaged');
}
