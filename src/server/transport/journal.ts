import { setTimeout as sleep } from 'node:timers/promises';
import { causeOf, labelOf, traceOf, type Log } from '../log.ts';
import type { Store, Tenure } from '../stores/store.ts';
import type { Journal } from '../room/room.ts';

const RETRY_MS = 1000;

/** One tenure's way into the store, which outlasts the store's failures. */
export class StoredJournal implements Journal {
  readonly #store: Store;
  readonly #tenure: Tenure;
  readonly #log: Log;
  readonly #shut: () => void;
  #isReleased = false;

  constructor(store: Store, tenure: Tenure, log: Log, shut: () => void) {
    this.#store = store;
    this.#tenure = tenure;
    this.#log = log;
    this.#shut = shut;
  }

  async append(place: number, entry: string, onTrouble: () => void): Promise<boolean> {
    for (let failures = 0; !this.#isReleased; failures++) {
      try {
        const isStored = await this.#store.append(this.#tenure, place, entry);
        if (failures > 0) this.#log.warn(this.#names, 'room resumed');
        return isStored;
      } catch (error) {
        if (failures === 0) this.#log.error({ ...this.#names, cause: causeOf(error) }, 'room paused');
        onTrouble();
        await sleep(RETRY_MS, undefined, { ref: false });
      }
    }
    return false;
  }

  abandon(error?: unknown): void {
    if (error === undefined) this.#log.warn(this.#names, 'room lost to another owner');
    else this.#log.error({ ...this.#names, trace: traceOf(error) }, 'room failed');
    this.#shut();
  }

  /** A failure is harmless: a claim on a room that nobody runs lapses by itself. */
  release(): void {
    this.#isReleased = true;
    this.#store.release(this.#tenure).catch(() => {});
  }

  get #names(): object {
    return { room: labelOf(this.#tenure.code), epoch: this.#tenure.epoch };
  }
}
