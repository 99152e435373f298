// localStorage: small, but written before a tab can close. It holds the latest text of whatever is in use.

/** A value as it is stored; null once it is deleted. */
export type Text = string | null;

const PREFIX = 'tento:';
/** Marks a deletion until the archive has it too. */
const DELETED = 'tento-deleted:';

/** Stands for a text that only the archive had room for. A Tento without an archive takes it for newer data, and leaves it be. */
export const MOVED = '{"version":1000000,"data":null}';

/** Even naming `localStorage` throws where it is blocked. */
function attempt<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function nameOfKey(key: string): string | undefined {
  const prefix = [PREFIX, DELETED].find((start) => key.startsWith(start));
  return prefix && key.slice(prefix.length);
}

export function localNames(): string[] {
  return (attempt(Object.keys) ?? []).flatMap((key) => nameOfKey(key) ?? []);
}

/** Undefined if there is no word of it here. */
export function readLocal(name: string): Text | undefined {
  return attempt(
    (storage) =>
      storage.getItem(PREFIX + name) ?? (storage.getItem(DELETED + name) === null ? undefined : null),
  );
}

/** Whether there was room. */
export function writeLocal(name: string, text: Text): boolean {
  const isWritten = attempt((storage) => {
    if (text === null) storage.removeItem(PREFIX + name);
    storage.setItem((text === null ? DELETED : PREFIX) + name, text ?? '');
    if (text !== null) storage.removeItem(DELETED + name);
    return true;
  });
  return isWritten ?? false;
}

export function forgetLocal(name: string): void {
  for (const prefix of [PREFIX, DELETED]) attempt((storage) => storage.removeItem(prefix + name));
}
