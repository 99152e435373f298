// Lets sockets in. One for a room in another process is piped to it, so a proxy in front needs no routing.
import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { proxyUpgrade } from 'httpxy';
import { WebSocketServer } from 'ws';
import { isForeign, type Frontage } from '../http/origins.ts';
import type { Store } from '../stores/store.ts';
import type { Directory } from './directory.ts';
import { greet } from './guest-socket.ts';
import { answerProbe, PROBE_PATH } from './probe.ts';

/** Without it, a process that took a dead one's port would pipe that one's sockets to itself for ever. */
const PIPED = 'x-tento-piped';
/** An owner that is alive pings well within this. */
const SILENCE_MS = 15_000;

function refuse(socket: Duplex, status: string): void {
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
}

function pipeTo(address: string, request: IncomingMessage, socket: Duplex, head: Buffer): void {
  // The origin has been checked here, against the address by which the client knows this process.
  delete request.headers.origin;
  socket.once('finish', () => socket.destroy());
  proxyUpgrade(address, request, socket, head, {
    headers: { [PIPED]: '1' },
    upgradeTimeout: SILENCE_MS,
  }).then(
    (owner) => owner.setTimeout(SILENCE_MS, () => owner.destroy()).once('close', () => socket.end()),
    // The library has passed a refusal on, or ended the socket.
    () => {},
  );
}

/** Gives a function that stops accepting, and waits for the sockets to close. */
export function acceptSockets(
  server: Server,
  directory: Directory,
  store: Store,
  frontage: Frontage,
): () => Promise<unknown> {
  /** By the size of message that they take, so that a longer one is refused at its header. */
  const acceptors = new Map<number, WebSocketServer>();
  let isClosed = false;

  function acceptorFor(maxPayload: number): WebSocketServer {
    const acceptor = acceptors.get(maxPayload) ?? new WebSocketServer({ noServer: true, maxPayload });
    acceptors.set(maxPayload, acceptor);
    return acceptor;
  }

  async function accept(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    if (isForeign(request, frontage)) return refuse(socket, '403 Forbidden');
    if (request.url === PROBE_PATH)
      return acceptorFor(1).handleUpgrade(request, socket, head, (ws) => answerProbe(ws, request, frontage));
    const [, processId, sessionId = ''] = /^\/([\w-]+)\/\w+\?sessionId=(\w+)$/.exec(request.url ?? '') ?? [];
    if (processId === store.processId) {
      const admitted = await directory.admit(sessionId);
      if (isClosed) return refuse(socket, '503 Service Unavailable');
      if (admitted)
        return acceptorFor(admitted.room.maxMessageBytes).handleUpgrade(request, socket, head, (ws) =>
          greet(ws, admitted.visitor, admitted.room),
        );
    } else if (processId !== undefined && !request.headers[PIPED]) {
      const address = await store.peers?.addressOf(processId);
      if (address !== undefined) return pipeTo(address, request, socket, head);
    }
    refuse(socket, '404 Not Found');
  }

  server.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    socket.on('error', () => socket.destroy());
    accept(request, socket, head).catch(() => refuse(socket, '503 Service Unavailable'));
  });
  return () => {
    isClosed = true;
    return Promise.all(
      [...acceptors.values()].map((acceptor) => new Promise((done) => acceptor.close(done))),
    );
  };
}
