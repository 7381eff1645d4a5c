import {existsSync} from 'node:fs';
import {basename, join} from 'node:path';
import {clearTimeout, setTimeout} from 'node:timers';
import {Failure} from '../../core/failure.ts';
import {count, printable} from '../../core/text/text.ts';
import type {Standing, TableView} from '../league.ts';
import {ConfFile, STANDINGS_FILE} from '../storage/conf-file.ts';
import type {Database} from '../storage/database.ts';
import {explained, keepCopy} from '../storage/disk.ts';
import {currentSeason} from './seasons.ts';
import {rowsIn, seasonTable, type TableRow, tableOf} from './standings.ts';
import {lastGameNumber} from './tally.ts';

const SAVE_MS = 1000;

interface Contents {
  /** The database's, when these were taken from it. */
  readonly revision: string;
  readonly games: number;
  readonly standings: readonly TableRow[];
}

/** conf's copy of this season's standings, from which the League Table is read. It is made again when it is behind. */
export class StandingsFile {
  readonly #db: Database;
  readonly #file: ConfFile<Contents>;
  #latest?: Contents;
  #timer?: NodeJS.Timeout;

  constructor(db: Database) {
    this.#db = db;
    this.#file = new ConfFile(join(db.folder, STANDINGS_FILE));
  }

  table(game: string | undefined, view: TableView): Standing[] {
    const current = currentSeason(this.#db);
    const {season = current} = view;
    const isCurrent = season.from === current.from && season.to === current.to;
    return isCurrent ? tableOf(this.#contents().standings, game, view) : seasonTable(this.#db, game, {...view, season});
  }

  /** Makes the file again if something has happened to it, and says so. */
  repair(): void {
    const fault = this.#fault();
    if (fault && !this.#saveIfFree()) this.#db.notify(`${fault}, so the standings were read from league.db.`);
  }

  /**
   * Unless it is `replacing` the file on purpose, it keeps a copy of one that something has happened to. The caller is
   * in a transaction, so that no name can be erased between reading it and writing it.
   */
  save({replacing = false} = {}): void {
    const [fault, {path}] = [replacing ? undefined : this.#fault(), this.#file];
    const copy = fault && existsSync(path) && explained('write to', path, () => keepCopy(path));
    this.#file.write(this.#contents());
    const kept = copy ? ` The old file is kept as ${basename(copy)}.` : '';
    if (fault) this.#db.notify(`${fault}, so the standings were made again from league.db.${kept}`);
  }

  copyTo(folder: string): void {
    new ConfFile(join(folder, STANDINGS_FILE)).write(this.#contents());
  }

  /** A server stores many results a second, and writes them here together. */
  saveSoon(): void {
    this.#timer ??= setTimeout(() => this.saveIfDue(), SAVE_MS).unref();
  }

  saveIfDue(): void {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    if (this.#db.isWritable) this.#saveIfFree();
    this.#timer = undefined;
  }

  #contents(): Contents {
    const [db, revision] = [this.#db, this.#db.revision()];
    const known = [this.#file.read(), this.#latest].find(
      (each) => typeof each === 'object' && each.revision === revision,
    );
    if (typeof known === 'object') return known;
    this.#latest = {revision, games: lastGameNumber(db), standings: rowsIn(db, currentSeason(db))};
    this.saveSoon();
    return this.#latest;
  }

  #fault(): string | undefined {
    const [stored, games] = [this.#file.read(), lastGameNumber(this.#db)];
    if (stored === 'damaged' || (stored === 'missing' && games > 0))
      return printable(`${this.#file.path} was ${stored}`);
    const lost = typeof stored === 'object' ? stored.games - games : 0;
    return lost > 0 ? `The league holds ${count(lost, 'game')} fewer than it did` : undefined;
  }

  /** It can always be made again, so a busy or full disk is no reason to stop. */
  #saveIfFree(): boolean {
    try {
      const stored = this.#file.read();
      const isCurrent = typeof stored === 'object' && stored.revision === this.#db.revision();
      return isCurrent || this.#db.transactIfFree(() => this.save()) !== undefined;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.#db.reportFailure(error.message);
      return false;
    }
  }
}
