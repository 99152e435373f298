// Logs in one SQLite file, for one process. Writes that arrive together share one transaction, and so one sync.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import * as v from 'valibot';
import { NewerStoreError, type Claim, type Store, type Tenure } from './store.ts';

const SCHEMA_VERSION = 1;
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS rooms (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    epoch INTEGER NOT NULL,
    length INTEGER NOT NULL,
    touched INTEGER NOT NULL
  );
  CREATE TABLE IF NOT EXISTS entries (
    room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    place INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (room, place)
  ) WITHOUT ROWID;
  PRAGMA user_version = ${SCHEMA_VERSION};
`;

const STATEMENTS = {
  addRoom: 'INSERT OR IGNORE INTO rooms (code, epoch, length, touched) VALUES (?, 0, 1, ?)',
  addEntry: 'INSERT INTO entries SELECT id, length - 1, ? FROM rooms WHERE code = ?',
  lengthen: 'UPDATE rooms SET length = length + 1, touched = ? WHERE code = ? AND epoch = ? AND length = ?',
  claim: 'UPDATE rooms SET epoch = epoch + 1, touched = ? WHERE code = ? AND touched > ? RETURNING epoch',
  read: 'SELECT body FROM entries JOIN rooms ON id = room WHERE code = ? ORDER BY place',
  readOne: 'SELECT body FROM entries JOIN rooms ON id = room WHERE code = ? AND epoch = ? AND place = ?',
  expire: 'DELETE FROM rooms WHERE id IN (SELECT id FROM rooms WHERE touched <= ? LIMIT 100)',
};

const SWEEP_MS = 3_600_000;
/** Short, since the whole process waits. A backup in WAL mode takes no lock that a writer needs. */
const BUSY_MS = 200;

const numberRows = v.array(v.tuple([v.number()]));
const textRows = v.array(v.tuple([v.string()]));

interface Write {
  /** Runs inside the transaction, and returns what to do once that is durable. */
  run(): () => void;
  reject(error: unknown): void;
}

export class SqliteStore implements Store {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  readonly #keep: number;
  readonly #sweeper: NodeJS.Timeout;
  #writes: Write[] = [];
  #failure: unknown;

  /** `keep` is the milliseconds for which an unused room lasts. */
  constructor(folder: string, keep: number) {
    // Logs hold the secrets of deals in play.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const file = join(folder, 'rooms.db');
    if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: 0o600 });
    this.#keep = keep;
    this.#database = new Database(file);
    this.#database.exec('PRAGMA busy_timeout = 5000');
    const [[version] = [0]] = this.#query(numberRows, 'PRAGMA user_version');
    if (version > SCHEMA_VERSION) throw new NewerStoreError(`version ${version}`);
    this.#database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
    if (version === 0) this.#database.exec(`BEGIN IMMEDIATE; ${SCHEMA} COMMIT`);
    this.#database.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
    this.#sweeper = setInterval(() => void this.#sweep(), SWEEP_MS).unref();
    void this.#sweep();
  }

  create(code: string, opening: string): Promise<boolean> {
    return this.#write(
      () =>
        this.#change(STATEMENTS.addRoom, code, Date.now()) &&
        this.#change(STATEMENTS.addEntry, opening, code),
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

  append({ code, epoch }: Tenure, place: number, entry: string): Promise<boolean> {
    return this.#write(() =>
      this.#change(STATEMENTS.lengthen, Date.now(), code, epoch, place)
        ? this.#change(STATEMENTS.addEntry, entry, code)
        : this.#query(textRows, STATEMENTS.readOne, code, epoch, place)[0]?.[0] === entry,
    );
  }

  async release(): Promise<void> {}

  async addressOf(): Promise<undefined> {}

  /** After a failure, only a real write shows that the disk takes them again. */
  async ping(): Promise<void> {
    if (this.#failure !== undefined)
      await this.#write(() => this.#database.exec(`PRAGMA user_version = ${SCHEMA_VERSION}`));
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    this.#flush();
    // The library leaves the write-ahead log beside the file, which would make a copy of the file alone look empty.
    this.#attempt('PRAGMA wal_checkpoint(TRUNCATE)');
    this.#database.close();
  }

  /** A few rooms at a time, so that tables play on. A failure leaves the rest for the next sweep. */
  async #sweep(): Promise<void> {
    const expire = (): boolean => this.#change(STATEMENTS.expire, Date.now() - this.#keep);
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

  #write<Value>(work: () => Value): Promise<Value> {
    return new Promise((resolve, reject) => {
      const run = (): (() => void) => resolve.bind(undefined, work());
      if (this.#writes.push({ run, reject }) === 1) setImmediate(() => this.#flush());
    });
  }

  #flush(): void {
    const writes = this.#writes;
    this.#writes = [];
    if (writes.length === 0) return;
    try {
      this.#database.exec('BEGIN IMMEDIATE');
      const answers = writes.map((write) => write.run());
      this.#database.exec('COMMIT');
      this.#failure = undefined;
      for (const answer of answers) answer();
    } catch (error) {
      this.#failure = error;
      this.#statements.clear();
      for (const write of writes) write.reject(error);
      // SQLite may have rolled back by itself, as it does when the disk is full.
      this.#attempt('ROLLBACK');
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
