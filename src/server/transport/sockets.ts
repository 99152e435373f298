// Lets sockets in. One for a room in another process is piped to it, so a proxy in front needs no routing.
import type { IncomingMessage, Server } from 'node:http';
import { connect } from 'node:net';
import { pipeline, type Duplex } from 'node:stream';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { LIMITS } from '../limits.ts';
import type { Store } from '../stores/store.ts';
import { localRoom } from './directory.ts';
import { GatedSocket } from './gate.ts';
import { isForeign, type Frontage } from '../http/origins.ts';

/** Without it, a process that took a dead one's port would pipe that one's sockets to itself for ever. */
const PIPED = 'x-tento-piped';
const PINGS = { pingInterval: 3000, pingMaxRetries: 3 };
/** An owner that is alive pings well within this. */
const SILENCE_MS = 15_000;

function targetOf({ url = '' }: IncomingMessage): { processId?: string; isReserved: boolean } {
  const [, processId, roomId = '', sessionId = ''] =
    /^\/([\w-]+)\/(\w+)\?sessionId=([\w-]+)$/.exec(url) ?? [];
  return { processId, isReserved: localRoom(roomId)?.hasReservedSeat(sessionId) ?? false };
}

function refuse(socket: Duplex, status: string): void {
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
}

function pipeTo(address: string, request: IncomingMessage, socket: Duplex): void {
  const { hostname, port } = new URL(address);
  const owner = connect({ host: hostname.replace(/^\[|\]$/g, ''), port: Number(port || 80), noDelay: true });
  // The origin has been checked here, against the address by which the client knows this process.
  const headers = Object.entries({ ...request.headers, [PIPED]: '1' }).filter(([name]) => name !== 'origin');
  const lines = [
    `GET ${request.url} HTTP/1.1`,
    ...headers.map(([name, value]) => `${name}: ${String(value)}`),
  ];
  owner.write(`${lines.join('\r\n')}\r\n\r\n`, 'latin1');
  owner.setTimeout(SILENCE_MS, () => owner.destroy());
  pipeline(socket, owner, socket, () => {
    owner.destroy();
    socket.destroy();
  });
}

export function acceptSockets(server: Server, store: Store, frontage: Frontage): void {
  const isOurs = (request: IncomingMessage): boolean =>
    !isForeign(request, frontage) && targetOf(request).isReserved;

  async function turnAway(request: IncomingMessage, socket: Duplex): Promise<void> {
    socket.on('error', () => socket.destroy());
    if (isForeign(request, frontage)) return refuse(socket, '403 Forbidden');
    const { processId } = targetOf(request);
    const isElsewhere =
      processId !== undefined && processId !== matchMaker.processId && !request.headers[PIPED];
    const address = isElsewhere ? await store.addressOf(processId).catch(() => undefined) : undefined;
    return address === undefined ? refuse(socket, '404 Not Found') : pipeTo(address, request, socket);
  }

  // First, since Colyseus uses the reservation up.
  server.on(
    'upgrade',
    (request: IncomingMessage, socket: Duplex) => isOurs(request) || void turnAway(request, socket),
  );
  const options = { noServer: true, maxPayload: LIMITS.bytes, WebSocket: GatedSocket, ...PINGS };
  new WebSocketTransport(options).attachToServer(server, { filter: isOurs });
}
