import fs from 'node:fs';
import {basename, join} from 'node:path';
import {Failure} from '../../core/failure.ts';
import {quote} from '../../core/text.ts';
import {checkGame, winningSeatOf} from '../check-game.ts';
import type {FinishedGame, ImportReport} from '../league.ts';
import {holdsName} from '../players/roster.ts';
import type {Ledger} from '../standings/ledger.ts';
import {discard, explained, flushFolder, ifDiskAllows, isRunning, sizeOf, stampOf} from '../storage/disk.ts';
import {lineFor} from '../storage/entries.ts';
import {isObject} from '../storage/format.ts';
import type {IndexRow} from '../storage/game-index.ts';
import {advance, chunksOf, type LogPosition, leadIn, stillLeadsTo} from '../storage/log.ts';
import type {Store} from '../storage/store.ts';

/**
 * Adds the games to a copy of the log, which takes the log's place in one step. So an import happens whole or not at
 * all, even if it is killed, and other processes are locked out only for that last step.
 */
export async function importGames(store: Store, batches: AsyncIterable<readonly unknown[]>): Promise<ImportReport> {
  const ledger = store.privateLedger();
  const before = {games: ledger.index.length, players: countPlayers(ledger)};
  const writing = <Value>(action: () => Value): Value => explained('write to', store.folder, action);
  const draft = writing(() => new DraftLog(store, ledger));
  const clashes: string[] = [];
  let read = 0;
  try {
    for await (const batch of batches) {
      for (const stored of batch) {
        read++;
        const checked = checkGame(stored);
        if (!checked.ok) throw new Failure(`Game ${read}${labelOf(stored)}: ${checked.reason}`);
        const {game} = checked.value;
        const held = ledger.index.find(game.id);
        if (held && !isSameGame(ledger, held, game)) clashes.push(game.id);
        if (held) continue;
        const entry = {type: 'game', ...checked.value} as const;
        ledger.add(entry, draft.add(lineFor(entry)));
      }
      writing(() => draft.flush());
    }
    const added = ledger.index.length - before.games;
    const report = {added, alreadyHeld: read - added, clashes, newPlayers: countPlayers(ledger) - before.players};
    if (added > 0) writing(() => draft.commit());
    return report;
  } finally {
    draft.close();
  }
}

/** Names are not compared, since either league may have renamed its players. */
const isSameGame = (ledger: Ledger, held: IndexRow, game: FinishedGame): boolean =>
  held.time === Date.parse(game.endedAt) && ledger.gameOf(held) === game.game && held.winner === winningSeatOf(game);

const countPlayers = ({summary}: Ledger): number => summary.players.filter(holdsName).length;

const labelOf = (stored: unknown): string =>
  isObject(stored) && typeof stored.id === 'string' ? ` (id ${quote(stored.id)})` : '';

class DraftLog {
  readonly #store: Store;
  readonly #ledger: Ledger;
  readonly #path: string;
  readonly #file: number;
  /** How much of the real log the draft begins with. */
  readonly #copied: LogPosition;
  #pending: Buffer[];
  #size: number;
  readonly #discard = (): void => discard(this.#path);

  constructor(store: Store, ledger: Ledger) {
    const prefix = `${basename(store.logPath)}.import-`;
    for (const name of fs.readdirSync(store.folder)) {
      if (name.startsWith(prefix) && !isRunning(Number.parseInt(name.slice(prefix.length), 10))) {
        discard(join(store.folder, name));
      }
    }
    this.#store = store;
    this.#ledger = ledger;
    this.#path = join(store.folder, `${prefix}${process.pid}-${Math.random().toString(36).slice(2)}`);
    this.#copied = ledger.summary.log;
    this.#file = fs.openSync(this.#path, 'ax+');
    process.once('exit', this.#discard);
    try {
      this.#copyLog(0, this.#copied.bytes);
      const lead = Buffer.from(leadIn(this.#file, this.#copied.bytes));
      this.#pending = [lead];
      this.#size = this.#copied.bytes + lead.length;
    } catch (error) {
      this.close();
      throw error;
    }
  }

  add(text: string): {offset: number; bytes: Buffer} {
    const bytes = Buffer.from(`${text}\n`);
    const offset = this.#size;
    this.#pending.push(bytes);
    this.#size += bytes.length;
    return {offset, bytes: bytes.subarray(0, -1)};
  }

  flush(): void {
    const bytes = Buffer.concat(this.#pending);
    this.#pending = [];
    fs.writeFileSync(this.#file, bytes);
    this.#ledger.summary.log = advance(this.#ledger.summary.log, bytes);
  }

  commit(): void {
    const {logPath, folder} = this.#store;
    this.#ledger.settle();
    fs.fsyncSync(this.#file);
    this.#store.change(() => {
      const [stamp, size] = [stampOf(logPath), sizeOf(logPath)];
      const intact = stillLeadsTo(logPath, this.#copied, size);
      // Games that ended during the import go after it.
      this.#copyLog(this.#copied.bytes, size);
      fs.fsyncSync(this.#file);
      this.#takeOwnerOfLog();
      if (!intact || stampOf(logPath) !== stamp) throw new Failure('The league was changed meanwhile: try again.');
      fs.renameSync(this.#path, logPath);
      flushFolder(folder);
      this.#store.adopt(this.#ledger);
    });
  }

  close(): void {
    fs.closeSync(this.#file);
    this.#discard();
    process.off('exit', this.#discard);
  }

  #copyLog(from: number, to: number): void {
    for (const chunk of chunksOf(this.#store.logPath, from, to)) fs.writeFileSync(this.#file, chunk);
  }

  /** So that an import run as root leaves a server able to write to its own log. */
  #takeOwnerOfLog(): void {
    ifDiskAllows(() => {
      const {mode, uid, gid} = fs.statSync(this.#store.logPath);
      fs.fchmodSync(this.#file, mode);
      fs.fchownSync(this.#file, uid, gid);
    });
  }
}
