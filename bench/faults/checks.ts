import {readdirSync, readFileSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {DatabaseSync} from '@photostructure/sqlite';
import {sum} from '../../source/core/lists.ts';
import {inScratchFolder, succeed, WINNING_MOVES} from '../league/command.ts';

/** What one fault led to. */
export interface Finding {
  readonly counts: string;
  readonly right: boolean;
}

export const rounds = (count: number): string => Array(count).fill(WINNING_MOVES).join('y\n');

export const resultsShown = (stdout: string): number => stdout.match(/ wins!$/gm)?.length ?? 0;

export async function gamesHeld(home: string): Promise<number> {
  const games: {id: string}[] = JSON.parse((await succeed(home, ['history', '--json'])).stdout);
  return new Set(games.map(({id}) => id)).size;
}

export const tableOf = async (home: string): Promise<string> =>
  (await succeed(home, ['league', 'connect4', '--season', 'all', '--json'])).stdout;

export function runSql(home: string, sql: string): void {
  const connection = new DatabaseSync(join(home, 'league.db'), {timeout: 10_000});
  connection.exec(sql);
  connection.close();
}

/** Unfinished games, tournaments, offers and progress, as they are stored. */
export function storedBesidesGames(home: string): string {
  const connection = new DatabaseSync(join(home, 'league.db'));
  const stored: string[] = [];
  // A prepared statement would keep the file open after `close`, and a small disk could not be unmounted.
  connection.function('collect', (row: string) => stored.push(row));
  connection.exec("SELECT collect(store || ' ' || key || ' ' || value) FROM items ORDER BY store, key");
  connection.close();
  return stored.join('\n');
}

/** The table counts this many wins, and equals a backup's that is rated again from the first game. */
export async function standingsAgree(home: string, games: number): Promise<boolean> {
  const kept = await tableOf(home);
  const rebuilt = await inScratchFolder(async (folder) => {
    await succeed(home, ['backup', folder]);
    runSql(folder, "UPDATE league SET level_ratings = ''");
    return tableOf(folder);
  });
  return kept === rebuilt && sum(JSON.parse(kept).map(({won}: {won: number}) => won)) === games;
}

/** Every file's name and bytes, but for the memory that SQLite's processes share. */
export const contentsOf = (home: string): string =>
  readdirSync(home, {recursive: true, encoding: 'utf8'})
    .filter((name) => !name.endsWith('-shm'))
    .sort()
    .map((name) => (statSync(join(home, name)).isFile() ? `${name} ${readFileSync(join(home, name), 'hex')}` : name))
    .join('\n');

export const yesOrNo = (fact: boolean): string => (fact ? 'yes' : 'NO');
