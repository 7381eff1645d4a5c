import {EventEmitter} from 'node:events';
import fs from 'node:fs';
import {join} from 'node:path';
import {clearInterval, setInterval} from 'node:timers';
import type {DatabaseSyncInstance, StatementSyncInstance} from '@photostructure/sqlite';
import {Failure, reasonFor, unlessItThrows} from '../../core/result.ts';
import {printable} from '../../core/text/text.ts';
import {damaged, LONGEST_WAIT_MS, openForReading, openForWriting, openInMemory} from './connection.ts';
import {codeOf, explained, ifDiskAllows, sizeOf, sleep} from './disk.ts';

type Parameter = string | number | null | undefined;
type Doing = 'read' | 'write to';
type Mode = 'absent' | 'read-only' | 'writable';
type Revision = 'revision' | 'players_revision' | 'ratings_revision';

/** SQLite's setting. A FULL commit survives a power cut. A NORMAL commit is quicker, but only survives a kill. */
export type Synchronous = 'FULL' | 'NORMAL';

interface Events {
  /** The file has just been opened for writing. If a listener throws, the database is only read. */
  open: [];
  commit: [];
  /** A repair that the player should hear about, or trouble that no call could report. */
  notice: [text: string];
  /** A line to show at once, because the player is about to wait. */
  progress: [text: string];
  writeFailure: [reason: string];
}

/** Checking a file of this size takes a few milliseconds. */
const LARGEST_ALWAYS_CHECKED = 2_000_000;

const bindable = (parameters: Parameter[]): (string | number | null)[] => parameters.map((value) => value ?? null);

const inodeOf = (path: string): number | undefined => fs.statSync(path, {throwIfNoEntry: false})?.ino;

/** One process's connection to league.db. Until something is stored, an empty database in memory is used. */
export class Database extends EventEmitter<Events> {
  readonly folder: string;
  readonly path: string;
  /** Goes up with every statement, so that a cache knows when to check for changes. */
  statementsRun = 0;
  readonly #statements = new Map<string, StatementSyncInstance>();
  #connection?: DatabaseSyncInstance;
  #mode: Mode = 'absent';
  #openedInode?: number;
  #isChecked = false;
  #hasWritten = false;

  constructor(folder: string) {
    super();
    this.folder = folder;
    this.path = join(folder, 'league.db');
  }

  /** Whether anything has been stored, even in an old folder that is read from memory. */
  get exists(): boolean {
    return this.#mode !== 'absent' || fs.existsSync(this.path);
  }

  get isWritable(): boolean {
    return this.#mode === 'writable' && fs.existsSync(this.path);
  }

  get isInTransaction(): boolean {
    return this.#connection?.isTransaction ?? false;
  }

