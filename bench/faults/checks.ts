import {cpSync, readdirSync, readFileSync, statSync} from 'node:fs';
import {join} from 'node:path';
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

/** The table counts this many wins, and equals the one that the log alone gives, ratings included. */
export async function standingsAgree(home: string, games: number): Promise<boolean> {
  const kept = await tableOf(home);
  const rebuilt = await inScratchFolder((folder) => {
    cpSync(join(home, 'games.jsonl'), join(folder, 'games.jsonl'));
    return tableOf(folder);
  });
  return kept === rebuilt && sum(JSON.parse(kept).map(({won}: {won: number}) => won)) === games;
}

/** Every file's name and bytes. */
export const contentsOf = (home: string): string =>
  readdirSync(home, {recursive: true, encoding: 'utf8'})
    .sort()
    .map((name) => (statSync(join(home, name)).isFile() ? `${name} ${readFileSync(join(home, name), 'hex')}` : name))
    .join('\n');

export const yesOrNo = (fact: boolean): string => (fact ? 'yes' : 'NO');
