// Opens rooms.db for this process alone.
import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type Database from 'libsql';
import { StoreRefusal } from './store.ts';

/** Long enough for a server that is stopping to finish. */
const HANDOVER_MS = 3000;

export interface SqliteFile {
  readonly database: Database.Database;
  close(): void;
}

/** Required, since under `import` Node 20 also reports a missing binary as an uncaught error. */
export function loadSqlite(): typeof Database {
  const load: (name: 'libsql') => typeof Database = createRequire(import.meta.url);
  try {
    return load('libsql');
  } catch (cause) {
    throw new StoreRefusal('no-sqlite', { cause });
  }
}

export function fileIn(folder: string): string {
  return join(folder, 'rooms.db');
}

/** Makes the folder and an empty file, if need be. Closing the result unlocks them. */
export function lockFolder(folder: string): Database.Database {
  const Sqlite = loadSqlite();
  // Logs hold the secrets of deals in play.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = fileIn(folder);
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  // The system drops this lock when the process dies. It is on a file of its own, so a backup can read the rooms.
  const lock = new Sqlite(`${realpathSync(file)}.lock`);
  try {
    lock.exec(`PRAGMA busy_timeout = ${HANDOVER_MS}; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE`);
  } catch (error) {
    throw error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY'
      ? new StoreRefusal('in-use')
      : error;
  }
  return lock;
}

export function openSqliteFile(folder: string): SqliteFile {
  const lock = lockFolder(folder);
  const database = new (loadSqlite())(fileIn(folder));
  return {
    database,
    close() {
      database.close();
      lock.close();
    },
  };
}
