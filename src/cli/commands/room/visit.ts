// A room's client, for code that waits rather than listens.
import { EventEmitter, once } from 'node:events';
import type { Seat } from '../../../games/sueca/rules/seats.ts';
import type { Refusal } from '../../../online/protocol/room.ts';
import { RoomClient, type Snapshot } from '../../../online/client/client.ts';
import type { RoomLink } from '../../../online/protocol/links.ts';

/** A minute, and enough for the try that is under way. */
const PATIENCE_MS = 65_000;
const REMARK_MS = 5000;

export class Visit extends EventEmitter<{ change: [] }> {
  readonly client: RoomClient;
  /** While a screen has the terminal, nothing else may print. */
  isOnScreen = false;
  /** For a few seconds after a proposal falls: who declined it, if anybody did. */
  dropped: { readonly seat: Seat | null } | undefined;
  #refusal: Refusal | undefined;

  constructor(link: RoomLink, token: string) {
    super();
    this.client = new RoomClient({
      link,
      token,
      patience: PATIENCE_MS,
      onChange: () => this.emit('change'),
      onDropped: (seat) => {
        this.dropped = { seat };
        setTimeout(() => (this.dropped = undefined), REMARK_MS).unref();
        this.emit('change');
      },
      onRefusal: (reason) => {
        this.#refusal = reason;
        this.emit('change');
      },
    });
  }

  get snapshot(): Snapshot {
    return this.client.snapshot;
  }

  isPlaying(match: number | undefined): boolean {
    const { view, ending } = this.snapshot;
    return !ending && view?.phase === 'playing' && view.match === match;
  }

  takeRefusal(): Refusal | undefined {
    const refusal = this.#refusal;
    this.#refusal = undefined;
    return refusal;
  }

  async changed(): Promise<void> {
    await once(this, 'change');
  }
}
