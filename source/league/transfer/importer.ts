import fs from 'node:fs';
import {basename, dirname, join} from 'node:path';
import whenExit from 'when-exit';
import {Failure} from '../../core/failure.ts';
import {quote} from '../../core/text.ts';
import {checkGame, winningSeatOf} from '../check-game.ts';
import type {FinishedGame} from '../league.ts';
import {voidEntries} from '../moderation/voids.ts';
import {gameEntries} from '../players/enrol.ts';
import {keyOf} from '../players/names.ts';
import type {Ledger} from '../standings/ledger.ts';
import {
  discard,
  explained,
  flushFolder,
  ifDiskAllows,
  isRunning,
  realPathOf,
  replaceFile,
  sizeOf,
  stampOf,
} from '../storage/disk.ts';
import {type Entry, lineFor} from '../storage/entries.ts';
import {isObject, parseJson} from '../storage/format.ts';
import type {IndexRow} from '../storage/game-index.ts';
import {advance, chunksOf, type LogPosition, leadIn, readLine, stillLeadsTo} from '../storage/log.ts';
import type {Store} from '../storage/store.ts';

export interface ImportReport {
  readonly added: number;
  readonly alreadyHeld: number;
  /** Of those already held, the ids under which this league has a different game. */
  readonly clashes: readonly string[];
  /** The ids under which the file itself has two different games. The first is taken. */
  readonly clashesInFile: readonly string[];
  readonly newPlayers: number;
  /** Of those already held, how many counted here and are void in the file. */
  readonly voided?: number;
}

/** Allows for a clock that is set to the wrong time zone. A later game would stay `last` until its day came. */
const FURTHEST_AHEAD_MS = 24 * 3_600_000;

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
  const clashesInFile: string[] = [];
  const toVoid = new Set<string>();
  const latest = Date.now() + FURTHEST_AHEAD_MS;
  let read = 0;
  try {
    for await (const batch of batches) {
      for (const stored of batch) {
        read++;
        const checked = checkGame(stored);
        if (!checked.ok) throw new Failure(`Game ${read}${labelOf(stored)}: ${checked.reason}`);
        const {game} = checked.value;
        const held = ledger.index.find(game.id);
        if (!held && Date.parse(game.endedAt) > latest) {
          throw new Failure(`Game ${read}${labelOf(stored)}: It ends in the future, at ${game.endedAt}.`);
        }
        if (held) {
          const isSame = isSameGame(
            ledger,
            held,
            writing(() => draft.read(held)),
            game,
          );
          // Either league may have renamed its players, but one file has one name for each.
          if (draft.isFromFile(held)) {
            if (!isSame || !hasSamePlayers(ledger, held, game)) clashesInFile.push(game.id);
          } else if (!isSame) clashes.push(game.id);
          // Whichever way two leagues are merged, a game that is void in either is void.
          if (isSame && game.void && !held.isVoid) toVoid.add(game.id);
          continue;
        }
        for (const entry of gameEntries(ledger, checked.value)) ledger.add(entry, draft.add(lineFor(entry)));
      }
      writing(() => draft.flush());
    }
    const added = ledger.index.length - before.games;
    const alreadyHeld = read - added - clashesInFile.length;
    const report = {added, alreadyHeld, clashes, clashesInFile, newPlayers: countPlayers(ledger) - before.players};
    if (added > 0 || toVoid.size > 0) writing(() => draft.commit(voidEntries([...toVoid], 'void')));
    return toVoid.size > 0 ? {...report, voided: toVoid.size} : report;
  } finally {
    draft.close();
  }
}

function isSameGame(ledger: Ledger, held: IndexRow, line: unknown, game: FinishedGame): boolean {
  const playOf = ({options = {}, moves, ending}: Record<string, unknown>): string =>
    JSON.stringify([options, moves, ending]);
  const isSamePlay = isObject(line) && playOf(line) === playOf({...game});
  return (
    isSamePlay &&
    held.time === Date.parse(game.endedAt) &&
    ledger.gameOf(held) === game.game &&
    held.winner === winningSeatOf(game)
  );
}

