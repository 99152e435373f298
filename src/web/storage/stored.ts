// A value kept in the browser. It follows changes made in other tabs, and lives on in memory when there is no room.
import { batch, signal } from '@preact/signals';
import type { Format } from '../../core/versioned.ts';
import { notify } from '../app/notify.ts';
import { formatText, parseText } from './envelope.ts';
import type { Text } from './local.ts';
import { askToPersistOnce } from './persistence.ts';
import { readText, watch, writeText } from './texts.ts';

/** The text is moved only once its copy is safe, and only if nothing has been written over it. */
async function setAside(name: string, text: string): Promise<void> {
  // Data is often first read during a render, which must not change what it shows.
  await Promise.resolve();
  const isCopied = await writeText(`damaged:${Date.now()}:${name}`, text);
  if (isCopied && readText(name) === text) await writeText(name, null);
}

export class Stored<Value> {
  readonly #name: string;
  readonly #format: Format<Value>;
  readonly #initial: () => Value;
  readonly #value;
  readonly #isLoading;
  /** What the value was read from or written as. */
  #text: Text | undefined;
  #isProtected = false;
  #isFollowing = false;
  #saving = Promise.resolve(true);

  constructor(format: Format<Value>, initial: () => Value, name = format.name) {
    this.#name = name;
    this.#format = format;
    this.#initial = initial;
    this.#value = signal(this.#open(readText(name)));
    this.#isLoading = signal(this.#text === undefined);
    watch(name, () => this.#refresh());
  }

  get value(): Value {
    return this.#value.value;
  }

  /** Undefined deletes it. */
  set value(value: Value) {
    this.#isFollowing = false;
    batch(() => {
      this.#value.value = value;
      this.#isLoading.value = false;
      if (this.#isProtected) return;
      this.#text = value === undefined ? null : formatText(this.#format, value);
      this.#saving = writeText(this.#name, this.#text);
    });
    askToPersistOnce();
  }

  /** Whether the value is still the initial one only because the archive has yet to answer. */
  get isLoading(): boolean {
    return this.#isLoading.value;
  }

  /** Whether the latest change came from another tab. */
  get isFollowing(): boolean {
    return this.#isFollowing;
  }

  /** Whether what is stored is a newer Tento's, which must not be written over. */
  get isProtected(): boolean {
    return this.#isProtected;
  }

  /** Whether the latest change found room, and so will outlive this tab. */
  async isSaved(): Promise<boolean> {
    return !this.#isProtected && this.#saving;
  }

  #refresh(): void {
    const text = readText(this.#name);
    if (text === this.#text) return;
    this.#isFollowing = this.#text !== undefined;
    this.#value.value = this.#open(text);
    this.#isLoading.value = text === undefined;
  }

  #open(text: Text | undefined): Value {
    this.#text = text;
    this.#isProtected = false;
    if (typeof text !== 'string') return this.#initial();
    const value = parseText(this.#format, text);
    if (value.ok) return value.value;
    this.#isProtected = value.problem.code === 'newer-version';
    if (!this.#isProtected) void setAside(this.#name, text);
    notify(this.#isProtected ? 'newer' : 'damaged');
    return this.#initial();
  }
}

/** Changes some fields of a stored object. */
export function update<Value extends object>(stored: Stored<Value>, changes: Partial<Value>): void {
  stored.value = { ...stored.value, ...changes };
}
