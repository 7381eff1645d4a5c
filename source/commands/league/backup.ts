import {resolve} from 'node:path';
import {count, printable, textOf} from '../../core/text/text.ts';
import {dataFolder, openLeague} from '../../league/open.ts';
import {salvage} from '../../league/transfer/backup.ts';
import type {Context} from '../context.ts';

interface BackupOptions {
  readonly home?: string;
  readonly salvage?: boolean;
}

export async function runBackup({console, league}: Context, folder: string, options: BackupOptions): Promise<void> {
  const target = resolve(folder);
  const where = `to ${printable(target)}. To open it, name it with --home.`;
  if (!options.salvage) return console.print(`Backed up ${count(league().backUp(target), 'game')} ${where}\n`);
  const lost = salvage(dataFolder(options.home), target);
  const saved = openLeague(target);
  const games = count(saved.countGames(), 'game');
  await saved.close();
  const losses = lost.length > 0 ? `Some of these could not be read: ${lost.join(', ')}.` : 'Nothing was lost.';
  await console.print(textOf([`Saved ${games} ${where}`, losses]));
}