  get<Row>(sql: string, ...parameters: Parameter[]): Row | undefined {
    return this.#use(sql, (statement) => statement.get(...bindable(parameters)));
  }

  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.#use(sql, (statement) => statement.all(...bindable(parameters)));
  }

  /** The first column of each row. */
  column<Value>(sql: string, ...parameters: Parameter[]): Value[] {
    return this.all<Record<string, Value>>(sql, ...parameters).map((row) => Object.values(row)[0] as Value);
  }

  value<Value>(sql: string, ...parameters: Parameter[]): Value | undefined {
    return this.column<Value>(sql, ...parameters)[0];
  }

  /** For more rows than should be held at once. Rows are arrays, which read three times as fast as objects. */
  each<Row extends unknown[]>(sql: string, parameters: Parameter[], visit: (row: Row) => void): void {
    this.#use(sql, (statement) => {
      statement.setReturnArrays(true);
      for (const row of statement.iterate(...bindable(parameters))) visit(row);
    });
  }

  /** Returns how many rows the statement changed. Call it inside a transaction. */
  run(sql: string, ...parameters: Parameter[]): number {
    return this.#use(sql, (statement) => Number(statement.run(...bindable(parameters)).changes), 'write to');
  }

  revision(which: Revision = 'revision'): string {
    return this.value<string>(`SELECT ${which} FROM league`) ?? '';
  }

  /** Calls the listener soon after any process has changed a revision. Returns the function that stops watching. */
  watch(which: Revision, everyMs: number, listener: () => void): () => void {
    let seen = this.revision(which);
    const timer = setInterval(() => {
      const before = seen;
      // The next call that needs the league reports why it cannot be read.
      seen = unlessItThrows(() => this.revision(which)) ?? before;
      if (seen !== before) listener();
    }, everyMs).unref();
    return () => clearInterval(timer);
  }

  /** Makes a change whole or not at all. This blocks the thread while another process writes, so it is for commands. */
  transact<Value>(change: () => Value): Value {
    return this.#transaction(change, 'FULL', LONGEST_WAIT_MS);
  }

  /** Like `transact`, but does nothing and returns undefined while another process writes. */
  transactIfFree<Value>(change: () => Value, synchronous: Synchronous = 'FULL'): {value: Value} | undefined {
    try {
      return {value: this.#transaction(change, synchronous, 0)};
    } catch (error) {
      if (codeOf(error) === 'SQLITE_BUSY') return undefined;
      throw error;
    }
  }

  /** Reads the whole file, and throws if it is damaged. */
  check(): void {
    if (this.value('PRAGMA quick_check(1)') !== 'ok') throw damaged(this.path);
    this.#isChecked = true;
  }

  /** Writes the database afresh and empties its journal, so that no deleted text is left in either file. */
  compact(): void {
    this.run('VACUUM');
    // SQLite waits for readers and writers by itself, but not for another process that is emptying the journal.
    for (const giveUpAt = performance.now() + LONGEST_WAIT_MS; performance.now() < giveUpAt; sleep(10)) {
      if (!this.#use('PRAGMA wal_checkpoint(TRUNCATE)', (statement) => statement.get().busy, 'write to')) return;
    }
    throw new Failure(printable(`Another program is still reading ${this.path}.`));
  }

  /** Copies the database, as of one instant, into an empty file. */
  copyTo(path: string): void {
    this.#connect().prepare('VACUUM INTO ?').run(path);
  }

  /** Opens the file for writing, and creates it if need be. */
  openForWriting(): void {
    if (this.#mode === 'writable') return;
    const [connection, mode] = [this.#connection, this.#mode];
    const opened = this.#explained('write to', () => openForWriting(this.path));
    this.#replace(opened, 'writable');
    try {
      this.emit('open');
    } catch (error) {
      this.close();
      this.#replace(connection, mode);
      throw error;
    }
    connection?.close();
  }

  /** For an old folder that cannot be upgraded. Reads come from memory, and each write tries the upgrade again. */
  readFromMemory(fill: () => void): void {
    this.close();
    this.#replace(openInMemory(), 'writable');
    this.transact(fill);
    this.#mode = 'read-only';
  }

  /** The database opens again when it is next used. */
  close(): void {
    // Moves the journal into league.db, unless another process is busy with it, so that one file holds everything.
    const checkpoint = 'PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)';
    if (this.#hasWritten) ifDiskAllows(() => this.#connection?.exec(checkpoint));
    this.#hasWritten = false;
    this.#connection?.close();
    this.#replace(undefined, 'absent');
  }

  #replace(connection: DatabaseSyncInstance | undefined, mode: Mode): void {
    this.#statements.clear();
    this.#connection = connection;
    this.#mode = mode;
    if (mode === 'writable') this.#openedInode = inodeOf(this.path);
  }

  #connect(): DatabaseSyncInstance {
    const isUnopened = this.#mode === 'absent' && fs.existsSync(this.path);
    if (isUnopened && !ifDiskAllows(() => this.openForWriting())) this.#replace(openForReading(this.path), 'read-only');
    this.#connection ??= openInMemory();
    return this.#connection;
  }

  #use<Value>(sql: string, use: (statement: StatementSyncInstance) => Value, doing: Doing = 'read'): Value {
    return this.#explained(doing, () => {
      const connection = this.#connect();
      const statement = this.#statements.get(sql) ?? connection.prepare(sql);
      this.#statements.set(sql, statement);
      this.statementsRun++;
      return use(statement);
    });
  }

  #transaction<Value>(change: () => Value, synchronous: Synchronous, waitMs: number): Value {
    if (this.isInTransaction) return change();
    try {
      this.openForWriting();
      // SQLite would go on writing to a file that nobody will open again.
      if (inodeOf(this.path) !== this.#openedInode) {
        throw new Failure(printable(`${this.path} has been moved or replaced. Start tuckshop again.`));
      }
      if (!this.#isChecked && sizeOf(this.path) <= LARGEST_ALWAYS_CHECKED) this.check();
      return this.#explained('write to', () => this.#commit(change, synchronous, waitMs));
    } catch (error) {
      if (waitMs > 0 || codeOf(error) !== 'SQLITE_BUSY') this.emit('writeFailure', reasonFor(error));
      throw error;
    }
  }

  #commit<Value>(change: () => Value, synchronous: Synchronous, waitMs: number): Value {
    const connection = this.#connect();
    try {
      connection.exec(`PRAGMA synchronous = ${synchronous}; PRAGMA busy_timeout = ${waitMs}; BEGIN IMMEDIATE`);
      this.#hasWritten = true;
      const value = change();
      connection.exec('COMMIT');
      this.emit('commit');
      return value;
    } finally {
      this.statementsRun++;
      connection.exec(`${connection.isTransaction ? 'ROLLBACK;' : ''} PRAGMA busy_timeout = ${LONGEST_WAIT_MS}`);
    }
  }

  #explained<Value>(doing: Doing, action: () => Value): Value {
    return explained(doing, this.path, () => {
      try {
        return action();
      } catch (error) {
        // Damage is known by its message, since the library gives no code for an error in the middle of a list of rows.
        const isFromSqlite = !(error instanceof Failure) && codeOf(error) !== undefined;
        throw isFromSqlite && /malformed|not a database/.test(reasonFor(error)) ? damaged(this.path) : error;
      }
    });
  }
}
