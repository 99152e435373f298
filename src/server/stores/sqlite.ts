// Logs in one SQLite file, for one process. Writes that arrive together share one transaction, and so one sync.
import type Database from 'libsql';
import * as v from 'valibot';
import { at } from '../../core/lists.ts';
import { Batch } from './batch.ts';
import { openSqliteFile, type SqliteFile } from './sqlite-file.ts';
import { upgradesFrom, type Claim, type Store, type Tenure } from './store.ts';

// Each entry points to the one before it, so a transaction only adds to the end of the table. With an index by
// room, it would rewrite a page for every room in it.
const LAYOUTS = [
  `CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY,
    epoch INTEGER NOT NULL,
    length INTEGER NOT NULL,
    last INTEGER,
    touched INTEGER NOT NULL
  );
  CREATE TABLE IF NOT EXISTS entries (id INTEGER PRIMARY KEY, previous INTEGER, body TEXT NOT NULL);`,
];

const LOG = `
  WITH RECURSIVE log(id) AS (
    SELECT last FROM rooms WHERE code = ?
    UNION SELECT previous FROM entries JOIN log USING (id)
  )`;

const STATEMENTS = {
  addRoom: 'INSERT OR IGNORE INTO rooms (code, epoch, length, touched) VALUES (?, 0, 0, ?)',
  addEntry:
    'INSERT INTO entries (previous, body) SELECT last, ? FROM rooms WHERE code = ? AND epoch = ? AND length = ?',
  lengthen: 'UPDATE rooms SET last = last_insert_rowid(), length = length + 1, touched = ? WHERE code = ?',
  readLast: 'SELECT body FROM rooms JOIN entries ON id = last WHERE code = ? AND epoch = ? AND length = ?',
  claim: 'UPDATE rooms SET epoch = epoch + 1, touched = ? WHERE code = ? AND touched > ? RETURNING epoch',
  read: `${LOG} SELECT body FROM log JOIN entries USING (id) ORDER BY id`,
  findUnused: 'SELECT code FROM rooms WHERE touched <= ? LIMIT 50',
  removeEntries: `${LOG} DELETE FROM entries WHERE id IN log`,
  removeRoom: 'DELETE FROM rooms WHERE code = ?',
};

const SWEEP_MS = 3_600_000;
/** Short, since the whole process waits. A backup in WAL mode takes no lock that a writer needs. */
const BUSY_MS = 200;

const numberRows = v.array(v.tuple([v.number()]));
const textRows = v.array(v.tuple([v.string()]));

export class SqliteStore implements Store {
  readonly processId = 'local';
  readonly #file: SqliteFile;
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  readonly #keep: number;
  readonly #sweeper: NodeJS.Timeout;
  readonly #writes = new Batch<() => void, void>((writes) => this.#transact(writes));
  #hasFailed = false;

  /** `keep` is the milliseconds for which an unused room lasts. */
  constructor(folder: string, keep: number) {
    this.#keep = keep;
    this.#file = openSqliteFile(folder);
    this.#database = this.#file.database;
    try {
      this.#setUp();
    } catch (error) {
      this.#file.close();
      throw error;
    }
    this.#sweeper = setInterval(() => void this.#sweep(), SWEEP_MS).unref();
    void this.#sweep();
  }

  create(code: string, opening: string): Promise<boolean> {
    return this.#write(
      () =>
        this.#change(STATEMENTS.addRoom, code, Date.now()) && this.#append({ code, epoch: 0 }, 0, opening),
    );
  }

  /** Always succeeds: whoever had the room was this process, or one that has since died. */
  claim(code: string): Promise<Claim> {
    return this.#write((): Claim => {
      const [row] = this.#query(numberRows, STATEMENTS.claim, Date.now(), code, Date.now() - this.#keep);
      if (row === undefined) return { outcome: 'missing' };
      return { outcome: 'ours', epoch: row[0], entries: this.#query(textRows, STATEMENTS.read, code).flat() };
    });
  }

  append(tenure: Tenure, place: number, entry: string): Promise<boolean> {
    return this.#write(() => this.#append(tenure, place, entry));
  }

  async release(): Promise<void> {}

  /** After a failure, only a real write shows that the disk takes them again. */
  async ping(): Promise<void> {
    if (this.#hasFailed)
      await this.#writes.add(() => this.#database.exec(`PRAGMA user_version = ${LAYOUTS.length}`));
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    await this.#writes.flush();
    // The library leaves the write-ahead log beside the file, which would make a copy of the file alone look empty.
    this.#attempt('PRAGMA wal_checkpoint(TRUNCATE)');
    this.#file.close();
  }

  #setUp(): void {
    this.#database.exec('PRAGMA busy_timeout = 5000');
    const [[version] = [0]] = this.#query(numberRows, 'PRAGMA user_version');
    const upgrades = upgradesFrom(version, LAYOUTS);
    // Without fullfsync, macOS leaves a synced write in the drive's cache.
    this.#database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
    for (const { step, to } of upgrades)
      this.#database.exec(`BEGIN IMMEDIATE; ${step} PRAGMA user_version = ${to}; COMMIT`);
    this.#database.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
  }

  #append({ code, epoch }: Tenure, place: number, entry: string): boolean {
    return this.#change(STATEMENTS.addEntry, entry, code, epoch, place)
      ? this.#change(STATEMENTS.lengthen, Date.now(), code)
      : this.#query(textRows, STATEMENTS.readLast, code, epoch, place + 1)[0]?.[0] === entry;
  }

  /** A few rooms at a time, so that tables play on. A failure leaves the rest for the next sweep. */
  async #sweep(): Promise<void> {
    const expire = (): boolean => {
      const codes = this.#query(textRows, STATEMENTS.findUnused, Date.now() - this.#keep).flat();
      for (const code of codes) {
        this.#change(STATEMENTS.removeEntries, code);
        this.#change(STATEMENTS.removeRoom, code);
      }
      return codes.length > 0;
    };
    while (await this.#write(expire).catch(() => false));
  }

  #prepare(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #change(sql: string, ...values: (string | number)[]): boolean {
    return this.#prepare(sql).run(values).changes > 0;
  }

  #query<Rows>(rows: v.GenericSchema<unknown, Rows>, sql: string, ...values: (string | number)[]): Rows {
    return v.parse(rows, this.#prepare(sql).raw().all(values));
  }

  async #write<Value>(work: () => Value): Promise<Value> {
    const results: Value[] = [];
    await this.#writes.add(() => results.push(work()));
    return at(results, 0);
  }

  #transact(writes: readonly (() => void)[]): void[] {
    try {
      this.#database.exec('BEGIN IMMEDIATE');
      const done = writes.map((write) => write());
      this.#database.exec('COMMIT');
      this.#hasFailed = false;
      return done;
    } catch (error) {
      this.#hasFailed = true;
      this.#statements.clear();
      // SQLite may have rolled back by itself, as it does when the disk is full.
      this.#attempt('ROLLBACK');
      throw error;
    }
  }

  #attempt(sql: string): void {
    try {
      this.#database.exec(sql);
    } catch {
      // Nothing that has been stored depends on it.
    }
  }
}
