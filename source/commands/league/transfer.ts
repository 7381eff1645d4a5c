import {resolve} from 'node:path';
import {type Console, ERASE_LINE} from '../../core/input/console.ts';
import {Failure} from '../../core/result.ts';
import {count, printable, textOf} from '../../core/text/text.ts';
import {dataFolder, openLeague} from '../../league/open.ts';
import {salvage} from '../../league/transfer/backup.ts';
import type {ImportReport} from '../../league/transfer/importer.ts';
import {readTextFile} from '../../league/transfer/text-file.ts';
import {gamesInCsv, gamesInJson} from '../../reports/league/export-file.ts';
import {beforeLongWork} from '../host/server.ts';
import type {Context} from '../program.ts';

const MEGABYTE = 1_000_000;
const LARGEST_MEGABYTES = 500;

export async function runImport({console, league}: Context, file: string): Promise<string> {
  const name = file === '-' ? 'standard input' : printable(file);
  const tooLarge = `The limit is ${LARGEST_MEGABYTES} MB, and ${name} is larger. Export one game or player at a time.`;
  try {
    const text = await readTextFile(file, {largest: LARGEST_MEGABYTES * MEGABYTE, tooLarge}, console.input);
    beforeLongWork(league());
    return importReport(league().importGames(gamesWithProgress(text, console)));
  } catch (error) {
    throw error instanceof Failure ? new Failure(`Nothing was imported. ${error.message}`) : error;
  }
}

/** A terminal gets one line of progress that is kept up to date. A log or a screen reader gets a line now and then. */
function* gamesWithProgress(text: string, console: Console): Generator<unknown> {
  const step = console.showsProgress ? MEGABYTE : 10 * MEGABYTE;
  let shown = 0;
  const show = (position: number): void => {
    if (position < (shown + 1) * step) return;
    shown = Math.floor(position / step);
    const line = `Checking games: ${Math.floor(position / MEGABYTE)} MB read (${Math.floor((100 * position) / text.length)}%)`;
    console.printError(console.showsProgress ? `\r${line}` : `${line}\n`);
  };
  try {
    // JSON begins with a bracket. Anything else is read as CSV.
    yield* (/^\s*([[{]|$)/.test(text) ? gamesInJson : gamesInCsv)(text, show);
  } finally {
    if (console.showsProgress && shown > 0) console.printError(ERASE_LINE);
  }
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

export async function runBackup(
  {league}: Context,
  folder: string,
  options: {home?: string; salvage?: boolean},
): Promise<string> {
  const target = resolve(folder);
  const where = `to ${printable(target)}. To open it, name it with --home.`;
  if (!options.salvage) return `Backed up ${count(league().backUp(target), 'game')} ${where}\n`;
  const lost = salvage(dataFolder(options.home), target);
  const saved = openLeague(target);
  const games = count(saved.games.count(), 'game');
  await saved.close();
  const losses = lost.length > 0 ? `Some of these could not be read: ${lost.join(', ')}.` : 'Nothing was lost.';
  return textOf([`Saved ${games} ${where}`, losses]);
}
