// Visits a server as a phone would, step by step, and leaves nothing on it.
import { lookup } from 'node:dns/promises';
import ipaddr from 'ipaddr.js';
import * as v from 'valibot';
import { WebSocket } from 'ws';
import { askServer, REQUEST_TIMEOUT_MS } from '../../online/protocol/requests.ts';
import { newCode, newToken } from '../../online/protocol/secrets.ts';
import { decode, PROTOCOL } from '../../online/protocol/wire.ts';
import { PROBE_HEADER, PROBE_PATH, probeSchema, type Probe } from '../transport/probe.ts';
import { CHECKS, PROBLEMS, type Check, type Finding, type Trouble } from './findings.ts';

const GATEWAY_ERRORS = new Set([502, 503, 504, 521, 522, 523, 530]);
const errorSchema = v.object({ code: v.string() });

function get(url: string, init: RequestInit = {}): Promise<Response> {
  return fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS), ...init });
}

async function bodyOf<Body>(
  response: Response,
  schema: v.GenericSchema<unknown, Body>,
): Promise<Body | undefined> {
  return decode(schema, new Uint8Array(await response.arrayBuffer()));
}

function troubleOf(error: unknown): Trouble {
  const cause = error instanceof Error && error.cause !== undefined ? error.cause : error;
  const detail = v.is(errorSchema, cause) ? cause.code : cause instanceof Error ? cause.name : String(cause);
  if (detail === 'ECONNREFUSED') return { problem: 'refused' };
  if (/timeout|timedout|unreach/i.test(detail)) return { problem: 'silent' };
  if (/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(detail)) return { problem: 'bad-certificate', detail };
  return { problem: /^ERR_SSL|^EPROTO/.test(detail) ? 'no-certificate' : 'broken-connection', detail };
}

/** What the server saw of the socket, if it opened. */
function openProbe(url: URL): Promise<Probe | undefined> {
  const socket = new WebSocket(new URL(PROBE_PATH.slice(1), url.href.replace('http', 'ws')), {
    origin: url.origin,
  });
  return new Promise<Probe | undefined>((resolve) => {
    socket
      .on('message', (bytes: Buffer) => resolve(decode(probeSchema, bytes)))
      .on('error', () => {})
      .on('close', () => resolve(undefined));
    setTimeout(resolve, REQUEST_TIMEOUT_MS, undefined).unref();
  }).finally(() => socket.terminate());
}

function stepsFor(base: string): Record<Check, () => Promise<Trouble | undefined>> {
  const url = new URL(base);
  let [isLoopback, hasProbe] = [false, false];
  let probe: Probe | undefined;
  return {
    async name() {
      const found = await lookup(url.hostname.replace(/^\[|\]$/g, ''), { all: true }).catch(() => []);
      const ranges = found.map(({ address }) => ipaddr.process(address).range());
      isLoopback = ranges.every((range) => range === 'loopback');
      if (found[0] === undefined) return { problem: 'unknown-name', detail: url.hostname };
      return ranges.includes('unicast')
        ? undefined
        : { problem: 'private-address', detail: found[0].address };
    },
    async connection() {
      await get(base, { method: 'HEAD' });
      return url.protocol === 'http:' && !isLoopback ? { problem: 'plain-http' } : undefined;
    },
    async app() {
      const response = await get(`${base}manifest.webmanifest`);
      const [status, location] = [response.status, response.headers.get('location')];
      if (location !== null)
        return { problem: 'redirected', detail: new URL('.', new URL(location, base)).href };
      if (GATEWAY_ERRORS.has(status)) return { problem: 'nothing-behind', detail: String(status) };
      const manifest = await bodyOf(response, v.object({ name: v.literal('Tento') }));
      return manifest ? undefined : { problem: 'not-tento', detail: String(status) };
    },
    async rooms() {
      const server = await askServer(base);
      if (!server.ok) return { problem: 'no-rooms' };
      const given = server.value.base ?? base;
      // On its own computer, a server rightly gives out the address that the others use.
      const isElsewhere = given !== base && !(isLoopback && url.protocol === 'http:');
      return isElsewhere ? { problem: 'other-address', detail: given } : undefined;
    },
    async store() {
      const response = await get(`${base}healthz`);
      hasProbe = response.headers.has(PROBE_HEADER);
      return response.ok ? undefined : { problem: 'failing-store' };
    },
    async origin() {
      const response = await get(`${base}api/rooms/${newCode()}`, {
        method: 'POST',
        headers: { Origin: url.origin, 'Content-Type': 'application/json' },
        body: JSON.stringify({ protocol: PROTOCOL, token: newToken() }),
      });
      const { error } = (await bodyOf(response, v.object({ error: v.string() }))) ?? {};
      if (error === 'foreign-origin' || error === 'other-version') return { problem: error, detail: base };
      return error === undefined
        ? { problem: 'blocked-requests', detail: String(response.status) }
        : undefined;
    },
    async sockets() {
      if (!hasProbe) return { problem: 'earlier-release' };
      probe = await openProbe(url);
      return probe ? undefined : { problem: 'blocked-sockets' };
    },
    async proxy() {
      if (probe?.isForwarded === probe?.trustsProxy) return undefined;
      return { problem: probe?.isForwarded ? 'untrusted-proxy' : 'silent-proxy' };
    },
  };
}

/** Stops at the first fault, which would only make the later checks fail too. */
export async function* checkServer(base: string): AsyncGenerator<Finding, void> {
  const steps = stepsFor(base);
  for (const check of CHECKS) {
    const trouble = await steps[check]().catch(troubleOf);
    const status = trouble ? PROBLEMS[trouble.problem] : 'ok';
    yield { check, status, ...trouble };
    if (status === 'fault' || trouble?.problem === 'earlier-release') return;
  }
}
