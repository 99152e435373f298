// How messages travel: as JSON, in Colyseus's frames for raw bytes.
import * as v from 'valibot';
import { parseJson } from '../../core/json.ts';

/** Raised when a client and a server of different releases could misread each other. */
export const PROTOCOL = 1;
/** The one Colyseus message type in use. */
export const CHANNEL = 0;

/** Why a server closes a socket. After any other code, clients come back. */
export const CLOSE_CODES = { replaced: 4100, crowded: 4101, 'too-fast': 4102, 'bad-frame': 4103 } as const;

/** Why a server turns a request down, with the HTTP status for each. */
export const DENIALS = {
  'bad-request': 400,
  'other-version': 400,
  'foreign-origin': 403,
  'no-room': 404,
  'unreadable-room': 409,
  'too-large': 413,
  'too-many-rooms': 429,
  'too-many-tries': 429,
  busy: 503,
  storage: 503,
} as const;
export type Denial = keyof typeof DENIALS;

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export function encode(message: object): Uint8Array {
  return encoder.encode(JSON.stringify(message));
}

/** Undefined for anything that does not fit the schema. */
export function decode<Schema extends v.GenericSchema>(
  schema: Schema,
  bytes: Uint8Array,
): v.InferOutput<Schema> | undefined {
  const json = parseJson(decoder.decode(bytes));
  const message = json.ok ? v.safeParse(schema, json.value, { abortEarly: true }) : undefined;
  return message?.success ? message.output : undefined;
}
