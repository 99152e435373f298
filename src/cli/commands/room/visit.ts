// A room's client, for code that waits rather than listens.
import { EventEmitter, once } from 'node:events';
import type { Language } from '../../../core/language.ts';
import { printable } from '../../../core/text.ts';
import { roomCommandMessages } from '../../../messages/online/room-commands.ts';
import { describeHoldUp } from '../../../messages/online/rooms.ts';
import type { Refusal } from '../../../online/protocol/room.ts';
import { RoomClient, type Snapshot } from '../../../online/client/client.ts';
import type { RoomLink } from '../../../online/protocol/links.ts';

/** A minute, and enough for the try that is under way. */
const PATIENCE_MS = 65_000;

export class Visit extends EventEmitter<{ change: [] }> {
  readonly client: RoomClient;
  #refusal: Refusal | undefined;

  constructor(link: RoomLink, token: string) {
    super();
    this.client = new RoomClient({
      link,
      token,
      patience: PATIENCE_MS,
      onChange: () => this.emit('change'),
      onRefusal: (reason) => {
        this.#refusal = reason;
        this.emit('change');
      },
    });
  }

  get snapshot(): Snapshot {
    return this.client.snapshot;
  }

  /** What is holding the table up, or nothing. */
  status(language: Language): string {
    const { view, ending } = this.snapshot;
    const proposal =
      view?.phase === 'playing' && view.votes.length > 0 ? roomCommandMessages[language].endProposed : '';
    return ending ? '' : printable(`${proposal} ${describeHoldUp(this.snapshot, language)}`.trim());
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
