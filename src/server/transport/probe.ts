// A socket that belongs to no room. It tells `servir --check` how it arrived, and closes.
import type { IncomingMessage } from 'node:http';
import * as v from 'valibot';
import type { WebSocket } from 'ws';
import type { Frontage } from '../http/origins.ts';

export const PROBE_PATH = '/probe';
/** On the routes' answers, since the first release has no probe and must not pass for one behind a bad proxy. */
export const PROBE_HEADER = 'x-tento-probe';

export const probeSchema = v.object({ isForwarded: v.boolean(), trustsProxy: v.boolean() });
export type Probe = v.InferOutput<typeof probeSchema>;

const GOODBYE_MS = 2000;

export function answerProbe(
  socket: WebSocket,
  { headers }: IncomingMessage,
  { trustsProxy }: Frontage,
): void {
  const probe: Probe = { isForwarded: 'x-forwarded-for' in headers, trustsProxy };
  socket.on('error', () => {}).send(JSON.stringify(probe));
  socket.close();
  setTimeout(() => socket.terminate(), GOODBYE_MS).unref();
}
