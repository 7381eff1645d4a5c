import fs from 'node:fs';
import {tmpdir} from 'node:os';
import {dirname, join} from 'node:path';
import whenExit from 'when-exit';
import {Failure} from '../../core/failure.ts';
import {printable} from '../../core/text.ts';
import type {Ledger} from '../standings/ledger.ts';
import {
  causeOf,
  codeOf,
  discard,
  explained,
  flushFolder,
  ifDiskAllows,
  readAt,
  realPathOf,
  replaceFile,
  sizeOf,
  takeOwnerOf,
  withFile,
} from '../storage/disk.ts';
import {serverOn} from '../storage/server-claim.ts';
import {type Notify, Store} from '../storage/store.ts';
import {convertFile, MOVES} from './format-1-files.ts';
import {LogConversion} from './format-1-log.ts';

const LOG = 'games.jsonl';
/** There from just before the new log takes its place until the old files are gone. */
const MARKER = 'upgrading';
const OLD_FOLDERS = ['waiting', 'shelves'];
const SAMPLE_BYTES = 65_536;

const NOTICE =
  'Your league has been upgraded, and every result is kept. Ratings have been worked out again: ' +
  "they now grow less certain with time away, and the computer's levels have fixed ones.";

/** A log whose heading is damaged is told apart by its player lines, which format 1 lacks. */
function isFormat1(folder: string): boolean {
  const path = join(folder, LOG);
  if (sizeOf(path) === 0) return OLD_FOLDERS.some((name) => fs.existsSync(join(folder, name)));
  const start = String(withFile(path, 'r', (file) => readAt(file, 0, SAMPLE_BYTES)));
  const heading = /^\s*\{"format":(\d+)\}/.exec(start)?.[1];
  return heading ? heading === '1' : !start.includes('"type":"player"');
}

/**
 * Opens a folder's store, upgrading it first if it is of format 1. One that cannot be written to is read through an
 * upgraded copy, which refuses every change.
 */
export function openStore(folder: string, notify: Notify): Store {
  const store = new Store(folder, notify);
  if (!explained('read', folder, () => isFormat1(folder) || fs.existsSync(join(folder, MARKER)))) return store;
  try {
    store.withLock((showLife) => upgrade(store, showLife, notify));
    return store;
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
    if (!isFormat1(folder)) return store;
    const refusal = new Failure(printable(`Cannot upgrade ${folder}: ${causeOf(error)}. Nothing in it was changed.`));
    let copy: Store | undefined;
    if (!ifDiskAllows(() => (copy = readOnlyCopy(folder, refusal, notify))) || !copy) throw refusal;
    return copy;
  }
}

function upgrade(store: Store, showLife: () => void, notify: Notify): void {
  const {folder} = store;
  let ledger: Ledger | undefined;
  if (isFormat1(folder)) {
    const server = serverOn(folder);
    if (server) {
      throw new Failure(
        `A server of an earlier tuckshop (${server}) is using ${printable(folder)}, which this version must upgrade. ` +
          'Stop that server first. Nothing was changed.',
      );
    }
    ledger = convert(folder, folder, showLife);
  }
  // Another process may have done it all while this one waited for the lock.
  if (!fs.existsSync(join(folder, MARKER))) return;
  for (const name of [...OLD_FOLDERS, 'config.json', 'games.index']) discard(join(folder, name));
  store.restart(ledger);
  fs.rmSync(join(folder, MARKER));
  if (store.ledger().index.length > 0) notify(NOTICE);
}

function readOnlyCopy(folder: string, refusal: Failure, notify: Notify): Store {
  const copy = fs.mkdtempSync(join(tmpdir(), 'tuckshop-'));
  whenExit(() => discard(copy));
  const store = new Store(copy, notify);
  store.withLock((showLife) => store.restart(convert(folder, copy, showLife)));
  store.refusal = refusal;
  return store;
}

/** Writes format 2 beside format 1, and touches nothing of that until the last step: the new log's rename. */
function convert(from: string, to: string, showLife: () => void): Ledger {
  const log = realPathOf(join(to, LOG));
  const draft = `${log}.upgrade`;
  const made = [
    draft,
    join(to, MARKER),
    ...MOVES.map((move) => join(to, move.to)).filter((path) => !fs.existsSync(path)),
  ];
  try {
    const ledger = withFile(draft, 'w', (file) => {
      const conversion = new LogConversion((bytes) => fs.writeFileSync(file, bytes));
      conversion.read(join(from, LOG), showLife);
      for (const move of MOVES) {
        copyFolder(join(from, move.from), join(to, move.to), (path) => {
          showLife();
          return convertFile(path, fs.readFileSync(path), (stored) => move.convert(stored, conversion));
        });
      }
      fs.fsyncSync(file);
      return conversion.ledger;
    });
    if (from === to) takeOwnerOf(log, draft);
    fs.writeFileSync(join(to, MARKER), '');
    flushFolder(to);
    replaceFile(draft, log);
    flushFolder(dirname(log));
    return ledger;
  } catch (error) {
    for (const path of made) discard(path);
    throw error;
  }
}

function copyFolder(from: string, to: string, contentsOf: (path: string) => Buffer | string): void {
  if (!fs.existsSync(from)) return;
  fs.mkdirSync(to, {recursive: true, mode: fs.statSync(from).mode | 0o700});
  takeOwnerOf(from, to);
  // Not `namesIn`: a folder that cannot be listed must stop the upgrade, or its files would be lost.
  for (const name of fs.readdirSync(from)) {
    const path = join(from, name);
    if (name.includes('.draft') || !fs.statSync(path).isFile()) continue;
    withFile(join(to, name), 'w', (file) => {
      takeOwnerOf(path, join(to, name));
      fs.writeFileSync(file, contentsOf(path));
      fs.fsyncSync(file);
    });
  }
  flushFolder(to);
}
