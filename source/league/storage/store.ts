import {basename, join} from 'node:path';
import {count, printable} from '../../core/text.ts';
import {Roster} from '../players/roster.ts';
import {Ledger} from '../standings/ledger.ts';
import {addUp, catchUp, lineNumbersOf, revisesThePast} from './catch-up.ts';
import {ConfFile} from './conf-file.ts';
import {explained, ifDiskAllows, keepCopy, sizeOf, stampOf} from './disk.ts';
import {type Entry, lineFor} from './entries.ts';
import {GameIndex} from './game-index.ts';
import {Lock, stillBusy} from './lock.ts';
import {appendLines} from './log.ts';
import {emptySummary, fitsCatalogue, readSummary, type Summary} from './summary.ts';

export type Notify = (notice: string) => void;

/** Brings the stored standings up to date from another process, and gives that one's notices. */
export type Rebuild = (folder: string) => Promise<string[]>;

interface Serving {
  readonly rebuild: Rebuild;
  /** The latest that the server had whole, and how the conf file looked when it last tried for a later one. */
  ledger: Ledger;
  confStamp?: string;
  /** How the files looked when a rebuild was last asked for. */
  askedAt?: string;
  isRebuilding?: boolean;
}

const MOST_LINES_LISTED = 5;

/**
 * The log, and the conf file and index that follow from it. Readers never wait: they take the lock only to mend what
 * is out of date, and only if it is free.
 */
export class Store {
  readonly folder: string;
  readonly logPath: string;
  readonly #indexPath: string;
  readonly #conf: ConfFile;
  readonly #lock: Lock;
  readonly #notify: Notify;
  /** A full ledger once something has needed the index. */
  #known: Roster | undefined;
  #lastRead = new Roster(emptySummary());
  #confStamp = '';
  #serving?: Serving;
  /** Set on a copy that must not be changed: what to tell whoever tries. */
  refusal?: Error;

  constructor(folder: string, notify: Notify) {
    this.folder = folder;
    this.logPath = join(folder, 'games.jsonl');
    this.#indexPath = join(folder, 'games.index');
    this.#conf = new ConfFile(join(folder, 'config.json'), {sealed: true});
    this.#lock = new Lock(this.logPath);
    this.#notify = notify;
  }

  /** From now on nothing waits for the lock or reads the log through on this thread. */
  neverBlock(rebuild: Rebuild): void {
    this.#serving = {rebuild, ledger: this.ledger()};
  }

  get isChanging(): boolean {
    return this.#lock.isHeld;
  }

  /** The players as they were at the last look, which costs nothing. */
  get lastRead(): Roster {
    return this.#known ?? this.#lastRead;
  }