const hasSamePlayers = (ledger: Ledger, held: IndexRow, {players}: FinishedGame): boolean =>
  held.players.every((number, seat) => keyOf(ledger.at(number).name) === keyOf(players[seat] ?? ''));

const countPlayers = ({summary}: Ledger): number => summary.players.filter(({holdsName}) => holdsName).length;

const labelOf = (stored: unknown): string =>
  isObject(stored) && typeof stored.id === 'string' ? ` (id ${quote(stored.id)})` : '';

class DraftLog {
  readonly #store: Store;
  readonly #ledger: Ledger;
  /** The log, or the file that it is a link to. */
  readonly #target: string;
  readonly #path: string;
  readonly #file: number;
  /** How much of the real log the draft begins with. */
  readonly #copied: LogPosition;
  #pending: Buffer[];
  #size: number;
  readonly #stopWatching: () => void;

  constructor(store: Store, ledger: Ledger) {
    this.#target = realPathOf(store.logPath);
    const [folder, prefix] = [dirname(this.#target), `${basename(this.#target)}.import-`];
    for (const name of fs.readdirSync(folder)) {
      if (name.startsWith(prefix) && !isRunning(Number.parseInt(name.slice(prefix.length), 10))) {
        discard(join(folder, name));
      }
    }
    this.#store = store;
    this.#ledger = ledger;
    this.#path = join(folder, `${prefix}${process.pid}-${Math.random().toString(36).slice(2)}`);
    this.#copied = ledger.summary.log;
    this.#file = fs.openSync(this.#path, 'ax+');
    // Unlike Node's own exit event, this also covers the signals that end a process.
    this.#stopWatching = whenExit(() => discard(this.#path));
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

  isFromFile({place}: IndexRow): boolean {
    return place.offset >= this.#copied.bytes;
  }

  read(row: IndexRow): unknown {
    if (row.place.offset >= this.#ledger.summary.log.bytes) this.flush();
    return parseJson(readLine(this.#file, row.place)?.trim() ?? '');
  }

  flush(): void {
    const bytes = Buffer.concat(this.#pending);
    this.#pending = [];
    fs.writeFileSync(this.#file, bytes);
    this.#ledger.summary.log = advance(this.#ledger.summary.log, bytes);
  }

  commit(lastEntries: readonly Entry[]): void {
    const {logPath} = this.#store;
    this.#ledger.settle();
    fs.fsyncSync(this.#file);
    this.#store.change((live) => {
      const [stamp, size] = [stampOf(logPath), sizeOf(logPath)];
      const intact = stillLeadsTo(logPath, this.#copied, size);
      // Games that ended during the import go after it.
      this.#copyLog(this.#copied.bytes, size);
      this.#mergeNamesakes(live);
      for (const entry of lastEntries) fs.writeFileSync(this.#file, `\n${lineFor(entry)}\n`);
      fs.fsyncSync(this.#file);
      this.#takeOwnerOfLog();
      if (!intact || stampOf(logPath) !== stamp) throw new Failure('The league was changed meanwhile: try again.');
      replaceFile(this.#path, this.#target);
      flushFolder(dirname(this.#target));
      this.#store.adopt(this.#ledger);
    });
  }

  close(): void {
    fs.closeSync(this.#file);
    discard(this.#path);
    this.#stopWatching();
  }

  /** A name that came both with the import and meanwhile is one player. */
  #mergeNamesakes(live: Ledger): void {
    for (const {id, name} of this.#ledger.summary.players) {
      const into = live.withId(id) ? undefined : live.named(name)?.id;
      if (into) fs.writeFileSync(this.#file, `\n${lineFor({type: 'merge', from: id, into})}\n`);
    }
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
