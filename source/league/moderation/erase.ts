import {appendFileSync, existsSync, fsyncSync, readFileSync, rmSync} from 'node:fs';
import {basename, join} from 'node:path';
import {Failure} from '../../core/failure.ts';
import {levelNamed} from '../../core/players.ts';
import {accept, type Result} from '../../core/result.ts';
import {findPerson} from '../players/membership.ts';
import type {Roster} from '../players/roster.ts';
import {addUp} from '../storage/catch-up.ts';
import {explained, ifDiskAllows, isRunning, realPathOf, sizeOf, withFile} from '../storage/disk.ts';
import {type Entry, lineFor} from '../storage/entries.ts';
import {chunksOf, stillLeadsTo} from '../storage/log.ts';
import type {Store} from '../storage/store.ts';
import type {StoredPlayer} from '../storage/summary.ts';
import {digestOf} from './access.ts';
import {Drafts, markerIn} from './drafts.ts';
import {type FolderFile, filesIn} from './folder-files.ts';
import {Scrubber} from './scrub.ts';
import {type Traces, tracesOf, tracesOfErased} from './traces.ts';

export interface Erased {
  readonly newName: string;
  /** Files that tuckshop did not write, and that have the name in them or are archives that might. */
  readonly foreignFiles: readonly string[];
  /** Seasons and honours that are not theirs, but have the same word in their titles. */
  readonly titles: readonly string[];
}

const LARGEST_FOREIGN_FILE = 100_000_000;

const changedMeanwhile = (): Failure =>
  new Failure('The league was changed meanwhile, so nothing was erased. Try again.');

export function findErasable(roster: Roster, name: string): Result<StoredPlayer> {
  const mentioned = roster.named(name);
  return mentioned && !mentioned.holdsName && !levelNamed(name) ? accept(mentioned) : findPerson(roster, name);
}

/**
 * Writes the log again without them, and a draft of every other file that names them. One rename then decides it: a
 * full disk or a kill before that changes nothing, and whatever is left after it is done by the next command.
 * The lock is taken only for the last steps, so play goes on.
 */
export function erase(store: Store, name: string): Result<Erased> {
  const known = findErasable(store.roster(), name);
  if (!known.ok) return known;
  finishErasure(store);
  const drafts = new Drafts(store.folder);
  try {
    return accept(explained('write to', store.folder, () => eraseThrough(drafts, store, known.value.id)));
  } catch (error) {
    if (!drafts.isCommitted) drafts.abandon({ownsMarker: false});
    throw error;
  }
}

function eraseThrough(drafts: Drafts, store: Store, id: string): Erased {
  const {folder, logPath, showLife} = store;
  const {log: copied, roster} = store.change((ledger) => ({log: ledger.summary.log, roster: ledger}));
  const [traces, identity] = [tracesOf(roster, id, logPath), identityOf(roster, id)];
  const scrubber = new Scrubber(traces);
  const scrubbedLog = (from: number, to: number): Buffer =>
    scrubber.file(Buffer.concat([...chunksOf(logPath, from, to)]));
  const draftEach = (files: readonly FolderFile[]): void => {
    for (const {path} of files) {
      showLife();
      drafts.rewrite(path, (bytes) => scrubber.file(bytes, path));
    }
  };

  const newLog = drafts.add(logPath, scrubbedLog(0, copied.bytes));
  const ledger = addUp(newLog, sizeOf(newLog), [], showLife);
  const seen = filesIn(folder);
  draftEach(seen.filter(({kind}) => kind === 'copy'));
  for (const {path, kind} of seen) {
    if (kind === 'cache') ifDiskAllows(() => scrubber.isMentionedIn(readFileSync(path, 'utf8')) && rmSync(path));
  }

  store.change((live) => {
    const size = sizeOf(logPath);
    if (identityOf(live, id) !== identity || !stillLeadsTo(logPath, copied, size) || !existsSync(newLog)) {
      throw changedMeanwhile();
    }
    const rest = scrubbedLog(copied.bytes, size);
    const last = lastEntries(live, id, traces).map((entry) => scrubber.line(`${lineFor(entry)}\n`));
    const isTorn = !/^$|\n$/.test(String(Buffer.concat([...chunksOf(logPath, size - 1, size)])));
    appendFileSync(newLog, Buffer.concat([rest, Buffer.from(`${isTorn ? '\n' : ''}${last.join('')}`)]));
    withFile(newLog, 'r+', fsyncSync);

    const seenPaths = new Set(seen.map(({path}) => path));
    draftEach(filesIn(folder).filter(({kind, path}) => kind === 'live' || (kind === 'copy' && !seenPaths.has(path))));
    try {
      // A process that stalls loses its lock, and a result may have been added since.
      drafts.commit(() => {
        if (sizeOf(logPath) !== size) throw changedMeanwhile();
      });
    } catch (error) {
      drafts.abandon({ownsMarker: true});
      throw error;
    }
    // The standings come last, since they are what a server watches.
    drafts.putInPlace();
    store.adopt(ledger);
    finish(store);
  });
  return {newName: traces.newName, ...leftAlone(store, seen, scrubber)};
}

