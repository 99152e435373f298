// The rooms' HTTP routes.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import getRawBody from 'raw-body';
import * as v from 'valibot';
import { fail, ok, type Result } from '../../core/result.ts';
import { visitSchema, type Lobby } from '../../online/protocol/requests.ts';
import { codeSchema, tokenSchema } from '../../online/protocol/secrets.ts';
import { settingsSchema } from '../modules/log.ts';
import { decode, DENIALS, PROTOCOL, type Denial } from '../../online/protocol/wire.ts';
import type { Routes } from './app-server.ts';
import { LIMITS } from '../limits.ts';
import { hashOf } from '../log.ts';
import type { Store } from '../stores/store.ts';
import type { Directory } from '../transport/directory.ts';
import { PROBE_HEADER } from '../transport/probe.ts';
import { addressOf, isForeign, type Frontage } from './origins.ts';
import { quota } from './quota.ts';

/** Under the time that clients wait. */
const ANSWER_MS = 5000;

const joinSchema = v.object({
  token: tokenSchema,
  visit: v.optional(visitSchema),
  client: v.optional(v.number(), 1),
});

type Answer = Result<object, Denial>;
const BUSY: Answer = fail('busy');

async function readBody<Body>(
  request: IncomingMessage,
  schema: v.GenericSchema<unknown, Body>,
): Promise<Result<Body, Denial>> {
  // It fails otherwise only when the client has gone.
  const bytes = await getRawBody(request, { limit: LIMITS.bytes }).catch(() => undefined);
  if (bytes === undefined) return fail('too-large');
  const protocol = decode(v.object({ protocol: v.number() }), bytes)?.protocol;
  if (protocol !== PROTOCOL) return fail(protocol === undefined ? 'bad-request' : 'other-version');
  const body = decode(schema, bytes);
  return body === undefined ? fail('bad-request') : ok(body);
}

function reply(request: IncomingMessage, response: ServerResponse, answer: Answer): void {
  response.writeHead(answer.ok ? 200 : DENIALS[answer.problem], {
    'Content-Type': 'application/json',
    'Cache-Control': 'no-store',
    [PROBE_HEADER]: '1',
    // Otherwise the rest of a refused body would be read, however long.
    ...(request.method === 'POST' && !request.complete && { Connection: 'close' }),
  });
  response.end(JSON.stringify(answer.ok ? answer.value : { error: answer.problem }));
}

export interface RouteOptions extends Frontage {
  /** Where the phones of this network reach the server, if they may. */
  readonly lanUrl?: string | undefined;
  /** Without it, anyone may make a room or a club. */
  readonly hostKey?: string | undefined;
  readonly lobbies?: readonly Lobby[];
}

export function roomRoutes(directory: Directory, store: Store, options: RouteOptions): Routes {
  const { hostKey, lobbies = [], lanUrl = null } = options;
  const offer = { ...(hostKey !== undefined && { needsKey: true }), ...(lobbies.length > 0 && { lobbies }) };
  const [mayCreate, mayJoin] = [quota(LIMITS.newRooms), quota(LIMITS.joins)];

  async function create(request: IncomingMessage): Promise<Answer> {
    const body = await readBody(
      request,
      v.object({ settings: settingsSchema, key: v.optional(v.string(), '') }),
    );
    if (!body.ok) return body;
    // Counted first, so that the limit on new rooms is also one on guesses at the key.
    if (!mayCreate(addressOf(request, options))) return fail('too-many-rooms');
    if (hostKey !== undefined && hashOf(body.value.key.trim()) !== hashOf(hostKey)) return fail('needs-key');
    const code = await directory.create(body.value.settings);
    return code.ok ? ok({ code: code.value, base: baseFor(request) }) : code;
  }

  async function join(request: IncomingMessage, code: string): Promise<Answer> {
    if (!mayJoin(addressOf(request, options))) return fail('too-many-tries');
    const body = await readBody(request, joinSchema);
    if (!body.ok) return body;
    const { token, visit, client } = body.value;
    return v.is(codeSchema, code)
      ? directory.reserve(code, { holder: hashOf(token), visit }, client)
      : fail('no-room');
  }

  /** A link to `localhost` is no use to friends, so the host's own page gets the network's address. */
  function baseFor({ headers: { host = '' } }: IncomingMessage): string | null {
    return options.publicUrl ?? (/^(localhost|127\.[\d.]+|\[::1\])(:\d+)?$/.test(host) ? lanUrl : null);
  }

  function answer(request: IncomingMessage): Promise<Answer> | undefined {
    const [path = ''] = (request.url ?? '').split('?', 1);
    if (request.method === 'GET' || request.method === 'HEAD') {
      if (path === '/rooms.json')
        return Promise.resolve(ok({ rooms: true, base: baseFor(request), ...offer }));
      if (path !== '/healthz') return undefined;
      return store.ping().then(
        () => ok({ status: 'ok' }),
        () => fail('storage'),
      );
    }
    const [route, code] = /^\/api\/rooms(?:\/([^/]+))?$/.exec(path) ?? [];
    if (request.method !== 'POST' || route === undefined) return undefined;
    if (isForeign(request, options)) return Promise.resolve(fail('foreign-origin'));
    return code === undefined ? create(request) : join(request, code);
  }

  return (request, response) => {
    const answered = answer(request);
    if (answered === undefined) return false;
    void Promise.race([answered, sleep(ANSWER_MS, BUSY)]).then((result) => reply(request, response, result));
    return true;
  };
}
