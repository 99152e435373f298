import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import { causeOf, labelOf, traceOf, type Log } from '../log.ts';
import { linesOf, newRoom } from '../modules/log.ts';
import type { Change, Journal, Mail } from '../room/journal.ts';
import { FOR_EVER, type Notified, type Store, type Tenure, type Write } from '../stores/store.ts';

const RETRY_MS = 1000;

const letterSchema = v.object({ from: v.string(), body: v.unknown() });

export function writeOf(from: string, { entries, settings, effects, taken, keptDays }: Change): Write {
  const lines = settings ? linesOf({ settings, entries }) : entries.map((entry) => JSON.stringify(entry));
  const write = {
    lines,
    taken,
    keptDays: keptDays && Math.min(keptDays, FOR_EVER),
    replaces: settings && (true as const),
  };
  if (effects === undefined || effects.length === 0) return write;
  return {
    ...write,
    files: effects
      .flatMap(({ files = {} }) => Object.entries(files))
      .map(([key, value]) => (value === null ? [key] : [key, JSON.stringify(value)])),
    rooms: effects.flatMap(({ rooms = [] }) => rooms.map((room) => newRoom(room.code, room))),
    drops: effects.flatMap(({ drops = [] }) => drops),
    letters: effects.flatMap(({ letters = [] }) =>
      letters.map(({ to, body }) => ({ to, text: JSON.stringify({ from, body }) })),
    ),
  };
}

interface Listener {
  onAbandon(): void;
  /** Of what has been stored for other rooms. */
  readonly onNotice: Notified;
}

/** One tenure's way into the store, which outlasts the store's failures. */
export class StoredJournal implements Journal {
  readonly code: string;
  readonly #store: Store;
  readonly #tenure: Tenure;
  readonly #log: Log;
  readonly #listener: Listener;
  #place: number;
  #isReleased = false;

  constructor(store: Store, tenure: Tenure & { readonly place: number }, log: Log, listener: Listener) {
    this.code = tenure.code;
    this.#store = store;
    this.#tenure = tenure;
    this.#place = tenure.place;
    this.#log = log;
    this.#listener = listener;
  }

  async store(change: Change, onTrouble: () => void): Promise<boolean> {
    const write = writeOf(this.code, change);
    if (!(await this.#insist(() => this.#store.append(this.#tenure, this.#place, write), onTrouble)))
      return false;
    this.#place += write.lines.length;
    for (const { to } of write.letters ?? []) this.#listener.onNotice('letter', to);
    for (const code of write.drops ?? []) this.#listener.onNotice('dropped', code);
    return true;
  }

  async readMail(onTrouble: () => void): Promise<Mail[]> {
    const letters = (await this.#insist(() => this.#store.readLetters(this.code), onTrouble)) ?? [];
    return letters.map(([id, text]) => ({ id, letter: v.parse(letterSchema, JSON.parse(text)) }));
  }

  async readFiles(keys: readonly string[], onTrouble: () => void): Promise<unknown[]> {
    const texts = await this.#insist(() => this.#store.readFiles(this.code, keys), onTrouble);
    if (texts === undefined) throw new Error('the room was released');
    return texts.map((text): unknown => (text === undefined ? undefined : JSON.parse(text)));
  }

  abandon(error?: unknown): void {
    if (error === undefined) this.#log.warn(this.#names, 'room lost to another owner');
    else this.#log.error({ ...this.#names, trace: traceOf(error) }, 'room failed');
    this.#listener.onAbandon();
  }

  /** A failure is harmless: a claim on a room that nobody runs lapses by itself. */
  release(): void {
    this.#isReleased = true;
    this.#store.release(this.#tenure).catch(() => {});
  }

  /** Undefined once the room has been released. */
  async #insist<Value>(attempt: () => Promise<Value>, onTrouble: () => void): Promise<Value | undefined> {
    for (let failures = 0; !this.#isReleased; failures++) {
      try {
        const value = await attempt();
        if (failures > 0) this.#log.warn(this.#names, 'room resumed');
        return value;
      } catch (error) {
        if (failures === 0) this.#log.error({ ...this.#names, cause: causeOf(error) }, 'room paused');
        onTrouble();
        await sleep(RETRY_MS, undefined, { ref: false });
      }
    }
    return undefined;
  }

  get #names(): object {
    return { room: labelOf(this.#tenure.code), epoch: this.#tenure.epoch };
  }
}
