// The baseline for rooms: bare sockets that pass each message to their room's four clients, and check and store nothing.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';
import { WELCOME } from '../src/server/transport/frames.ts';

const rooms = new Map<string, Set<WebSocket>>();
let roomsMade = 0;

const server = createServer((request, response) => {
  const roomId = request.url?.split('/')[3];
  const answer = roomId ? { processId: 'relay', roomId, sessionId: 'any' } : { code: String(++roomsMade) };
  response.end(JSON.stringify(answer));
});

new WebSocketServer({ server }).on('connection', (socket, { url = '' }) => {
  const room = (rooms.get(url) ?? new Set()).add(socket);
  rooms.set(url, room);
  socket.on('message', (frame: Buffer) => {
    if (frame.length > 1) for (const client of room) client.send(frame);
  });
  socket.on('close', () => rooms.delete(url));
  socket.send(WELCOME);
});

await once(server.listen(0, '127.0.0.1'), 'listening');
console.log(JSON.stringify({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` }));