const identityOf = (roster: Roster, id: string): string =>
  JSON.stringify([roster.idsOf(id), roster.withId(id)?.name, roster.withId(id)?.keys]);

function lastEntries(roster: Roster, id: string, {ids}: Traces): Entry[] {
  const at = new Date().toISOString();
  const {ban, keys = []} = roster.withId(id) ?? {};
  // A key that was linked after the ban has no digest yet.
  const digests = keys.map(digestOf).filter((digest) => ban && !ban.digests.includes(digest));
  const nameless = [...ids].filter(([each]) =>
    roster.summary.players.some((player) => player.id === each && player.name === each),
  );
  return [
    ...nameless.map(([each, name]): Entry => ({type: 'player', id: each, name})),
    ...(digests.length > 0 ? [{type: 'ban' as const, player: id, digests, reason: ban?.reason, at}] : []),
    {type: 'erase', player: id, at},
  ];
}

/** Takes up an erase that was killed. On a disk that cannot be written to, that is left for later. */
export function finishErasure(store: Store): void {
  const marker = markerIn(store.folder);
  if (!existsSync(marker) || store.refusal) return;
  ifDiskAllows(() =>
    store.withLock(() => {
      // It may only have been under way.
      if (!existsSync(marker)) return;
      const drafts = Drafts.leftIn(store.folder);
      if (!drafts.isCommitted) return drafts.abandon({ownsMarker: true});
      drafts.putInPlace();
      store.recheck();
      finish(store);
    }),
  );
}

function finish(store: Store): void {
  const files = filesIn(store.folder);
  for (const {path} of files.filter(isAbandoned)) rmSync(path, {force: true});
  // Moves are saved without the lock, so the name may have been written again meanwhile.
  const [late, scrubber] = [new Drafts(store.folder), new Scrubber(tracesOfErased(store.lastRead))];
  for (const {path, kind} of files) {
    store.showLife();
    if (kind === 'live') late.rewrite(path, (bytes) => scrubber.file(bytes));
  }
  late.putInPlace();
  // Standings that could not be saved are worked out again. The old ones hold the name.
  const standings = join(store.folder, 'config.json');
  if (existsSync(standings) && !readFileSync(standings, 'utf8').includes(store.lastRead.summary.logStamp)) {
    rmSync(realPathOf(standings));
  }
  rmSync(markerIn(store.folder));
}

/** The caller holds the lock, so only a saved game's draft can be in the middle of being written. */
function isAbandoned({path, kind}: FolderFile): boolean {
  const writer = /saved.[^/\\]+\.draft-(\d+)$/.exec(path)?.[1];
  return kind === 'draft' && !(writer && Number(writer) !== process.pid && isRunning(Number(writer)));
}

function leftAlone(store: Store, files: readonly FolderFile[], scrubber: Scrubber): Omit<Erased, 'newName'> {
  const isNamedAfterThem = (path: string): boolean => scrubber.isMentionedIn(basename(path).replace(/\..*/, ''));
  const mayHoldName = (path: string): boolean => {
    let holds = /\.(t?gz|zip|xz|zst|bz2|7z)$/.test(path) || isNamedAfterThem(path);
    ifDiskAllows(
      () => (holds ||= sizeOf(path) > LARGEST_FOREIGN_FILE || scrubber.isMentionedIn(readFileSync(path, 'utf8'))),
    );
    return holds;
  };
  const {seasons = [], honours} = store.lastRead.summary;
  const titles = [...seasons.map(({name}) => name), ...honours.map(({title}) => title)];
  return {
    foreignFiles: files.flatMap(({path, kind}) =>
      (kind === 'foreign' ? mayHoldName(path) : kind === 'copy' && isNamedAfterThem(path)) ? path : [],
    ),
    titles: [...new Set(titles.filter((title) => scrubber.isMentionedIn(title)))],
  };
}
