import { secureRandom } from '../../core/random.ts';
import type { Format } from '../../core/versioned.ts';
import { Stored, storedNames } from './stored.ts';

export function randomWord(): string {
  return secureRandom()
    .between(0, 36 ** 6)
    .toString(36);
}

export function timeOf(id: string): Date {
  return new Date(Number.parseInt(id, 36));
}

/** Many values of one kind. Each has a key of its own, so two tabs never write over each other's. */
export class Shelf<Value> {
  readonly #prefix: string;
  readonly #format: Format<Value>;
  readonly #opened = new Map<string, Stored<Value | undefined>>();

  constructor(format: Format<Value>, kind = format.name) {
    this.#prefix = `${kind}:`;
    this.#format = format;
  }

  get(id: string): Stored<Value | undefined> {
    const stored =
      this.#opened.get(id) ?? new Stored<Value | undefined>(this.#format, () => undefined, this.#prefix + id);
    this.#opened.set(id, stored);
    return stored;
  }

  /** Newest first: an id begins with its time, so listing them reads no value. */
  ids(): string[] {
    return storedNames(this.#prefix)
      .map((name) => name.slice(this.#prefix.length))
      .toSorted()
      .toReversed();
  }

  /** Returns the new id, which ends with `ending`. */
  add(value: Value, ending = randomWord()): string {
    const id = `${Date.now().toString(36).padStart(9, '0')}-${ending}`;
    this.get(id).value = value;
    return id;
  }
}
