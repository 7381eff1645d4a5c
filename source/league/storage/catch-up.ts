import {crc32} from 'node:zlib';
import {Ledger} from '../standings/ledger.ts';
import {sizeOf, stampOf} from './disk.ts';
import {type Entry, lineFor, readEntry} from './entries.ts';
import {GameIndex} from './game-index.ts';
import {LOG_START, type LogPosition, scanLines, stillLeadsTo} from './log.ts';
import {emptySummary} from './summary.ts';

const LINES_BETWEEN_SIGNS_OF_LIFE = 500;
const REVISING_WORDS = ['"merge"', '"void"', '"restore"'].map((word) => Buffer.from(word));

/** Whether an entry changes what earlier lines mean. Careers and records cannot be put right afterwards. */
export const revisesThePast = ({type}: Entry): boolean => type === 'merge' || type === 'void' || type === 'restore';

/** Brings a ledger up to the end of the log, or makes a new one from the start if that one cannot be continued. */
export function catchUp(path: string, behind: Ledger | undefined, showLife: () => void): Ledger {
  // Stamped before reading, so that anything added meanwhile is noticed next time.
  const stamp = stampOf(path);
  const size = sizeOf(path);
  const continues =
    behind &&
    stillLeadsTo(path, behind.summary.log, size) &&
    revisionsIn(path, behind.summary.log, size).every((entry) => behind.voids.lines.has(lineFor(entry)));
  const ledger = continues ? addLines(behind, path, size, showLife) : addUp(path, size, [], showLife);
  ledger.summary.logStamp = stamp;
  ledger.voids.lines.clear();
  return ledger;
}

/** A new ledger from the first `size` bytes, which allows for `coming` entries, and so can go on past them. */
export function addUp(path: string, size: number, coming: readonly Entry[], showLife: () => void): Ledger {
  const ledger = new Ledger(emptySummary(), new GameIndex());
  const {summary, voids} = ledger;
  for (const entry of [...revisionsIn(path, LOG_START, size), ...coming]) {
    if (entry.type === 'merge') summary.merges = [...summary.merges, {from: entry.from, into: entry.into}];
    if ('games' in entry) for (const id of entry.games) voids.byId.set(id, entry.type === 'void');
  }
  for (const entry of coming) voids.lines.add(lineFor(entry));
  return addLines(ledger, path, size, showLife);
}

function addLines(ledger: Ledger, path: string, size: number, showLife: () => void): Ledger {
  const {summary} = ledger;
  let lines = 0;
  summary.log = scanLines(path, summary.log, size, (line) => {
    if (lines++ % LINES_BETWEEN_SIGNS_OF_LIFE === 0) showLife();
    const entry = readEntry(line.bytes, path);
    if (entry === 'nothing') return;
    if (entry === 'damaged') {
      ledger.noteDamage(line.bytes);
      return;
    }
    if (entry.type === 'game' && ledger.index.find(entry.game.id)) return;
    ledger.add(entry, line);
  });
  ledger.settle(showLife);
  return ledger;
}

function revisionsIn(path: string, from: LogPosition, to: number): Entry[] {
  const revisions: Entry[] = [];
  scanLines(path, from, to, ({bytes}) => {
    if (!REVISING_WORDS.some((word) => bytes.includes(word))) return;
    const entry = readEntry(bytes, path);
    if (typeof entry === 'object' && revisesThePast(entry)) revisions.push(entry);
  });
  return revisions;
}

/** The line numbers of the lines with these checksums. */
export function lineNumbersOf(path: string, checksums: ReadonlySet<number>): number[] {
  const numbers: number[] = [];
  let number = 0;
  scanLines(path, LOG_START, sizeOf(path), ({bytes}) => {
    number++;
    if (checksums.has(crc32(bytes))) numbers.push(number);
  });
  return numbers;
}
