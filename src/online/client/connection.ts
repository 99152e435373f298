// One socket to a room, from its reservation to its end.
import { Client, type Room } from '@colyseus/sdk';
import type { Action } from '../protocol/actions.ts';
import { REQUEST_TIMEOUT_MS, type Reservation } from '../protocol/requests.ts';
import { CHANNEL, encode } from '../protocol/wire.ts';

const HEARTBEAT_MS = 2500;
/** Counted in beats rather than time, since a sleeping phone or a hidden tab skips beats. */
const SILENT_BEATS = 3;

export interface Connection {
  send(action: Action): void;
  close(): void;
}

export interface Listener {
  onMessage(bytes: Uint8Array): void;
  /** Without a code, the server went silent. It is not called after `close`. */
  onLost(code?: number): void;
}

/** Gives up the socket of a join that never completes, which the library would keep open for ever. */
class PatientClient extends Client {
  protected override createRoom<State>(name: string): Room<unknown, State> {
    const room: Room<unknown, State> = super.createRoom<State>(name);
    const stop = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    stop.addEventListener('abort', () => room.reconnectionToken || hangUp(room));
    // The library's own way back needs the same process to be alive.
    room.reconnection.enabled = false;
    return room;
  }
}

/** Ends the socket without waiting for the other side's goodbye, where the platform allows it. */
function hangUp({ connection }: Pick<Room, 'connection'>): void {
  const socket: unknown = Reflect.get(connection.transport, 'ws');
  const terminate: unknown = socket instanceof Object && Reflect.get(socket, 'terminate');
  if (typeof terminate === 'function') Reflect.apply(terminate, socket, []);
  else connection.close();
}

/** Undefined if the socket could not be opened. */
export async function connect(
  base: string,
  reservation: Reservation,
  listener: Listener,
): Promise<Connection | undefined> {
  const room = await new PatientClient(base).consumeSeatReservation(reservation).catch(() => undefined);
  if (room === undefined) return undefined;
  let silence = 0;
  const heartbeat = setInterval(() => {
    if (silence === SILENT_BEATS) lose();
    else if (silence++ > 0) room.ping(() => (silence = 0));
  }, HEARTBEAT_MS);

  const close = (): void => {
    clearInterval(heartbeat);
    room.removeAllListeners();
    // Whatever is still on its way would otherwise be reported as unexpected.
    room.onMessage('*', () => {});
    hangUp(room);
  };
  function lose(code?: number): void {
    close();
    listener.onLost(code);
  }

  room.onLeave(lose);
  room.onMessage(CHANNEL, (bytes: Uint8Array) => {
    silence = 0;
    listener.onMessage(bytes);
  });
  return { send: (action) => room.sendBytes(CHANNEL, encode(action)), close };
}
