// The few of Colyseus's frames that a room uses.
import { Protocol } from '@colyseus/core';
import type { Update } from '../../online/protocol/updates.ts';
import { CHANNEL } from '../../online/protocol/wire.ts';

const HEADER = String.fromCharCode(Protocol.ROOM_DATA_BYTES, CHANNEL);
const SIGNALS: ReadonlySet<unknown> = new Set([Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING]);

export function isKnownFrame(frame: unknown): boolean {
  if (!(frame instanceof Uint8Array)) return false;
  return frame.length === 1
    ? SIGNALS.has(frame[0])
    : frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === CHANNEL;
}

/** Made once for a whole table. Colyseus's `sendBytes` would copy it twice for each client. */
export function frameOf(update: Update): Uint8Array {
  return Buffer.from(HEADER + JSON.stringify(update));
}
