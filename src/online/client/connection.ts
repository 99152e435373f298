// One socket to a room, from its reservation to its end.
import WebSocket from 'isomorphic-ws';
import { REQUEST_TIMEOUT_MS, type Reservation } from '../protocol/requests.ts';
import { FRAMES, frameText, messageIn } from '../protocol/wire.ts';

const HEARTBEAT_MS = 2500;
/** Counted in beats rather than time, since a sleeping phone or a hidden tab skips beats. */
const SILENT_BEATS = 3;

export interface Connection {
  send(action: object): void;
  close(): void;
}

export interface Listener {
  onMessage(bytes: Uint8Array): void;
  /** Without a code, the server went silent. It is not called after `close`. */
  onLost(code?: number): void;
}

/** Node's socket can end without waiting for the other side's goodbye; a browser's cannot. */
function hangUp(socket: { close(): void; terminate?(): void }): void {
  if (socket.terminate) socket.terminate();
  else socket.close();
}

/** Undefined if the socket could not be opened. */
export function connect(
  base: string,
  { processId, roomId, sessionId }: Reservation,
  listener: Listener,
): Promise<Connection | undefined> {
  const socket = new WebSocket(`${base.replace('http', 'ws')}${processId}/${roomId}?sessionId=${sessionId}`);
  socket.binaryType = 'arraybuffer';
  const send = (frame: number): void => socket.send(Uint8Array.of(frame));

  return new Promise((resolve) => {
    let state: 'opening' | 'open' | 'closed' = 'opening';
    let silence = 0;
    let heartbeat = setInterval(lose, REQUEST_TIMEOUT_MS);

    function close(): void {
      state = 'closed';
      clearInterval(heartbeat);
      hangUp(socket);
    }
    function lose(code?: number): void {
      const wasOpen = state === 'open';
      close();
      if (wasOpen) listener.onLost(code);
      else resolve(undefined);
    }
    function beat(): void {
      if (silence === SILENT_BEATS) lose();
      else if (silence++ > 0) send(FRAMES.ping);
    }

    // A close always follows.
    socket.addEventListener('error', () => {});
    socket.addEventListener('close', ({ code }) => lose(code));
    socket.addEventListener('message', ({ data }) => {
      if (state === 'closed' || !(data instanceof ArrayBuffer)) return;
      silence = 0;
      const message = messageIn(new Uint8Array(data));
      if (message) return listener.onMessage(message);
      if (state === 'open' || new Uint8Array(data)[0] !== FRAMES.join) return;
      state = 'open';
      clearInterval(heartbeat);
      heartbeat = setInterval(beat, HEARTBEAT_MS);
      send(FRAMES.join);
      resolve({ send: (action) => socket.send(new TextEncoder().encode(frameText(action))), close });
    });
  });
}
