// A client made of a bare socket. It keeps to no rules, and shares no code with the product's client.
import { randomBytes } from 'node:crypto';
import { WebSocket } from 'ws';
import type { Update } from '../../src/online/protocol/updates.ts';

/** The frames' first bytes. */
const [JOIN, BYTES] = [10, 17];

export function post(url: string, body: object, headers: Record<string, string> = {}): Promise<Response> {
  return fetch(url, { method: 'POST', headers, body: JSON.stringify({ protocol: 1, ...body }) });
}

export async function socketAddress(
  base: string,
  code: string,
  token: string,
  headers = {},
): Promise<string> {
  const response = await post(`${base}api/rooms/${code}`, { token }, headers);
  if (!response.ok) throw new Error(`no reservation: ${await response.text()}`);
  const { processId, roomId, sessionId } = (await response.json()) as Record<string, string>;
  return `${base.replace('http', 'ws')}${processId}/${roomId}?sessionId=${sessionId}`;
}

export function randomHex(bytes: number): string {
  return randomBytes(bytes).toString('hex');
}

export class RawClient {
  readonly socket: WebSocket;
  /** The code with which the socket closes. */
  readonly closed: Promise<number>;

  constructor(address: string, onUpdate: (update: Update) => void) {
    this.socket = new WebSocket(address).on('error', () => {});
    this.closed = new Promise((resolve) => this.socket.on('close', resolve));
    this.socket.on('message', (frame: Buffer) => {
      if (frame[0] === JOIN) this.socket.send(Uint8Array.of(JOIN));
      if (frame[0] === BYTES) onUpdate(JSON.parse(frame.toString('utf8', 2)));
    });
  }

  send(action: object | string): void {
    const text = typeof action === 'string' ? action : JSON.stringify(action);
    this.socket.send(Buffer.from(`${String.fromCharCode(BYTES, 0)}${text}`));
  }
}
