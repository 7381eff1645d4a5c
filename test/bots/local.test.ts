import {spawn} from 'node:child_process';
import {existsSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {beforeAll, describe, expect, onTestFinished, test} from 'vitest';
import {openLeague} from '../../source/league/open.ts';
import {builtApp, snapshotProcess, tuckshop} from '../support/command.ts';
import {freshFolder} from '../support/folders.ts';
import {tuckshopInPty} from '../support/pty.ts';
import {always, isRunning, listener, match, nodeBot} from './support.ts';

// Side by side, because each spends most of its time waiting for a bot to exit.
describe.concurrent('a bot', () => {
  beforeAll(() => snapshotProcess());

  test.for([
    [
      'crashes',
      () => nodeBot('turn.nothing.there'),
      /exited with code 1\. It has probably crashed\. Its log says: TypeError/,
    ],
    ['leaves after one move', () => 'read -r line; echo 4', /exited with code 0\. Keep reading/],
    ['never reads', () => 'yes 4', /without being asked\. Read a line before each answer/],
    ['prints an endless line', () => "yes | tr -d '\\n'", /endless line/],
    ['stalls', () => 'read -r line; echo 4; sleep 100', /a move may take 100 ms/, '100'],
  ])('that %s forfeits each game, and is told why', async ([, command, message, ms = '30000'], {expect}) => {
    const {status, stdout, stderr} = await match('connect4', command(), '--games', '2', '--time', ms, '--json');
    expect(stderr).toMatch(message);
    expect([status, JSON.parse(stdout)]).toMatchObject([0, {wins: [0, 2], forfeits: [2, 0]}]);
  });
});

test('a bot that trips over a result is started afresh, after forfeiting one game', async () => {
  const {stdout, stderr} = await match('adding', nodeBot('console.log(turn.legal[0])'), '--games', '3', '--json');
  expect(stderr).toMatch(/Game 2: Rex \(bot\) forfeits\. It exited with code 1 after a result/);
  expect(JSON.parse(stdout).forfeits).toEqual([1, 0]);
});

/** A bot that notes its own id, a child's and, on Linux, that of one which leaves its session. */
function family(then) {
  const file = join(freshFolder(), 'pids');
  const escaping = process.platform === 'linux' ? 'setsid' : '';
  const command = `trap '' TERM HUP INT; sleep 100 & a=$!; ${escaping} sleep 100 & echo $$ $a $! > ${file}; ${then}`;
  return {command, pids: () => (existsSync(file) ? readFileSync(file, 'utf8').trim().split(' ') : [])};
}

test('a match that ends leaves no process behind', async () => {
  const {command, pids} = family(always(3));
  await match('adding', command, '--games', '1', '--json');
  expect(pids().map(isRunning)).toEqual([false, false, false]);
});

test.each(['SIGINT', 'SIGTERM', 'SIGKILL'])('%s leaves no process behind', async (signal) => {
  const {command, pids} = family('wait');
  const args = ['match', 'adding', '--bot', `A=${command}`, '--player', 'computer', '--time', '60000'];
  const child = spawn(process.execPath, [builtApp, ...args], {stdio: 'ignore'});
  onTestFinished(() => child.kill('SIGKILL'));
  await expect.poll(() => pids().map(isRunning)).toEqual([true, true, true]);
  child.kill(signal);
  await expect.poll(() => pids().filter(isRunning)).toEqual([]);
});

test('a saved game holds no command, says how to carry on, and carries on', async () => {
  const {command, heard} = listener();
  const {home, stdout: leaving} = await tuckshop(['connect4', '--bot', `Rex=${command}`, '--player', 'Ann'], {
    input: '4\n4\n',
  });
  expect(leaving).toContain("run tuckshop continue --bot 'Rex=COMMAND'");
  expect(JSON.stringify(openLeague(home).savedGames.all())).toMatch(/^(?!.*listener\.sh).*Rex/);
  expect((await tuckshop(['continue'], {home})).stdout).toContain("tuckshop continue --bot 'Rex=COMMAND'");

  const {stdout} = await tuckshop(['continue', '--bot', `rex=${command}`], {home, input: '5\n'});
  expect(stdout).toContain("Rex (bot) wins!\nCounts in the bots' table only.");
  expect(heard().at(-1)).toMatchObject({type: 'result', seat: 0, winner: 0, moves: [1, 4, 1, 4, 1, 5, 1]});
  expect((await tuckshop(['replay', 'last'], {home})).stdout).toContain('Rex (bot)');
  expect(openLeague(home).standings.table()).toEqual([]);
  expect((await tuckshop(['adding', '--player', 'Rex (bot)'], {home})).stderr).toContain('kept for bots');
});

test('bots play a tournament at this keyboard, which waits if they are not brought back', async () => {
  const bots = ['--bot', `A=${always(1)}`, '--bot', `B=${always(2)}`];
  const {home, stdout} = await tuckshop(['tournament', ...bots], {input: '1\n1\nAnn\n\n'});
  expect(stdout).toMatch(/A \(bot\)[\s\S]*B \(bot\)/);
  expect((await tuckshop(['tournament'], {home, input: '1\n'})).stdout).toContain("tuckshop tournament --bot '");
  await tuckshop(['tournament', ...bots], {home, input: '1\nresign\nresign\n'});
  expect(openLeague(home).honours.all()).toMatchObject([{winner: expect.stringContaining('(bot)')}]);
});

test('on the full screen a log stays off the board, until it is asked for', async () => {
  const {command, pids} = family(`printf 'deep \\033[2J thought\\n' >&2; ${always(1)}`);
  const game = tuckshopInPty(['connect4', '--player', 'Ann', '--bot', `Rex=${command}`]);
  await game.shows('Rex (bot)');
  game.press('4', 'enter');
  await game.shows('2 moves');
  expect(game.text()).not.toContain('thought');
  game.press('o');
  await game.shows('deep ?[2J thought');
  game.press('ctrl+c');
  expect(await game.exited).toMatchObject({exitCode: 130});
  expect(pids().map(isRunning)).toEqual([false, false, false]);
});
