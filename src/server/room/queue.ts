// Runs a room's jobs one at a time.

type Job = () => Promise<void> | void;

interface Listener {
  onIdle(): void;
  /** No job runs after one that throws. */
  onError(error: unknown): void;
}

export class Queue {
  readonly #listener: Listener;
  readonly #waiting: { readonly job: Job; done(): void }[] = [];
  #isClosed = false;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  get length(): number {
    return this.#waiting.length;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Resolves when the job has run, or never will. */
  add(job: Job): Promise<void> {
    return new Promise((done) => {
      if (this.#isClosed) done();
      else if (this.#waiting.push({ job, done }) === 1)
        this.#work().catch((error: unknown) => this.#listener.onError(error));
    });
  }

  close(): void {
    this.#isClosed = true;
    for (const waiting of this.#waiting.splice(0)) waiting.done();
  }

  async #work(): Promise<void> {
    for (; this.#waiting.length > 0; this.#waiting.shift()?.done()) await this.#waiting[0]?.job();
    if (!this.#isClosed) this.#listener.onIdle();
  }
}
