// One client's socket: the handshake, the few frames in use, and the limits on them.
import { WebSocket } from 'ws';
import { CLOSE_CODES, FRAMES, messageIn } from '../../online/protocol/wire.ts';
import { fullBucket, LIMITS } from '../limits.ts';
import type { Guest } from '../room/guests.ts';
import { WELCOME } from './frames.ts';
import type { OpenRoom } from './open-room.ts';
import type { Visitor } from './tickets.ts';

const PING_MS = 3000;
const MISSED_PINGS = 3;
/** A client that is told to go has this long to say goodbye. */
const GOODBYE_MS = 2000;

/** The client enters the room with its first frame, which answers the welcome. */
export function greet(socket: WebSocket, visitor: Visitor, room: OpenRoom): void {
  const allowance = fullBucket(LIMITS.messages);
  const unreadBytes = LIMITS.unreadBytes + 2 * room.maxMessageBytes;
  const guest: Guest = {
    ...visitor,
    send: (frame) => (socket.bufferedAmount > unreadBytes ? socket.terminate() : socket.send(frame)),
    dismiss(reason) {
      socket.close(CLOSE_CODES[reason]);
      setTimeout(() => socket.terminate(), GOODBYE_MS).unref();
    },
    excuse: () => allowance.content++,
  };
  let [hasEntered, missedPings] = [false, 0];

  function isAllowed(bytes = 0): boolean {
    if (!allowance.tryRemoveTokens(1 + Math.floor(bytes / LIMITS.bytesAMessage))) guest.dismiss('too-fast');
    return socket.readyState === WebSocket.OPEN;
  }

  function receive(frame: Uint8Array): void {
    if (!hasEntered) room.join(guest);
    hasEntered = true;
    const [message, signal] = [messageIn(frame), frame.length === 1 && frame[0]];
    if (message) room.receive(guest, message);
    else if (signal === FRAMES.ping) guest.send(frame);
    else if (signal !== FRAMES.join) guest.dismiss(signal === FRAMES.leave ? 'left' : 'bad-frame');
  }

  const heartbeat = setInterval(
    () => (missedPings++ < MISSED_PINGS ? socket.ping() : socket.terminate()),
    PING_MS,
  );
  socket
    .on('message', (frame: Buffer) => isAllowed(frame.length) && receive(frame))
    .on('ping', () => isAllowed())
    // Pongs alone do not keep a client that never enters.
    .on('pong', () => isAllowed() && hasEntered && (missedPings = 0))
    // The library has already closed the socket with the fitting code.
    .on('error', () => {})
    .on('close', () => {
      clearInterval(heartbeat);
      room.leave(guest);
    });
  guest.send(WELCOME);
}
