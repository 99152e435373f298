// Logs in one SQLite file, for one process. Writes that arrive together share one transaction, and so one sync.
import type Database from 'libsql';
import * as v from 'valibot';
import { at } from '../../core/lists.ts';
import { Batch } from './batch.ts';
import { openSqliteFile, type SqliteFile } from './sqlite-file.ts';
import { LAYOUTS, REMOVALS, STATEMENTS } from './sqlite-statements.ts';
import {
  upgradesFrom,
  type Claim,
  type NewRoom,
  type Store,
  type StoredLetter,
  type Tenure,
  type Write,
} from './store.ts';

const CHECKPOINT = 'PRAGMA wal_checkpoint(TRUNCATE)';
const SWEEP_MS = 3_600_000;
/** Short, since the whole process waits. A backup in WAL mode takes no lock that a writer needs. */
const BUSY_MS = 200;

const numberRows = v.array(v.tuple([v.number()]));
const claimRows = v.array(v.tuple([v.number(), v.number(), v.number()]));
const letterRows = v.array(v.tuple([v.number(), v.string()]));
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

  create(room: NewRoom): Promise<boolean> {
    return this.#write(() => this.#create(room));
  }

  /** Always succeeds: whoever had the room was this process, or one that has since died. */
  claim(code: string): Promise<Claim> {
    return this.#write((): Claim => {
      const [row] = this.#query(claimRows, STATEMENTS.claim, Date.now(), code, Date.now(), this.#keep);
      if (row === undefined) return { outcome: 'missing' };
      const [epoch, place, client] = row;
      const lines = this.#query(textRows, STATEMENTS.read, code).flat();
      return { outcome: 'ours', epoch, place, client, lines, hasLetters: this.#lettersTo(code).length > 0 };
    });
  }

  async append(tenure: Tenure, place: number, write: Write): Promise<boolean> {
    const isStored = await this.#write(() => this.#append(tenure, place, write));
    // What was erased would otherwise linger in the write-ahead log.
    if (write.replaces || write.drops?.includes(tenure.code)) this.#attempt(CHECKPOINT);
    return isStored;
  }

  async readFiles(code: string, keys: readonly string[]): Promise<(string | undefined)[]> {
    return keys.map((key) => this.#query(textRows, STATEMENTS.readFile, code, key)[0]?.[0]);
  }

  async readLetters(code: string): Promise<StoredLetter[]> {
    return this.#lettersTo(code);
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
    this.#attempt(CHECKPOINT);
    this.#file.close();
  }

  #setUp(): void {
    this.#database.exec('PRAGMA busy_timeout = 5000');
    const [[version] = [0]] = this.#query(numberRows, 'PRAGMA user_version');
    const upgrades = upgradesFrom(version, LAYOUTS);
    // Without fullfsync, macOS leaves a synced write in the drive's cache.
    this.#database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
    // An erased name must not stay behind in a free page.
    this.#database.exec('PRAGMA secure_delete = ON');
    for (const { step, to } of upgrades)
      this.#database.exec(`BEGIN IMMEDIATE; ${step} PRAGMA user_version = ${to}; COMMIT`);
    this.#database.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
  }

  #create({ code, client, lines }: NewRoom): boolean {
    const isNew = this.#change(STATEMENTS.addRoom, code, client, Date.now());
    return isNew && this.#addLines({ code, epoch: 0 }, 0, lines);
  }

  #append(tenure: Tenure, place: number, write: Write): boolean {
    const [{ code }, { lines, taken, keptDays }] = [tenure, write];
    // A line checks its place as it goes in, which spares nearly every write a query.
    if ((write.replaces || lines.length === 0) && this.#lastLine(tenure, place) === undefined)
      return this.#wasStored(tenure, place, lines);
    if (write.replaces)
      for (const sql of [STATEMENTS.removeEntries, STATEMENTS.forgetLog]) this.#change(sql, code);
    if (!this.#addLines(tenure, place, lines)) return this.#wasStored(tenure, place, lines);
    for (const [key, text] of write.files ?? []) {
      if (text === undefined) this.#change(STATEMENTS.removeFile, code, key);
      else this.#change(STATEMENTS.putFile, code, key, text);
    }
    for (const room of write.rooms ?? []) this.#create(room);
    for (const { to, text } of write.letters ?? []) this.#change(STATEMENTS.post, text, to);
    if (taken !== undefined) this.#change(STATEMENTS.takeLetter, taken);
    if (keptDays !== undefined) this.#change(STATEMENTS.setDays, keptDays, code);
    this.#remove(write.drops ?? []);
    return true;
  }

  #remove(codes: readonly string[]): void {
    for (const code of codes) for (const removal of REMOVALS) this.#change(removal, code);
  }

  #addLines({ code, epoch }: Tenure, place: number, lines: readonly string[]): boolean {
    return lines.every(
      (line, offset) =>
        this.#change(STATEMENTS.addEntry, line, code, epoch, place + offset) &&
        this.#change(STATEMENTS.lengthen, Date.now(), code),
    );
  }

  #wasStored(tenure: Tenure, place: number, lines: readonly string[]): boolean {
    return lines.length > 0 && this.#lastLine(tenure, place + lines.length) === lines.at(-1);
  }

  /** Undefined unless the tenure holds, and the log has that length. */
  #lastLine({ code, epoch }: Tenure, length: number): string | undefined {
    return this.#query(textRows, STATEMENTS.readLast, code, epoch, length)[0]?.[0];
  }

  #lettersTo(code: string): StoredLetter[] {
    return this.#query(letterRows, STATEMENTS.readLetters, code);
  }

  /** A few rooms at a time, so that tables play on. A failure leaves the rest for the next sweep. */
  async #sweep(): Promise<void> {
    const expire = (): boolean => {
      const codes = this.#query(textRows, STATEMENTS.findUnused, Date.now(), this.#keep).flat();
      this.#remove(codes);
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
