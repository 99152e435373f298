/** Gathers the writes of one turn of the event loop, so that they share one trip to the disk. They fail together. */
export class Batch<Item, Answer> {
  readonly #run: (items: readonly Item[]) => Promise<readonly Answer[]> | readonly Answer[];
  #items: Item[] = [];
  #waiting: { resolve(answer: Answer): void; reject(error: unknown): void }[] = [];

  /** `run` gives an answer for each item, in order. */
  constructor(run: (items: readonly Item[]) => Promise<readonly Answer[]> | readonly Answer[]) {
    this.#run = run;
  }

  add(item: Item): Promise<Answer> {
    if (this.#items.push(item) === 1) setImmediate(() => void this.flush());
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  async flush(): Promise<void> {
    const [items, waiting] = [this.#items, this.#waiting];
    [this.#items, this.#waiting] = [[], []];
    try {
      if (items.length > 0)
        (await this.#run(items)).forEach((answer, index) => waiting[index]?.resolve(answer));
    } catch (error) {
      for (const waiter of waiting) waiter.reject(error);
    }
  }
}
