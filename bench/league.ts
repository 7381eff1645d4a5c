import {statSync} from 'node:fs';
import {join} from 'node:path';
import {runSql} from './faults/checks.ts';
import {writeExport} from './league/big-export.ts';
import {inScratchFolder, succeed} from './league/command.ts';
import {compareEverydayUse, measureCalls} from './league/everyday.ts';
import {compareWithRelease} from './league/release.ts';
import {type BenchOptions, heading, table} from './report.ts';

const PLAYERS = 200;
const LARGE = 100_000;

const seconds = (ms: number): string => (ms / 1000).toFixed(1);
const megabytes = (path: string): string => (statSync(path).size / 1e6).toFixed(0);

/** Imports a league into `home`, then has it rate every game again. Gives a row of the table. */
async function importAndRebuild(home: string, games: number): Promise<string[]> {
  const file = `${home}.json`;
  writeExport(file, games, PLAYERS, games <= LARGE);
  const imported = await succeed(home, ['import', file]);
  const kept = await succeed(home, ['league', 'connect4', '--json']);
  runSql(home, "UPDATE league SET level_ratings = ''");
  const rebuilt = await succeed(home, ['league', 'connect4', '--json']);
  if (rebuilt.stdout !== kept.stdout) throw new Error('The rebuilt table differs from the one that was kept.');
  const each = [imported, rebuilt].map(({ms}) => ((1000 * ms) / games).toFixed(0)).join(', ');
  const sizes = [file, join(home, 'league.db')].map(megabytes);
  return [games.toLocaleString('en'), ...sizes, seconds(imported.ms), seconds(rebuilt.ms), each];
}

export async function run({full, release}: BenchOptions): Promise<void> {
  await inScratchFolder(async (folder) => {
    const homeOf = (games: number): string => join(folder, String(games));
    const rows: string[][] = [];
    for (const games of full ? [10_000, LARGE, 1_000_000] : [LARGE]) {
      rows.push(await importAndRebuild(homeOf(games), games));
    }
    heading(`Import and rebuild, a third of each game among ${PLAYERS} players (target: 20 s for 100,000, and linear)`);
    table([['games', 'file MB', 'league.db MB', 'import s', 'rating again s', 'µs a game'], ...rows]);

    writeExport(`${homeOf(10)}.json`, 10, 4, true);
    await succeed(homeOf(10), ['import', `${homeOf(10)}.json`]);
    await compareEverydayUse(homeOf(10), homeOf(LARGE), `100,000 games among ${PLAYERS} players`, full ? 21 : 11);
    measureCalls(homeOf(10), homeOf(LARGE));
    if (release) await compareWithRelease(release, `${homeOf(LARGE)}.json`);
  });
}
