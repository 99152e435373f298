// A value's text in the browser: {"version":1,"data":…}.
import * as v from 'valibot';
import { parseJson } from '../../core/json.ts';
import { fail, type Result } from '../../core/result.ts';
import type { Format, FormatProblem } from '../../core/versioned.ts';

export const envelopeSchema = v.object({ version: v.number(), data: v.unknown() });
export type Envelope = v.InferOutput<typeof envelopeSchema>;

export function parseEnvelope(text: string): Envelope | undefined {
  const json = parseJson(text);
  return json.ok && v.is(envelopeSchema, json.value) ? json.value : undefined;
}

export function formatText<Value>(format: Format<Value>, value: Value): string {
  return JSON.stringify({ version: format.version, data: format.encode(value) });
}

export function parseText<Value>(
  format: Pick<Format<Value>, 'open'>,
  text: string,
): Result<Value, FormatProblem> {
  const envelope = parseEnvelope(text);
  return envelope ? format.open(envelope.version, envelope.data) : fail({ code: 'not-json' });
}
