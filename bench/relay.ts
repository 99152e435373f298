// The baseline for rooms: a Colyseus room that passes each message to its four clients, and checks and stores nothing.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { matchMaker, Room, type Client } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';

class Relay extends Room {
  // As in the real rooms, so that the baseline pays for no timer that they lack.
  override patchRate = 60_000;

  override onCreate(): void {
    this.onMessageBytes(0, (_: Client, bytes: Uint8Array) => this.broadcastBytes(0, bytes, {}));
  }
}

await matchMaker.setup();
matchMaker.defineRoomType('relay', Relay);
await matchMaker.accept();

async function answer(path: string): Promise<object> {
  const code = path.split('/')[3];
  return code ? matchMaker.joinById(code) : { code: (await matchMaker.createRoom('relay', {})).roomId };
}

const server = createServer((request, response) => {
  void text(request).then(async () => response.end(JSON.stringify(await answer(request.url ?? ''))));
});
new WebSocketTransport({ noServer: true }).attachToServer(server);
await once(server.listen(0, '127.0.0.1'), 'listening');
console.log(JSON.stringify({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` }));
