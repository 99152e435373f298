// The client's side of the HTTP routes.
import * as v from 'valibot';
import { isOneOf } from '../../core/lists.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { parseBase, type RoomLink } from './links.ts';
import { codeSchema, tokenSchema } from './secrets.ts';
import { CLIENT, decode, DENIALS, PROTOCOL, type Denial } from './wire.ts';

export const REQUEST_TIMEOUT_MS = 6000;

/** `no-server` is an address that answers, but has no rooms. */
export type RequestProblem = Denial | 'unreachable' | 'no-server';

const word = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const reservationSchema = v.object({ name: word, processId: word, roomId: word, sessionId: word });
export type Reservation = v.InferOutput<typeof reservationSchema>;

/** Tells a client that comes back by itself from one that a person has just opened. */
export const visitSchema = v.object({ id: tokenSchema, isBack: v.boolean() });
export type Visit = v.InferOutput<typeof visitSchema>;

/** The address to give to friends, where the server knows a better one than the client's own. */
const publicBase = v.nullable(v.pipe(v.string(), v.transform(parseBase)));
const denialSchema = v.object({ error: v.string() });

function isDenial(text: string | undefined): text is Denial {
  return isOneOf(Object.keys(DENIALS), text);
}

async function request<Schema extends v.GenericSchema>(
  url: string,
  schema: Schema,
  body?: object,
): Promise<Result<v.InferOutput<Schema>, RequestProblem>> {
  try {
    const response = await fetch(url, {
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
      ...(body && {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify({ protocol: PROTOCOL, ...body }),
      }),
    });
    const bytes = new Uint8Array(await response.arrayBuffer());
    const answer = response.ok ? decode(schema, bytes) : undefined;
    if (answer !== undefined) return ok(answer);
    const error = decode(denialSchema, bytes)?.error;
    if (isDenial(error)) return fail(error);
    // A proxy in front of a server that is down answers 502 or the like.
    return fail(response.status >= 500 || response.status === 429 ? 'unreachable' : 'no-server');
  } catch {
    return fail('unreachable');
  }
}

const lobbySchema = v.object({ code: codeSchema, pass: codeSchema });
/** A club that the server lists, as its link names it. */
export type Lobby = v.InferOutput<typeof lobbySchema>;

const serverSchema = v.object({
  rooms: v.literal(true),
  base: publicBase,
  needsKey: v.optional(v.boolean(), false),
  lobbies: v.optional(v.array(lobbySchema), []),
});
export type ServerFacts = v.InferOutput<typeof serverSchema>;

/** The static build has this file too, saying that there are no rooms. */
export function askServer(base: string): Promise<Result<ServerFacts, RequestProblem>> {
  return request(`${base}rooms.json`, serverSchema);
}

/** The address for links. */
export async function findServer(base: string): Promise<Result<string, RequestProblem>> {
  const found = await askServer(base);
  return found.ok ? ok(found.value.base ?? base) : found;
}

/** `key` is the host's, for a server that makes rooms only for those who have it. */
export async function createRoom(
  base: string,
  settings: object,
  key?: string,
): Promise<Result<RoomLink, RequestProblem>> {
  const made = await request(`${base}api/rooms`, v.object({ code: codeSchema, base: publicBase }), {
    settings,
    key,
  });
  return made.ok ? ok({ base: made.value.base ?? base, code: made.value.code }) : made;
}

export function reserve(
  { base, code }: RoomLink,
  token: string,
  visit?: Visit,
): Promise<Result<Reservation, RequestProblem>> {
  return request(`${base}api/rooms/${code}`, reservationSchema, { token, visit, client: CLIENT });
}
