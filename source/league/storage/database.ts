import fs, {existsSync} from 'node:fs';
import {join} from 'node:path';
import {clearInterval, setInterval} from 'node:timers';
import {setTimeout as delay} from 'node:timers/promises';
import type {StatementSyncInstance} from '@photostructure/sqlite';
import {Failure, reasonFor} from '../../core/failure.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {printable} from '../../core/text/text.ts';
import {
  damaged,
  emptyJournal,
  isDamage,
  LONGEST_WAIT_MS,
  openForReading,
  openForWriting,
  openInMemory,
  type SqliteConnection,
} from './connection.ts';
import {codeOf, explained, realPathOf, sizeOf, sleep} from './disk.ts';

type Parameter = string | number | boolean | null | undefined;
type Doing = 'read' | 'write to';
type Mode = 'absent' | 'read-only' | 'writable';
type Revision = 'revision' | 'players_revision' | 'ratings_revision';

/** `now` has a change on the disk before it returns. `soon` survives a kill at once, and a power cut a moment later. */
type Flush = 'now' | 'soon';

export interface Hooks {
  /** The file has just been opened for writing. If this fails, the database is only read. */
  onOpen?(): void;
  onCommit?(): void;
  onNotice?(notice: string): void;
  onWriteFailure?(reason: string): void;
}

const RETRY_MS = 10;
/** Checking a file of this size takes a few milliseconds. */
const LARGEST_ALWAYS_CHECKED = 2_000_000;

const bindable = (value: Parameter): string | number | null =>
  typeof value === 'boolean' ? Number(value) : (value ?? null);

const inodeOf = (path: string): number | undefined => fs.statSync(path, {throwIfNoEntry: false})?.ino;

/** One process's connection to league.db. Until something is stored, an empty database in memory stands in for it. */
export class Database {
  readonly folder: string;
  readonly path: string;
  /** Goes up with every statement, so that a cache knows when to look again. */
  statementsRun = 0;
  readonly #hooks: Hooks;
  readonly #statements = new Map<string, StatementSyncInstance>();
  #connection?: SqliteConnection;
  #mode: Mode = 'absent';
  /** Of the file that is open for writing. */
  #inode?: number;
  #isChecked = false;
  #hasWritten = false;
  #queue: Promise<unknown> = Promise.resolve();
  #queued = 0;
  #flushes: Promise<unknown> = Promise.resolve();
  #isFlushDue = false;

  constructor(folder: string, hooks: Hooks = {}) {
    this.folder = folder;
    this.path = join(folder, 'league.db');
    this.#hooks = hooks;
  }

  /** Whether anything has been stored, even in an old folder that is read from memory. */
  get exists(): boolean {
    return this.#mode !== 'absent' || existsSync(this.path);
  }

  get isWritable(): boolean {
    return this.#mode === 'writable' && existsSync(this.path);
  }

