// The text under each name, wherever it is. A write goes to localStorage at once and to the archive soon after, so
// the latest text is the one still waiting in memory, else localStorage's, else the archive's.
import { batch, signal } from '@preact/signals';
import { archivedNames, isShelved, readArchive, SINGLES, writeArchive } from './archive.ts';
import { forgetLocal, localNames, MOVED, nameOfKey, readLocal, writeLocal, type Text } from './local.ts';
import { surplus } from './surplus.ts';

const RETRY_MS = 3000;

/** The last text that this tab read or wrote under each name. */
const known = new Map<string, Text>();
/** Writes that localStorage had no room for and that the archive has not confirmed. */
const waiting = new Map<string, { readonly text: Text; hasFailed: boolean }>();
const watchers = new Map<string, () => void>();
let channel: BroadcastChannel | undefined;
let retryTimer: ReturnType<typeof setTimeout> | undefined;

/** Whether something that was written has found no room anywhere. */
export const hasUnsaved = signal(false);
const changes = signal({});

/** Changes when a name may have come or gone, and redraws whoever asked. */
export function revision(): object {
  return changes.value;
}

function hasLocal(name: string): boolean {
  const local = readLocal(name);
  return local !== undefined && local !== MOVED;
}

/** Undefined until the archive has been asked, which `openTexts` does for every name that is on no shelf. */
export function readText(name: string): Text | undefined {
  const local = waiting.has(name) ? undefined : readLocal(name);
  if (local !== undefined && local !== MOVED) known.set(name, local);
  if (known.has(name)) return known.get(name);
  return isShelved(name) || local === MOVED ? undefined : null;
}

/** `onChange` is called when the text may have changed other than by `writeText`. */
export function watch(name: string, onChange: () => void): void {
  watchers.set(name, onChange);
}

function announce(names: Iterable<string>): void {
  batch(() => {
    for (const name of names) watchers.get(name)?.();
    changes.value = {};
  });
}

/** The names that begin with `start`, as far as they are known. */
export function knownNames(start: string): string[] {
  const names = new Set([...localNames(), ...known.keys()]);
  return [...names].filter((name) => name.startsWith(start) && readText(name) !== null);
}

export async function fetchTexts(names: readonly string[]): Promise<void> {
  if (names.length === 0) return;
  const texts = await readArchive(names);
  for (const [index, name] of names.entries()) {
    if (waiting.has(name) || hasLocal(name) || (texts === undefined && known.has(name))) continue;
    known.set(name, texts?.[index] ?? readLocal(name) ?? null);
  }
  announce(names);
}

/** Makes known the last `count` names that begin with `start`, and their texts. */
export async function fetchLast(start: string, count?: number): Promise<void> {
  // Read first: a text that leaves localStorage after this is known, and one that left before is in the archive.
  knownNames(start);
  const names = (await archivedNames(start, count)) ?? [];
  await fetchTexts(names.filter((name) => !known.has(name) && !hasLocal(name)));
}

function retry(): void {
  clearTimeout(retryTimer);
  retryTimer = undefined;
  for (const [name, { text }] of waiting) void writeText(name, text);
}

function warnOfClosing(event: Event): void {
  retry();
  if (waiting.size > 0) event.preventDefault();
}

function watchOverWaiting(): void {
  hasUnsaved.value = [...waiting.values()].some(({ hasFailed }) => hasFailed);
  if (hasUnsaved.peek()) retryTimer ??= setTimeout(retry, RETRY_MS);
  // Only while it is needed, since a listener keeps the page out of some browsers' back-forward cache.
  if (waiting.size > 0) addEventListener('beforeunload', warnOfClosing);
  else removeEventListener('beforeunload', warnOfClosing);
}

/** Keeps an older text in localStorage from hiding the archive's. */
function pointToArchive(name: string, text: Text): void {
  if (text === null || !writeLocal(name, MOVED)) forgetLocal(name);
}

