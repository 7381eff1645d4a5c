import {createReadStream, fstatSync, openSync} from 'node:fs';
import type {Readable} from 'node:stream';
import {Failure} from '../../core/failure.ts';
import type {Console} from '../../core/input/console.ts';
import {count, printable, textOf} from '../../core/text/text.ts';
import type {ImportReport} from '../../league/management.ts';
import {causeOf, explained} from '../../league/storage/disk.ts';
import {decode} from '../../league/transfer/text-file.ts';
import {gamesIn, gamesInCsv} from '../../reports/league/export-file.ts';
import type {Context} from '../context.ts';
import {beforeLongWork} from '../host/server.ts';

const MEGABYTE = 1_000_000;
const LARGEST_MEGABYTES = 500;
/** A log file or a screen reader gets a line now and then, where a terminal gets one line kept up to date. */
const BYTES_BETWEEN_REPORTS = {terminal: MEGABYTE, elsewhere: 10 * MEGABYTE};

interface Source {
  readonly name: string;
  readonly stream: Readable;
  /** 0 for a pipe, whose size cannot be known. */
  readonly size: number;
}

export async function runImport(context: Context, file: string): Promise<void> {
  const {console} = context;
  const source = openSource(file, console);
  const progress = progressOn(console, source);
  try {
    checkSize(source, source.size);
    beforeLongWork(context.league());
    const report = await context.league().importGames(gamesInFile(decode(bytesOf(source, progress.show))));
    progress.clear();
    await console.print(importReport(report));
  } catch (error) {
    progress.clear();
    throw error instanceof Failure ? new Failure(`Nothing was imported. ${error.message}`) : error;
  } finally {
    source.stream.destroy();
  }
}

/** JSON begins with a bracket. Anything else is read as CSV. */
async function* gamesInFile(texts: AsyncGenerator<string>): AsyncGenerator<unknown[]> {
  let start = '';
  for (let piece = await texts.next(); !piece.done; piece = await texts.next()) {
    start = piece.value;
    if (start.trim() !== '') break;
  }
  async function* whole(): AsyncGenerator<string> {
    yield start;
    yield* texts;
  }
  yield* (/^\s*([[{]|$)/.test(start) ? gamesIn : gamesInCsv)(whole());
}

function openSource(file: string, {input}: Console): Source {
  if (file === '-') {
    const size = 'fd' in input && typeof input.fd === 'number' ? fstatSync(input.fd).size : 0;
    return {name: 'standard input', stream: input, size};
  }
  const fd = explained('read', file, () => openSync(file, 'r'));
  return {name: printable(file), stream: createReadStream(file, {fd}), size: fstatSync(fd).size};
}

function checkSize({name}: Source, bytes: number): void {
  if (bytes <= LARGEST_MEGABYTES * MEGABYTE) return;
  throw new Failure(
    `The limit is ${LARGEST_MEGABYTES} MB, and ${name} is larger. Export one game or player at a time.`,
  );
}

async function* bytesOf(source: Source, onRead: (bytes: number) => void): AsyncGenerator<Buffer> {
  let read = 0;
  try {
    for await (const chunk of source.stream) {
      const bytes = Buffer.from(chunk);
      read += bytes.length;
      checkSize(source, read);
      yield bytes;
      onRead(read);
    }
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(`Cannot read ${source.name}: ${causeOf(error)}.`);
  }
}

function progressOn(console: Console, {size}: Source): {show(bytes: number): void; clear(): void} {
  const step = BYTES_BETWEEN_REPORTS[console.showsProgress ? 'terminal' : 'elsewhere'];
  let reports = 0;
  return {
    show(bytes) {
      if (bytes < (reports + 1) * step) return;
      reports = Math.floor(bytes / step);
      const share = size >= bytes ? ` (${Math.floor((100 * bytes) / size)}%)` : '';
      const line = `Checking games: ${Math.floor(bytes / MEGABYTE)} MB read${share}`;
      console.printError(console.showsProgress ? `\r${line}` : `${line}\n`);
    },
    clear() {
      if (console.showsProgress && reports > 0) console.printError('\r\x1b[K');
    },
  };
}

const MOST_IDS_LISTED = 5;

function warningAbout(where: string, clashes: readonly string[], kept: string): string[] {
  const ids = [...new Set(clashes)];
  const listed = ids.slice(0, MOST_IDS_LISTED).join(', ') + (ids.length > MOST_IDS_LISTED ? ', ...' : '');
  return ids.length > 0 ? [`${where} under ${count(ids.length, 'id')}, and ${kept}: ${listed}`] : [];
}

export function importReport({added, alreadyHeld, clashes, clashesInFile, newPlayers, voided}: ImportReport): string {
  const players = newPlayers > 0 ? ` and ${count(newPlayers, 'new player')}` : '';
  const skipped = alreadyHeld > 0 ? ` Skipped ${alreadyHeld} already held.` : '';
  return textOf([
    `Imported ${count(added, 'game')}${players}.${skipped}`,
    ...(voided ? [`Voided ${count(voided, 'game')} that the file marks as void.`] : []),
    ...warningAbout('The league has a different game', clashes, 'kept its own'),
    ...warningAbout('The file has different games', clashesInFile, 'only the first was imported'),
  ]);
}
