/** Gathers the writes of one turn of the event loop, so that they share one trip to the disk. They fail together. */
export class Batch<Item, Answer> {
  readonly #run: (items: readonly Item[]) => Promise<readonly Answer[]> | readonly Answer[];
  readonly #most: number;
  #items: Item[] = [];
  #waiting: { resolve(answer: Answer): void; reject(error: unknown): void }[] = [];

  /** `run` gives an answer for each item, in order. A batch that reaches `most` leaves at once. */
  constructor(
    run: (items: readonly Item[]) => Promise<readonly Answer[]> | readonly Answer[],
    most = Infinity,
  ) {
    this.#most = most;
    this.#run = run;
  }

  add(item: Item): Promise<Answer> {
    const answer = new Promise<Answer>((resolve, reject) => this.#waiting.push({ resolve, reject }));
    const size = this.#items.push(item);
    if (size === this.#most) void this.flush();
    else if (size === 1) setImmediate(() => void this.flush());
    return answer;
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