/** Resolves to whether the text will outlive this tab. If not, it is tried again until it does. */
export function writeText(name: string, text: Text): Promise<boolean> {
  const isNewName = isShelved(name) && !readText(name) !== !text;
  const [older, isLocal] = [readLocal(name), writeLocal(name, text)];
  const write = { text, hasFailed: waiting.get(name)?.hasFailed ?? false };
  known.set(name, text);
  if (isLocal) waiting.delete(name);
  else waiting.set(name, write);
  watchOverWaiting();
  if (isNewName) changes.value = {};

  const archiving = writeArchive([[name, text]], isLocal ? 'relaxed' : 'strict').then((isArchived) => {
    write.hasFailed = !isArchived;
    if (isArchived) {
      if (!isLocal && waiting.has(name) && readLocal(name) === older) pointToArchive(name, text);
      if (text === null && readLocal(name) === null) forgetLocal(name);
      if (waiting.get(name) === write) waiting.delete(name);
      if (!isLocal) channel?.postMessage([name]);
      if (isNewName) void trimLocal();
    }
    watchOverWaiting();
    return isArchived;
  });
  return isLocal ? Promise.resolve(true) : archiving;
}

/** Writes all of them or, if there is no room, none. */
export async function writeAll(texts: ReadonlyMap<string, string>): Promise<boolean> {
  if (!(await writeArchive(texts, 'strict'))) return false;
  for (const [name, text] of texts) {
    known.set(name, text);
    waiting.delete(name);
    const isInUse = !isShelved(name) || readLocal(name) !== undefined;
    if (isInUse && !writeLocal(name, text)) pointToArchive(name, text);
  }
  watchOverWaiting();
  announce(texts.keys());
  channel?.postMessage([...texts.keys()]);
  return true;
}

function localTexts(): Map<string, Text> {
  return new Map(localNames().map((name) => [name, readLocal(name) ?? null]));
}

/** Copies texts from localStorage to the archive, and only then lets go of those that have not changed meanwhile. */
async function archiveLocal(copied: readonly string[], dropped: readonly string[]): Promise<void> {
  const texts = new Map(copied.map((name) => [name, waiting.has(name) ? undefined : readLocal(name)]));
  const copies = [...texts].flatMap(([name, text]) =>
    text === undefined || text === MOVED ? [] : [[name, text] as const],
  );
  if (copies.length > 0 && !(await writeArchive(copies, 'strict'))) return;
  for (const name of dropped) if (readLocal(name) === texts.get(name)) forgetLocal(name);
}

function trimLocal(): Promise<void> {
  const dropped = surplus(localTexts());
  return archiveLocal(dropped, dropped);
}

/** Archives what a closed tab, or a Tento that had no archive, left only in localStorage. Safe to stop at any point. */
async function migrate(): Promise<void> {
  const texts = localTexts();
  const archived = await readArchive([...texts.keys()]);
  const behind = [...texts].filter(([, text], index) => text !== archived?.[index]).map(([name]) => name);
  const dropped = surplus(texts);
  await archiveLocal([...behind, ...dropped], dropped);
}

/** Reading afresh, not from the event, makes crossed writes agree. */
function follow(names: readonly string[]): void {
  announce(names);
  void fetchTexts(names.filter((name) => (known.has(name) || !isShelved(name)) && !hasLocal(name)));
}

/** Resolves once every value that is on no shelf can be read. Its cost does not grow with the shelves. */
export async function openTexts(): Promise<void> {
  channel = new BroadcastChannel('tento');
  channel.addEventListener('message', ({ data }: MessageEvent<string[]>) => follow(data));
  addEventListener('storage', ({ key, newValue }) => {
    const name = nameOfKey(key ?? '');
    if (name === undefined) return key === null && follow([...known.keys()]);
    // The other tab wrote later, so a retry here would put an older text over it.
    if (newValue !== null && newValue !== MOVED && waiting.delete(name)) watchOverWaiting();
    return follow([name]);
  });
  addEventListener('pageshow', ({ persisted }) => persisted && follow([...known.keys()]));
  // Phones close a page without asking.
  addEventListener('pagehide', retry);
  await fetchLast(SINGLES);
  // A pointer that the archive cannot answer stands for itself, so that nothing is written over its text.
  await fetchTexts(localNames().filter((name) => !isShelved(name) && readText(name) === undefined));
  void migrate();
}