  get<Row>(sql: string, ...parameters: Parameter[]): Row | undefined {
    return this.#use(sql, (statement) => statement.get(...parameters.map(bindable)));
  }

  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.#use(sql, (statement) => statement.all(...parameters.map(bindable)));
  }

  /** The first column of each row. */
  column<Value>(sql: string, ...parameters: Parameter[]): Value[] {
    return this.all<Record<string, Value>>(sql, ...parameters).map((row) => Object.values(row)[0] as Value);
  }

  value<Value>(sql: string, ...parameters: Parameter[]): Value | undefined {
    return this.column<Value>(sql, ...parameters)[0];
  }

  /** For more rows than should be held at once. Each is a list of its columns, which is three times as quick to read. */
  each<Row extends unknown[]>(sql: string, parameters: Parameter[], visit: (row: Row) => void): void {
    this.#use(sql, (statement) => {
      statement.setReturnArrays(true);
      for (const row of statement.iterate(...parameters.map(bindable))) visit(row);
    });
  }

  /** Gives how many rows it changed. It belongs inside `transact` or `write`. */
  run(sql: string, ...parameters: Parameter[]): number {
    return this.#use(sql, (statement) => Number(statement.run(...parameters.map(bindable)).changes), 'write to');
  }

  revision(which: Revision = 'revision'): string {
    return this.value<string>(`SELECT ${which} FROM league`) ?? '';
  }

  /** Calls back soon after any process has changed a revision. Returns the function that stops it. */
  watch(which: Revision, everyMs: number, listener: () => void): () => void {
    let seen = this.revision(which);
    const timer = setInterval(() => {
      const before = seen;
      try {
        seen = this.revision(which);
      } catch {
        // Whoever next needs the league will be told why it cannot be read.
      }
      if (seen !== before) listener();
    }, everyMs).unref();
    return () => clearInterval(timer);
  }

  /** Makes a change whole or not at all. It stops the thread while another process writes, so it is for commands. */
  transact<Value>(change: () => Value): Value {
    return this.#reporting(() => this.#transaction(change, 'now', LONGEST_WAIT_MS));
  }

  /** The same, or nothing if it would have to wait. */
  transactIfFree<Value>(change: () => Value, flush: Flush = 'now'): {value: Value} | undefined {
    try {
      return {value: this.#transaction(change, flush, 0)};
    } catch (error) {
      if (codeOf(error) === 'SQLITE_BUSY') return undefined;
      throw error;
    }
  }

  /** Makes changes in order: at once if the database is free, and otherwise later, without stopping the thread. */
  write<Value>(change: () => Value, done?: (result: Result<Value>) => void, flush?: Flush): Promise<Result<Value>> {
    const attempt = (): Result<Value> | undefined => {
      try {
        const changed = this.#reporting(() => this.transactIfFree(change, flush));
        return changed && accept(changed.value);
      } catch (error) {
        return refuse(reasonFor(error));
      }
    };
    const now = this.#queued === 0 || this.#connection?.isTransaction ? attempt() : undefined;
    if (now) {
      done?.(now);
      return Promise.resolve(now);
    }
    const giveUpAt = performance.now() + LONGEST_WAIT_MS;
    this.#queued++;
    const written = this.#queue.then(async () => {
      let result: Result<Value> | undefined;
      // The first delay lets players' keys in between the writes of a long queue.
      for (let wait = 0; !result; wait = RETRY_MS) {
        await delay(wait);
        result = attempt();
        if (result || performance.now() < giveUpAt) continue;
        const reason = printable(`Cannot write to ${this.path}: another tuckshop is still busy with it.`);
        this.reportFailure(reason);
        result = refuse(reason);
      }
      this.#queued--;
      return result;
    });
    this.#queue = written;
    if (done) void written.then(done);
    return written;
  }

  /** The same, but it throws if it fails at once. If it has to wait it gives a promise, and a failure becomes a notice. */
  writeSoon(change: () => void): Promise<Result<void>> | undefined {
    let now: Result<void> | undefined;
    const written = this.write(change, (result) => (now = result), 'soon');
    if (now && !now.ok) throw new Failure(now.reason);
    if (now) return undefined;
    void written.then((result) => result.ok || this.notify(`A change was not saved. ${result.reason}`));
    return written;
  }

  /** Tells the player of a repair, or of trouble that no call could report. */
  notify(notice: string): void {
    this.#hooks.onNotice?.(notice);
  }

  reportFailure(reason: string): void {
    this.#hooks.onWriteFailure?.(reason);
  }

  /** Resolves once no write is waiting. */
  async finishWrites(): Promise<void> {
    while (this.#queued > 0) await this.#queue;
    await this.#flushes;
  }

  /** Reads the whole file, and refuses it if it is damaged. */
  check(): void {
    if (this.value('PRAGMA quick_check(1)') !== 'ok') throw damaged(this.path);
    this.#isChecked = true;
  }

  /** Writes the database afresh and empties its journal, so that nothing which was deleted is left in either. */
  compact(): void {
    this.run('VACUUM');
    // SQLite waits for readers and writers by itself, but not for another process that is emptying the journal.
    for (const giveUpAt = performance.now() + LONGEST_WAIT_MS; performance.now() < giveUpAt; sleep(RETRY_MS)) {
      if (!this.#use('PRAGMA wal_checkpoint(TRUNCATE)', (statement) => statement.get().busy, 'write to')) return;
    }
    throw new Failure(printable(`Another program is still reading ${this.path}.`));
  }

  /** As of one instant, into an empty file. */
  copyTo(path: string): void {
    this.#connect().prepare('VACUUM INTO ?').run(path);
  }

  /** Opens the file for writing, and makes it if need be. */
  openForWriting(): void {
    if (this.#mode === 'writable') return;
    const [connection, mode] = [this.#connection, this.#mode];
    const opened = this.#explained('write to', () => openForWriting(this.path));
    this.#replace(opened, 'writable');
    this.#inode = inodeOf(this.path);
    try {
      this.#hooks.onOpen?.();
    } catch (error) {
      this.close();
      this.#replace(connection, mode);
      throw error;
    }
    connection?.close();
  }

  /** For an old folder that cannot be upgraded. It is read from memory, and each write tries the upgrade again. */
  readFromMemory(fill: () => void): void {
    this.close();
    this.#replace(openInMemory(), 'writable');
    this.#inode = inodeOf(this.path);
    this.transact(fill);
    this.#mode = 'read-only';
  }

  /** It opens again when it is next used. */
  close(): void {
    if (this.#connection && this.#hasWritten) emptyJournal(this.#connection);
    this.#hasWritten = false;
    this.#connection?.close();
    this.#replace(undefined, 'absent');
  }

  #replace(connection: SqliteConnection | undefined, mode: Mode): void {
    this.#statements.clear();
    this.#connection = connection;
    this.#mode = mode;
  }

  #connect(): SqliteConnection {
    if (this.#mode === 'absent' && existsSync(this.path)) {
      try {
        this.openForWriting();
      } catch (error) {
        if (codeOf(error) === undefined) throw error;
        this.#replace(openForReading(this.path), 'read-only');
      }
    }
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

  #transaction<Value>(change: () => Value, flush: Flush, waitMs: number): Value {
    if (this.#connection?.isTransaction) return change();
    this.openForWriting();
    // SQLite would go on writing to a file that nobody will open again.
    if (inodeOf(this.path) !== this.#inode) {
      throw new Failure(printable(`${this.path} has been moved or replaced. Start tuckshop again.`));
    }
    if (!this.#isChecked && sizeOf(this.path) <= LARGEST_ALWAYS_CHECKED) this.check();
    const connection = this.#connect();
    const value = this.#explained('write to', () => {
      try {
        const synchronous = flush === 'now' ? 'FULL' : 'NORMAL';
        connection.exec(`PRAGMA synchronous = ${synchronous}; PRAGMA busy_timeout = ${waitMs}; BEGIN IMMEDIATE`);
        this.#hasWritten = true;
        const changed = change();
        connection.exec('COMMIT');
        return changed;
      } finally {
        this.statementsRun++;
        connection.exec(`${connection.isTransaction ? 'ROLLBACK;' : ''} PRAGMA busy_timeout = ${LONGEST_WAIT_MS}`);
      }
    });
    if (flush === 'soon') this.#flushInBackground();
    this.#hooks.onCommit?.();
    return value;
  }

  /** SQLite holds no lock on its journal, so that file is safe to open. */
  #flushInBackground(): void {
    if (this.#isFlushDue) return;
    this.#isFlushDue = true;
    const flush = async (): Promise<void> => {
      this.#isFlushDue = false;
      const journal = await fs.promises.open(`${realPathOf(this.path)}-wal`, 'r+');
      await journal.sync().finally(() => journal.close());
    };
    // A disk that has failed is reported by the next write.
    this.#flushes = this.#flushes.then(flush).catch(() => {});
  }

  #reporting<Value>(write: () => Value): Value {
    const isOutermost = !this.#connection?.isTransaction;
    try {
      return write();
    } catch (error) {
      if (isOutermost) this.reportFailure(reasonFor(error));
      throw error;
    }
  }

  #explained<Value>(doing: Doing, action: () => Value): Value {
    return explained(doing, this.path, () => {
      try {
        return action();
      } catch (error) {
        throw isDamage(error) ? damaged(this.path) : error;
      }
    });
  }
}
