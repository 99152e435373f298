// A room while this process runs it: from its first reservation until a little after its last guest.
import type { Guest } from '../room/guests.ts';
import type { Room } from '../room/room.ts';
import { TICKET_MS } from './tickets.ts';

/** An empty room waits this long, so that reloading the page does not rebuild it. */
const LINGER_MS = 2000;

export class OpenRoom {
  readonly #room: Room;
  readonly #onShut: () => void;
  readonly #guests = new Set<Guest>();
  #linger: NodeJS.Timeout | undefined;
  #isShut = false;

  constructor(room: Room, onShut: () => void) {
    this.#room = room;
    this.#onShut = onShut;
    this.hold();
  }

  get maxMessageBytes(): number {
    return this.#room.maxMessageBytes;
  }

  /** Stays open for a client that is on its way. */
  hold(milliseconds = TICKET_MS): void {
    clearTimeout(this.#linger);
    this.#linger = setTimeout(() => this.#guests.size === 0 && this.shut(), milliseconds);
  }

  join(guest: Guest): void {
    if (this.#isShut) return guest.dismiss('shut');
    this.#guests.add(guest);
    this.#room.join(guest);
  }

  receive(guest: Guest, bytes: Uint8Array): void {
    this.#room.receive(guest, bytes);
  }

  takeLetters(): Promise<void> {
    return this.#room.takeLetters();
  }

  leave(guest: Guest): void {
    if (!this.#guests.delete(guest)) return;
    this.#room.leave(guest);
    if (this.#guests.size === 0) this.hold(LINGER_MS);
  }

  /** Sends everyone away to join again, wherever the room is next opened. */
  shut(): void {
    if (this.#isShut) return;
    this.#isShut = true;
    clearTimeout(this.#linger);
    this.#room.close();
    this.#onShut();
    for (const guest of this.#guests) guest.dismiss('shut');
    this.#guests.clear();
  }
}
