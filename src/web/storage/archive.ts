// IndexedDB: large, but slow to answer. It holds a copy of every text. Where it fails, each call gives undefined.
import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import type { Text } from './local.ts';

interface Schema extends DBSchema {
  texts: { key: string; value: string };
}
type Store<Mode extends IDBTransactionMode> = IDBPObjectStore<Schema, ['texts'], 'texts', Mode>;

/** The start of the keys of the values that are on no shelf, which makes them one range. */
export const SINGLES = ':';

let connection: Promise<IDBPDatabase<Schema>> | undefined;

/** A name on a shelf is `KIND:ID`. */
export function isShelved(name: string): boolean {
  return name.includes(':');
}

function keyOf(name: string): string {
  return isShelved(name) ? name : SINGLES + name;
}

async function transact<Mode extends IDBTransactionMode, Value>(
  mode: Mode,
  work: (store: Store<Mode>) => Promise<Value>,
  durability?: IDBTransactionDurability,
): Promise<Value | undefined> {
  try {
    connection ??= openDB<Schema>('tento', 1, {
      upgrade: (database) => database.createObjectStore('texts'),
      // A later version may need to change the database, which it cannot while this tab holds it.
      blocking: () => void connection?.then((database) => database.close()),
    });
    const transaction = (await connection).transaction('texts', mode, durability && { durability });
    const done = Promise.all([work(transaction.store), transaction.done]);
    return await done.then(
      ([value]) => value,
      () => undefined,
    );
  } catch {
    // Browsers close a connection when they clear a site's data, and Safari when it has been in the background.
    connection = undefined;
    return undefined;
  }
}

/** The last `count` names whose keys begin with `start`. */
export async function archivedNames(start: string, count = Infinity): Promise<string[] | undefined> {
  const keys = await transact('readonly', async (store) => {
    const range = IDBKeyRange.bound(start, `${start}\uffff`);
    if (count === Infinity) return store.getAllKeys(range);
    const last = [];
    for await (const { key } of store.iterate(range, 'prev')) if (last.push(key) === count) break;
    return last;
  });
  return keys?.map((key) => (key.startsWith(SINGLES) ? key.slice(SINGLES.length) : key));
}

export function readArchive(names: readonly string[]): Promise<Text[] | undefined> {
  return transact('readonly', (store) =>
    Promise.all(names.map(async (name) => (await store.get(keyOf(name))) ?? null)),
  );
}

/** All or nothing. `strict` waits for the disk, as the only copy of a text must. */
export async function writeArchive(
  texts: Iterable<readonly [string, Text]>,
  durability: IDBTransactionDurability,
): Promise<boolean> {
  const write = (store: Store<'readwrite'>): Promise<unknown> =>
    Promise.all(
      Array.from(texts, ([name, text]) =>
        text === null ? store.delete(keyOf(name)) : store.put(text, keyOf(name)),
      ),
    );
  return (await transact('readwrite', write, durability)) !== undefined;
}
