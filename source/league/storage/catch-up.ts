import {crc32} from 'node:zlib';
import {Ledger} from '../standings/ledger.ts';
import {sizeOf, stampOf} from './disk.ts';
import {readEntry} from './entries.ts';
import {GameIndex} from './game-index.ts';
import {LOG_START, type LogPosition, scanLines, stillLeadsTo} from './log.ts';
import {emptySummary, type Summary} from './summary.ts';

const LINES_BETWEEN_SIGNS_OF_LIFE = 500;

/** Brings a ledger up to the end of the log, or makes a new one from the start if that one cannot be continued. */
export function catchUp(path: string, behind: Ledger | undefined, showLife: () => void): Ledger {
  // Stamped before reading, so that anything added meanwhile is noticed next time.
  const stamp = stampOf(path);
  const size = sizeOf(path);
  const from = behind?.summary.log;
  const continues = from && stillLeadsTo(path, from, size) && mergesIn(path, from, size).length === 0;
  const ledger = behind && continues ? behind : new Ledger(emptySummary(), new GameIndex());
  const {summary} = ledger;

  // Careers cannot be added together afterwards, so each game is counted for whoever ends up with it.
  if (!continues) summary.merges = mergesIn(path, summary.log, size);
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
  summary.logStamp = stamp;
  ledger.settle(showLife);
  return ledger;
}

function mergesIn(path: string, from: LogPosition, to: number): Summary['merges'] {
  const merges: {from: string; into: string}[] = [];
  const word = Buffer.from('"merge"');
  scanLines(path, from, to, ({bytes}) => {
    if (!bytes.includes(word)) return;
    const entry = readEntry(bytes, path);
    if (typeof entry === 'object' && entry.type === 'merge') merges.push({from: entry.from, into: entry.into});
  });
  return merges;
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
