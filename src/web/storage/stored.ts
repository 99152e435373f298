// Values kept in the browser, one key each, as {"version":1,"data":…}. They follow changes made in other tabs, and
// live on in memory when storage is full or blocked.
import { signal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import { parseJson } from '../../core/json.ts';
import type { Format } from '../../core/versioned.ts';
import { notify } from '../app/notify.ts';

const PREFIX = 'tento:';
const envelope = v.object({ version: v.number(), data: v.unknown() });

const instances = new Map<string, { refresh(): void }>();

// Browsers fire this only in the other tabs. Reading afresh, not from the event, makes crossed writes agree.
addEventListener('storage', ({ key }) => {
  for (const [name, instance] of instances) if (key === null || key === PREFIX + name) instance.refresh();
});

/** Even naming `localStorage` throws where it is blocked. */
function withStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    notify('unsaved');
    return undefined;
  }
}

/** The names in use that begin with `start`, saved or only in memory. */
export function storedNames(start: string): string[] {
  const saved = (withStorage((storage) => Object.keys(storage)) ?? []).filter((key) =>
    key.startsWith(PREFIX),
  );
  const names = new Set([...saved.map((key) => key.slice(PREFIX.length)), ...instances.keys()]);
  return [...names].filter((name) => name.startsWith(start));
}

export class Stored<Value> {
  readonly #name: string;
  readonly #format: Format<Value>;
  readonly #initial: () => Value;
  readonly #signal: Signal<Value>;
  /** Set while the key holds something that must not be written over. */
  #isProtected = false;
  #isFollowing = false;

  constructor(format: Format<Value>, initial: () => Value, name = format.name) {
    this.#name = name;
    this.#format = format;
    this.#initial = initial;
    this.#signal = signal(this.#read());
    instances.set(name, this);
  }

  get value(): Value {
    return this.#signal.value;
  }

  /** Undefined removes the key. */
  set value(value: Value) {
    this.#isFollowing = false;
    this.#signal.value = value;
    if (this.#isProtected) return;
    withStorage((storage) => {
      if (value === undefined) storage.removeItem(PREFIX + this.#name);
      else
        storage.setItem(
          PREFIX + this.#name,
          JSON.stringify({ version: this.#format.version, data: this.#format.encode(value) }),
        );
    });
  }

  /** Whether the latest change came from another tab. */
  get isFollowing(): boolean {
    return this.#isFollowing;
  }

  refresh(): void {
    this.#isFollowing = true;
    this.#signal.value = this.#read();
  }

  #read(): Value {
    this.#isProtected = false;
    const text = withStorage((storage) => storage.getItem(PREFIX + this.#name));
    if (typeof text !== 'string') return this.#initial();
    const json = parseJson(text);
    const saved = json.ok && v.is(envelope, json.value) ? json.value : undefined;
    const value = saved && this.#format.open(saved.version, saved.data);
    if (value?.ok) return value.value;
    const isNewer = value?.problem.code === 'newer-version';
    this.#isProtected = isNewer || !this.#setAside(text);
    notify(isNewer ? 'newer' : 'damaged');
    return this.#initial();
  }

  #setAside(text: string): boolean {
    const moved = withStorage((storage) => {
      storage.setItem(`${PREFIX}damaged:${Date.now()}:${this.#name}`, text);
      storage.removeItem(PREFIX + this.#name);
      return true;
    });
    return moved ?? false;
  }
}

/** Changes some fields of a stored object. */
export function update<Value extends object>(stored: Stored<Value>, changes: Partial<Value>): void {
  stored.value = { ...stored.value, ...changes };
}
