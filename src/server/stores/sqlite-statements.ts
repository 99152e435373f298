// The layout of rooms.db, and all that is asked of it.
import { DAY_MS, LETTERS_A_FETCH } from './store.ts';

// Each entry points to the one before it, so a transaction only adds to the end of the table. With an index by
// room, it would rewrite a page for every room in it.
export const LAYOUTS = [
  `CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY,
    epoch INTEGER NOT NULL,
    length INTEGER NOT NULL,
    last INTEGER,
    touched INTEGER NOT NULL
  );
  CREATE TABLE IF NOT EXISTS entries (id INTEGER PRIMARY KEY, previous INTEGER, body TEXT NOT NULL);`,
  `ALTER TABLE rooms ADD COLUMN client INTEGER NOT NULL DEFAULT 1;
  ALTER TABLE rooms ADD COLUMN days INTEGER NOT NULL DEFAULT 0;
  CREATE TABLE files (code TEXT NOT NULL, key TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (code, key));
  CREATE TABLE letters (id INTEGER PRIMARY KEY AUTOINCREMENT, code TEXT NOT NULL, body TEXT NOT NULL);
  CREATE INDEX letters_by_room ON letters (code);`,
];

const LOG = `
  WITH RECURSIVE log(id) AS (
    SELECT last FROM rooms WHERE code = ?
    UNION SELECT previous FROM entries JOIN log USING (id)
  )`;

/** Takes the time now, and the usual time to keep. */
const IS_EXPIRED = `? >= touched + CASE days WHEN 0 THEN ? ELSE days * ${DAY_MS} END`;
const IN_PLACE = 'code = ? AND epoch = ? AND length = ?';

export const STATEMENTS = {
  addRoom: 'INSERT OR IGNORE INTO rooms (code, client, epoch, length, touched) VALUES (?, ?, 0, 0, ?)',
  addEntry: `INSERT INTO entries (previous, body) SELECT last, ? FROM rooms WHERE ${IN_PLACE}`,
  lengthen: 'UPDATE rooms SET last = last_insert_rowid(), length = length + 1, touched = ? WHERE code = ?',
  readLast: `SELECT body FROM rooms JOIN entries ON id = last WHERE ${IN_PLACE}`,
  claim: `UPDATE rooms SET epoch = epoch + 1, touched = ? WHERE code = ? AND NOT (${IS_EXPIRED})
    RETURNING epoch, length, client`,
  read: `${LOG} SELECT body FROM log JOIN entries USING (id) ORDER BY id`,
  forgetLog: 'UPDATE rooms SET last = NULL WHERE code = ?',
  setDays: 'UPDATE rooms SET days = ? WHERE code = ?',
  putFile: 'INSERT OR REPLACE INTO files (code, key, body) VALUES (?, ?, ?)',
  readFile: 'SELECT body FROM files WHERE code = ? AND key = ?',
  removeFile: 'DELETE FROM files WHERE code = ? AND key = ?',
  post: 'INSERT INTO letters (code, body) SELECT code, ? FROM rooms WHERE code = ?',
  readLetters: `SELECT id, body FROM letters WHERE code = ? ORDER BY id LIMIT ${LETTERS_A_FETCH}`,
  takeLetter: 'DELETE FROM letters WHERE id = ?',
  findUnused: `SELECT code FROM rooms WHERE ${IS_EXPIRED} LIMIT 50`,
  removeEntries: `${LOG} DELETE FROM entries WHERE id IN log`,
};

/** Each takes a room's code. */
export const REMOVALS = [
  STATEMENTS.removeEntries,
  ...['files', 'letters', 'rooms'].map((table) => `DELETE FROM ${table} WHERE code = ?`),
];
