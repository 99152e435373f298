// Sends each guest the board and their view, but only where it differs from what they have.
import { frameOf } from '../transport/frames.ts';
import type { Guest } from './guests.ts';
import type { Scene } from './module.ts';
import type { RoomState } from './state.ts';

/** Remembers one kind of update. */
class Told {
  readonly #frames = new WeakMap<Guest, Uint8Array>();
  /** The last comparison, since a crowd nearly always has the same frame. */
  #same: readonly Uint8Array[] = [];

  tell(guest: Guest, frame: Uint8Array): void {
    const known = this.#frames.get(guest);
    this.#frames.set(guest, frame);
    if (known === this.#same[0] && frame === this.#same[1]) return;
    if (known !== undefined && Buffer.compare(known, frame) === 0) this.#same = [known, frame];
    else guest.send(frame);
  }
}

export class Views {
  #told: { readonly boards: Told; readonly views: Told } | undefined;

  /** After an update that clients apply themselves, nobody has the last frame any more. */
  forget(): void {
    this.#told = undefined;
  }

  show(guests: readonly Guest[], { module, content, members }: RoomState, scene: Scene<unknown>): void {
    if (guests.length === 0) return;
    const { boards, views } = (this.#told ??= { boards: new Told(), views: new Told() });
    const board = module.board && frameOf(module.board(content, scene));
    const roles = new Map(members.map(({ holder, role }) => [holder, role]));
    const frames = new Map<unknown, Uint8Array>();
    for (const guest of guests) {
      const role = roles.get(guest.holder);
      const frame = frames.get(role) ?? frameOf(module.view(content, role, scene));
      frames.set(role, frame);
      if (board && (role !== undefined || !module.isBoardPrivate)) boards.tell(guest, board);
      views.tell(guest, frame);
    }
  }
}
