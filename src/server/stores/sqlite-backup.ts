// Copies of rooms.db: one made while a server runs, and one put back while none does.
import { chmodSync, copyFileSync, existsSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { fail, ok, type Result } from '../../core/result.ts';
import { fileIn, loadSqlite, lockFolder } from './sqlite-file.ts';
import { LAYOUTS } from './sqlite-statements.ts';
import { upgradesFrom } from './store.ts';

const BUSY_MS = 5000;
/** What SQLite keeps beside a file. The log may hold its newest writes. */
const COMPANIONS = ['-wal', '-shm'];
const SURVEY = `SELECT quick_check, user_version, (SELECT count(*) FROM rooms), (SELECT max(id) FROM entries)
  FROM pragma_quick_check, pragma_user_version`;
const soundSchema = v.strictTuple([v.tuple([v.literal('ok'), v.number(), v.number()])]);

/** Undefined unless the file is a sound store. Throws for one of a later release. */
function countRooms(file: string): number | undefined {
  const Sqlite = loadSqlite();
  const database = new Sqlite(file);
  try {
    // Leaves the file whole by itself.
    database.exec('PRAGMA journal_mode = DELETE');
    const rows: unknown = database.prepare(SURVEY).raw().all();
    if (!v.is(soundSchema, rows)) return undefined;
    const [[, version, rooms]] = rows;
    upgradesFrom(version, LAYOUTS);
    return rooms;
  } catch (error) {
    if (error instanceof Sqlite.SqliteError) return undefined;
    throw error;
  } finally {
    database.close();
  }
}

/** Works on a private draft beside `file`, so that a half-made copy never has its name. */
function withDraft<Value>(file: string, work: (draft: string) => Value): Value {
  const draft = `${file}.${process.pid}.part`;
  writeFileSync(draft, '', { mode: 0o600 });
  try {
    return work(draft);
  } finally {
    for (const suffix of ['', ...COMPANIONS]) rmSync(draft + suffix, { force: true });
  }
}

/** Gives the number of rooms in the copy. */
export function backUp(folder: string, target: string): Result<number, 'no-store' | 'exists'> {
  if (!statSync(fileIn(folder), { throwIfNoEntry: false })?.size) return fail('no-store');
  if (existsSync(target)) return fail('exists');
  return withDraft(target, (draft) => {
    const database = new (loadSqlite())(fileIn(folder));
    database.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
    database.prepare('VACUUM INTO ?').run([draft]);
    database.close();
    const rooms = countRooms(draft);
    if (rooms === undefined) return fail('no-store');
    // SQLite does not sync this kind of copy.
    writeFileSync(draft, '', { flag: 'a', flush: true });
    renameSync(draft, target);
    return ok(rooms);
  });
}

/** What was there is renamed and not copied, so that even a damaged store is kept. */
export function restore(
  folder: string,
  source: string,
): Result<{ rooms: number; setAside?: string }, 'not-backup'> {
  if (!statSync(source).isFile()) return fail('not-backup');
  const [lock, file] = [lockFolder(folder), fileIn(folder)];
  try {
    return withDraft(file, (draft) => {
      copyFileSync(source, draft);
      chmodSync(draft, 0o600);
      if (existsSync(`${source}-wal`)) copyFileSync(`${source}-wal`, `${draft}-wal`);
      const rooms = countRooms(draft);
      if (rooms === undefined) return fail('not-backup');
      writeFileSync(draft, '', { flag: 'a', flush: true });
      const setAside =
        statSync(file).size > 0 ? `${file}.${new Date().toISOString().replaceAll(':', '-')}` : undefined;
      for (const suffix of ['', ...COMPANIONS].filter((each) => existsSync(file + each))) {
        if (setAside === undefined) rmSync(file + suffix);
        else renameSync(file + suffix, setAside + suffix);
      }
      renameSync(draft, file);
      return ok(setAside === undefined ? { rooms } : { rooms, setAside });
    });
  } finally {
    lock.close();
  }
}