  /** The players and standings as they are now. */
  roster(): Roster {
    this.#lastRead = explained('read', this.folder, () => {
      if (this.#known && this.#isCurrent(this.#known.summary)) return this.#known;
      // Whoever is changing the log has not saved the standings yet, so there is nothing new to read.
      if (this.#serving && this.#known && stampOf(this.#conf.path) === this.#confStamp) {
        this.#known = this.#mendIfFree();
        return this.#known;
      }
      const stored = this.#readConf();
      this.#known = typeof stored === 'object' && this.#isCurrent(stored) ? new Roster(stored) : this.#mendIfFree();
      return this.#known;
    });
    return this.#lastRead;
  }

  /** The same, with the index of games. */
  ledger(): Ledger {
    const roster = this.roster();
    const loaded = roster instanceof Ledger ? roster : this.#withIndex(roster.summary);
    const ledger = loaded ?? explained('read', this.folder, () => this.#mendIfFree());
    this.#known = ledger;
    if (this.#serving) this.#serving.ledger = ledger;
    return ledger;
  }

  /** Reads the log through, for when a line turns out to have changed though the file looks untouched. */
  recheck(): void {
    this.#known = explained('read', this.folder, () => this.#mendIfFree(true));
  }

  /** Runs an action while no other process can write. A command waits for that. A server must use `changeIfFree`. */
  change<Value>(action: (ledger: Ledger) => Value): Value {
    const change = (): {value: Value} | undefined => this.changeIfFree(action);
    const changed = this.#serving ? change() : explained('write to', this.folder, () => this.#lock.hold(change));
    if (!changed) throw stillBusy(this.logPath);
    return changed.value;
  }

  /** The same, or nothing if it would have to wait. */
  changeIfFree<Value>(action: (ledger: Ledger) => Value): {value: Value} | undefined {
    if (this.refusal) throw this.refusal;
    if (this.#serving?.isRebuilding) return undefined;
    const change = (): {value: Value} | undefined => {
      if (stampOf(this.#conf.path) !== this.#confStamp) this.#known = undefined;
      const ledger = this.ledger();
      return this.#serving?.isRebuilding ? undefined : {value: action(ledger)};
    };
    return explained('write to', this.folder, () => this.#lock.holdIfFree(change)?.value);
  }

  /** Returns once the entries are on disk. The standings are saved too if they can be, and catch up later if not. */
  append(...entries: readonly Entry[]): Ledger {
    return this.change((before) => {
      const {lines, reached} = appendLines(this.logPath, before.summary.log, entries.map(lineFor));
      const logStamp = stampOf(this.logPath);
      // A process that stalls loses its lock. If another wrote meanwhile, this ledger must not pass for current.
      if (sizeOf(this.logPath) !== reached.bytes) return this.adopt(undefined);
      if (entries.some(revisesThePast)) return this.adopt(undefined);
      for (const [at, line] of lines.entries()) if (entries[at]) before.add(entries[at], line);
      before.settle(this.showLife);
      Object.assign(before.summary, {log: reached, logStamp});
      this.#save(before);
      return before;
    });
  }

  /** Appends voids. The log is added up afresh before the lock is taken, so that nobody's result waits for that. */
  revise(entries: readonly Entry[]): Ledger {
    if (this.refusal) throw this.refusal;
    const {bytes} = this.roster().summary.log;
    const revised = explained('read', this.logPath, () => addUp(this.logPath, bytes, entries, this.showLife));
    return this.change(({summary}) => {
      appendLines(this.logPath, summary.log, entries.map(lineFor));
      return this.adopt(revised);
    });
  }

  /** Long work under the lock calls this at least every second. */
  readonly showLife = (): void => this.#lock.showLife();

  /** Makes a ledger the league's own, once it has caught up. The caller is inside `change`. */
  adopt(ledger: Ledger | undefined): Ledger {
    const current = catchUp(this.logPath, ledger, this.showLife);
    this.#known = current;
    this.#lastRead = current;
    this.#save(current);
    return current;
  }

  /** Holds the lock without reading anything, for a folder that cannot be read until it is upgraded. */
  withLock(action: (showLife: () => void) => void): void {
    this.#lock.hold(() => action(this.showLife));
  }

  /** Saves the standings of a log that has just been written anew. The caller holds the lock. */
  restart(ledger: Ledger | undefined): void {
    this.#reportLines(this.adopt(ledger).summary.damagedLines);
  }

  /** A ledger that can be added to without anyone else seeing. */
  privateLedger(): Ledger {
    return this.change((ledger) => {
      this.#known = undefined;
      this.#lastRead = new Roster(structuredClone(ledger.summary));
      return ledger;
    });
  }

  #isCurrent(summary: Summary): boolean {
    return summary.logStamp === stampOf(this.logPath) && fitsCatalogue(summary);
  }

  #readConf(): Summary | 'missing' | 'damaged' {
    this.#confStamp = stampOf(this.#conf.path);
    const stored = readSummary(this.#conf);
    return stored === 'missing' && stampOf(this.logPath) === '' ? emptySummary() : stored;
  }

  #withIndex(summary: Summary): Ledger | undefined {
    const index = fitsCatalogue(summary) ? GameIndex.load(this.#indexPath, summary.index) : undefined;
    return index && new Ledger(summary, index);
  }

  #mendIfFree(distrust = false): Ledger {
    if (this.#serving?.isRebuilding) return this.#latestSaved(this.#serving);
    let mended: Ledger | undefined;
    const mend = (): Ledger => this.#mendElsewhere(distrust) ?? this.#mend('save', distrust);
    const isWritable = ifDiskAllows(() => (mended = this.#lock.holdIfFree(mend)?.value));
    if (!isWritable) return this.#mend('unwritable', distrust);
    return mended ?? (this.#serving ? this.#latestSaved(this.#serving) : this.#mend('busy', distrust));
  }

  /** What other processes have finished storing, or the server's own ledger while their index is half written. */
  #latestSaved(serving: Serving): Ledger {
    const stamp = stampOf(this.#conf.path);
    if (serving.confStamp === stamp) return serving.ledger;
    const stored = this.#readConf();
    serving.confStamp = stamp;
    serving.ledger = (typeof stored === 'object' && this.#withIndex(stored)) || serving.ledger;
    return serving.ledger;
  }

  /** A server goes on with what it has meanwhile. Only if a rebuild elsewhere changed nothing must it do its own. */
  #mendElsewhere(distrust: boolean): Ledger | undefined {
    const serving = this.#serving;
    if (!serving) return undefined;
    // Another process may have finished in the instant before the lock was taken.
    const [before, latest] = [serving.ledger, this.#latestSaved(serving)];
    if (latest !== before && this.#isCurrent(latest.summary) && !distrust) return latest;
    const files = [this.logPath, this.#conf.path, this.#indexPath].map(stampOf).join();
    if (serving.askedAt === files) return undefined;
    Object.assign(serving, {askedAt: files, isRebuilding: true});
    void serving
      .rebuild(this.folder)
      .catch(() => [])
      .then((notices) => {
        serving.isRebuilding = false;
        this.#known = undefined;
        for (const notice of notices) this.#notify(notice);
      });
    return serving.ledger;
  }

  #mend(mode: 'save' | 'busy' | 'unwritable', distrust: boolean): Ledger {
    const stored = this.#readConf();
    const before = typeof stored === 'object' ? stored : emptySummary();
    const behind = typeof stored === 'object' ? this.#withIndex(stored) : undefined;
    // While another process writes, the league is still what it was before.
    if (behind && !distrust && (mode === 'busy' || this.#isCurrent(before))) return behind;

    const [gamesBefore, reported] = [before.index.games, new Set(before.damagedLines)];
    const ledger = catchUp(this.logPath, behind, this.showLife);
    if (mode === 'busy') {
      // What looks like damage may be the other process's write in progress, so look again next time.
      ledger.summary.logStamp = 'unsure';
      return ledger;
    }

    const newlyDamaged = ledger.summary.damagedLines.filter((checksum) => !reported.has(checksum));
    const fault = faultIn(stored, gamesBefore - ledger.index.length - newlyDamaged.length);
    let copy = '';
    const needsCopy = fault !== undefined && stored !== 'missing';
    const maySave = mode === 'save' && (!needsCopy || ifDiskAllows(() => (copy = keepCopy(this.#conf.path))));
    if (maySave) this.#save(ledger);
    else this.#confStamp = 'unsaved';
    if (fault) {
      const kept = copy && ` The old file is kept as ${basename(copy)}.`;
      this.#notify(`${fault}, so the standings were rebuilt from ${printable(this.logPath)}.${kept}`);
    }
    this.#reportLines(newlyDamaged);
    return ledger;
  }

  #reportLines(checksums: readonly number[]): void {
    if (checksums.length === 0) return;
    const numbers = lineNumbersOf(this.logPath, new Set(checksums));
    const listed = numbers.slice(0, MOST_LINES_LISTED).join(', ') + (numbers.length > MOST_LINES_LISTED ? ', ...' : '');
    const [lines, are, they] = numbers.length === 1 ? ['Line', 'is', 'It is'] : ['Lines', 'are', 'They are'];
    this.#notify(
      `${lines} ${listed} of ${printable(this.logPath)} ${are} damaged. ${they} kept, and every other game has loaded.`,
    );
  }

  #save({summary, index}: Ledger): void {
    // A damaged conf file that could not be copied is left alone.
    if (this.#confStamp === 'unsaved') return;
    ifDiskAllows(() => {
      summary.index = index.save(this.#indexPath, summary.index);
      this.#conf.write({...summary});
      this.#confStamp = stampOf(this.#conf.path);
    });
  }
}

function faultIn(stored: Summary | 'missing' | 'damaged', gamesLost: number): string | undefined {
  if (typeof stored === 'string') return `config.json was ${stored}`;
  return gamesLost > 0 ? `The log holds ${count(gamesLost, 'game')} fewer than it did` : undefined;
}
