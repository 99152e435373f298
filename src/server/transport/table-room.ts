// A Colyseus room that carries one table's messages, and decides nothing.
import { ClientState, CloseCode, Room, type Client } from '@colyseus/core';
import { CHANNEL } from '../../online/protocol/wire.ts';
import { LIMITS } from '../limits.ts';
import type { Guest } from '../room/guests.ts';
import type { Table } from '../room/table.ts';
import { GatedSocket } from './gate.ts';

/** An empty room waits this long, so that reloading the page does not rebuild it. */
const LINGER_MS = 2000;
const HANDSHAKE_MS = 10_000;

export interface RoomOptions {
  readonly roomId: string;
  readonly table: Table;
  onUnloaded(): void;
}

function guestFor(client: Client, socket: GatedSocket, holder: string): Guest {
  return {
    holder,
    send: (frame) =>
      socket.bufferedAmount > LIMITS.unreadBytes ? socket.terminate() : client.enqueueRaw(frame),
    dismiss: (reason) => void socket.dismiss(reason),
    excuse: () => socket.allowance.giveBack(),
  };
}

export class TableRoom extends Room {
  // There is no state to patch, but turning patches off starts a 60 Hz timer instead.
  override patchRate = 60_000;
  readonly #guests = new Map<Client, Guest>();
  #options: RoomOptions | undefined;
  #linger: NodeJS.Timeout | undefined;

  override onCreate(options: RoomOptions): void {
    this.#options = options;
    this.roomId = options.roomId;
    this.onMessageBytes(CHANNEL, (client: Client, bytes: Uint8Array) => {
      const guest = this.#guests.get(client);
      if (guest) options.table.receive(guest, bytes);
    });
  }

  override onJoin(client: Client, { holder }: { readonly holder: string }): void {
    const socket = client.ref;
    if (!(socket instanceof GatedSocket)) throw new TypeError('the transport must use the gate');
    if (this.#options === undefined) return socket.terminate();
    // Colyseus queues messages for a client until it answers the handshake, however long that takes.
    const deadline = setTimeout(
      () => client.state === ClientState.JOINING && socket.terminate(),
      HANDSHAKE_MS,
    );
    socket.once('close', () => clearTimeout(deadline));
    const guest = guestFor(client, socket, holder);
    this.#guests.set(client, guest);
    this.#options.table.join(guest);
  }

  override onLeave(client: Client): void {
    const guest = this.#guests.get(client);
    this.#guests.delete(client);
    if (guest) this.#options?.table.leave(guest);
    if (this.#guests.size > 0 || this.#options === undefined) return;
    this.autoDispose = false;
    clearTimeout(this.#linger);
    this.#linger = setTimeout(() => (this.autoDispose = true), LINGER_MS);
  }

  override onBeforeShutdown(): void {
    this.shut();
  }

  override onDispose(): void {
    this.#unload();
  }

  /** Sends everyone away to join again, wherever the room is next opened. */
  shut(): void {
    // At once, since Colyseus disposes of a room only after its unused reservations expire.
    this.#unload();
    void this.disconnect(CloseCode.SERVER_SHUTDOWN);
  }

  #unload(): void {
    clearTimeout(this.#linger);
    this.#options?.table.close();
    this.#options?.onUnloaded();
    this.#options = undefined;
  }
}
