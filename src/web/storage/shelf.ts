import { secureRandom } from '../../core/random.ts';
import type { Format } from '../../core/versioned.ts';
import { Stored } from './stored.ts';
import { fetchLast, fetchTexts, knownNames, readText, revision } from './texts.ts';

export function randomWord(): string {
  return secureRandom()
    .between(0, 36 ** 6)
    .toString(36);
}

export function timeOf(id: string): Date {
  return new Date(Number.parseInt(id, 36));
}

/**
 * Many values of one kind. Each has a name of its own, so two tabs never write over each other's. The newest are
 * at hand, and the others are fetched from the archive when they are asked for.
 */
export class Shelf<Value> {
  readonly #prefix: string;
  readonly format: Format<Value>;
  readonly #opened = new Map<string, Stored<Value | undefined>>();

  constructor(format: Format<Value>, kind = format.name) {
    this.#prefix = `${kind}:`;
    this.format = format;
  }

  /** Its value is undefined if there is none, and also for as long as it `isLoading`. */
  get(id: string): Stored<Value | undefined> {
    const name = this.#prefix + id;
    let stored = this.#opened.get(id);
    if (stored === undefined) {
      stored = new Stored<Value | undefined>(this.format, () => undefined, name);
      this.#opened.set(id, stored);
      if (readText(name) === undefined) void fetchTexts([name]);
    }
    return stored;
  }

  /** For code that acts on there being no value. */
  async load(id: string): Promise<Stored<Value | undefined>> {
    if (readText(this.#prefix + id) === undefined) await fetchTexts([this.#prefix + id]);
    return this.get(id);
  }

  /** Those known so far, newest first: an id begins with its time, so listing them opens no value. */
  ids(): string[] {
    revision();
    return knownNames(this.#prefix)
      .map((name) => name.slice(this.#prefix.length))
      .toSorted()
      .toReversed();
  }

  /** Makes the newest `count` known. */
  loadNewest(count: number): Promise<void> {
    return fetchLast(this.#prefix, count);
  }

  /** Loads the whole shelf, and gives the ids of the values whose JSON contains `text`. */
  async search(text = ''): Promise<string[]> {
    await fetchLast(this.#prefix);
    return this.ids().filter((id) => readText(this.#prefix + id)?.includes(text));
  }

  /** Returns the new id, which ends with `ending`. */
  add(value: Value, ending = randomWord(), time = Date.now()): string {
    const id = `${Math.trunc(time).toString(36).padStart(9, '0')}-${ending}`;
    this.get(id).value = value;
    return id;
  }
}
