// How messages travel: as JSON, in binary frames laid out as Colyseus 0.18's, so that its clients can join.
import * as v from 'valibot';
import { parseJson } from '../../core/json.ts';

/** Raised when a client and a server of different releases could misread each other. */
export const PROTOCOL = 1;

/** What a client understands: 1, tables; 2, also live events, clubs and their sealed deals. A room may need one. */
export const CLIENT = 2;

/** A frame's first byte. All but a message stand alone. */
export const FRAMES = { join: 10, leave: 12, message: 17, ping: 18 } as const;
/** The second byte is the message's type, of which one is in use. */
export const MESSAGE_HEADER = [FRAMES.message, 0] as const;

/** Why a server closes a socket. Clients come back, unless they were replaced or the room is crowded. */
export const CLOSE_CODES = {
  left: 4000,
  shut: 4001,
  replaced: 4100,
  crowded: 4101,
  'too-fast': 4102,
  'bad-frame': 4103,
} as const;

/** Why a server turns a request down, with the HTTP status for each. */
export const DENIALS = {
  'bad-request': 400,
  'other-version': 400,
  'foreign-origin': 403,
  'needs-key': 403,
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

export function messageIn(frame: Uint8Array): Uint8Array | undefined {
  return frame[0] === MESSAGE_HEADER[0] && frame[1] === MESSAGE_HEADER[1] ? frame.subarray(2) : undefined;
}

/** Its UTF-8 is the frame. */
export function frameText(message: object): string {
  return String.fromCharCode(...MESSAGE_HEADER) + JSON.stringify(message);
}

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
