import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {mkdirSync, watch} from 'node:fs';
import {projectPath} from '../../scripts/build/project.ts';
import {range, sum} from '../../source/core/lists.ts';
import {person} from '../../source/core/players/players.ts';
import {seededRandom} from '../../source/core/random.ts';
import {openLeague} from '../../source/league/open.ts';
import {gameBetween, start, succeed, tuckshop} from '../league/command.ts';
import {type Finding, gamesHeld, resultsShown, rounds, standingsAgree, yesOrNo} from './checks.ts';

export async function manyAtOnce(home: string, processes: number, gamesEach: number): Promise<Finding> {
  const runs = await Promise.all(
    range(1, processes).map((number) => succeed(home, gameBetween('Ann', `Rival ${number}`), rounds(gamesEach))),
  );
  const shown = sum(runs.map(({stdout}) => resultsShown(stdout)));
  const complaints = runs.filter(({stderr}) => stderr !== '').length;
  const held = await gamesHeld(home);
  const agree = await standingsAgree(home, held);
  return {
    counts: `${shown} results shown, ${held} held, ${complaints} warnings; standings agree: ${yesOrNo(agree)}`,
    right: shown === processes * gamesEach && held === shown && agree && complaints === 0,
  };
}

const JOURNAL = 'league.db-wal';
const LONGEST_DELAY_MS = 1;
/** Some systems merge a folder's events, and then the aimed kill never comes. */
const PATIENCE_MS = 10_000;

/** Each kill is aimed at a write: it comes a random instant after the journal has been written a random number of times. */
export async function killedWhileWriting(home: string, kills: number): Promise<Finding> {
  const random = seededRandom(kills);
  const totals = {shown: 0, held: 0, lost: 0, midWrite: 0, failedStarts: 0, slowestStartMs: 0};
  mkdirSync(home, {recursive: true});
  for (let kill = 0; kill < kills; kill++) {
    const {child, ended} = start(home, gameBetween('Ann', 'Bob'));
    let writes = 1 + Math.floor(random() * 100);
    const watcher = watch(home, (event, name) => {
      if (event !== 'change' || name !== JOURNAL || --writes !== 0) return;
      const killAt = performance.now() + random() * LONGEST_DELAY_MS;
      while (performance.now() < killAt);
      child.kill('SIGKILL');
    });
    // Its input stays open, so it can only end by being killed or by failing.
    child.stdin.write(rounds(100));
    const unaimed = setTimeout(() => child.kill('SIGKILL'), PATIENCE_MS);
    const {stdout, status} = await ended;
    clearTimeout(unaimed);
    watcher.close();
    if (writes <= 0) totals.midWrite++;

    const next = await tuckshop(home, ['history', '--json']);
    const held = next.status === 0 ? JSON.parse(next.stdout).length : totals.held;
    // A start that hung never reached its first prompt.
    totals.failedStarts += Number(next.status !== 0) + Number(status !== null || (writes > 0 && stdout === ''));
    totals.slowestStartMs = Math.max(totals.slowestStartMs, next.ms);
    totals.lost += Math.max(0, resultsShown(stdout) - (held - totals.held));
    totals.shown += resultsShown(stdout);
    totals.held = held;
  }
  const agree = await standingsAgree(home, totals.held);
  return {
    counts:
      `${totals.midWrite} killed while writing; ${totals.shown} results shown, ${totals.held} held, ` +
      `${totals.lost} lost; ${totals.failedStarts} failed starts, the slowest ${totals.slowestStartMs.toFixed(0)} ms; ` +
      `standings agree: ${yesOrNo(agree)}`,
    right: totals.lost === 0 && totals.failedStarts === 0 && agree,
  };
}

/** Whatever had been stored before a kill is there after it, and a tournament never disagrees with the results. */
export async function killedWhileSaving(home: string, kills: number): Promise<Finding> {
  const random = seededRandom(kills);
  let [stored, wrong] = [0, 0];
  for (let kill = 0; kill < kills; kill++) {
    const child = spawn(process.execPath, ['--import', 'tsx', projectPath('bench/faults/writer.ts'), home]);
    let printed = '';
    child.stdout.on('data', (text) => (printed += text));
    child.stdout.once('data', () => setTimeout(() => child.kill('SIGKILL'), 50 * random()));
    await once(child, 'close');
    stored = Number(printed.trim().split('\n').at(-1));
    const league = openLeague(home);
    const tournament = league.keyValueStore('tournaments', Number).get('cup');
    const found = [
      league.savedGames.find('waiting')?.seed,
      tournament,
      league.playerStore('progress', Number).get(person('Ann')),
    ];
    if (!stored || found.some((count = 0) => count < stored) || tournament !== league.games.count()) wrong++;
    await league.close();
  }
  return {counts: `${kills} kills in ${stored} rounds of all three: ${wrong} lost anything`, right: wrong === 0};
}
