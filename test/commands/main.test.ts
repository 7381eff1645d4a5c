import {spawnSync} from 'node:child_process';
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {builtApp, tuckshop} from '../support/command.ts';
import {freshFolder} from '../support/folders.ts';

const commands = [
  ...(await tuckshop(['--help'])).stdout.split('To play:')[1].matchAll(/^ {2}(?!help|tuckshop)(\w+)/gm),
].map((match) => match[1]);
const manual = ['commands', 'hosting']
  .map((page) => readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8'))
  .join('');

test.each([...commands, 'players rename', 'players link'])(
  '%s has help with examples, which agrees with the manual',
  async (command) => {
    const {stdout, status} = await tuckshop([...command.split(' '), '--help']);
    expect([status, stdout]).toEqual([0, expect.stringContaining('Examples:\n  ')]);
    expect(manual).toMatch(new RegExp(`\`(tuckshop )?${command}\\b`));
    for (const [, option] of stdout.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)/gm)) expect(manual).toContain(`\`${option}`);
  },
);

test('the help groups the commands by who needs them', async () => {
  const groups =
    /To play:\n {2}connect4.*better:\n {2}learn.*league:\n {2}league.*club:\n {2}serve.*program:\n {2}match/s;
  expect((await tuckshop(['--help'])).stdout).toMatch(groups);
});

test('--version works on every command', async () => {
  expect((await tuckshop(['league', '--version'])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test.each([
  ['conect4', 'Did you mean connect4?'],
  ['players renam', 'Did you mean rename?'],
  ['league --jsno', 'Did you mean --json?'],
  ['league criket', 'Did you mean cricket?'],
  ['connect4 --size 8x8', 'Use 7x7, 7x6.'],
  ['connect4 --seed x', 'Give a whole number'],
  ['connect4 --player ann --player Ann', 'Nobody plays against themselves'],
  ['connect4 --player a --player b --player c', 'two seats'],
  ['connect4 --player computer:best', 'There is no level'],
  ['connect4 extra', 'too many arguments'],
  ['history --json --csv', 'cannot be used with'],
  ['history --limit -1', 'Give a whole number from 0 up'],
])('%s is wrong usage, and gets one line', async (line, reason) => {
  const {status, stdout, stderr} = await tuckshop(line.split(' '));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(reason);
  expect(stderr.trimEnd()).not.toContain('\n');
});

test('a data folder that cannot be written is reported before play starts', async () => {
  const file = join(freshFolder(), 'file');
  writeFileSync(file, '');
  const {status, stdout, stderr} = await tuckshop(['adding', '--home', join(file, 'data')], {input: '1\n'});
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(file);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test('solve answers every good line, names each bad one and exits 1', async () => {
  const {status, stdout, stderr} = await tuckshop(['solve', 'adding'], {input: '64\n\nten\n71'});
  expect([status, stdout]).toEqual([1, '64 win 7 8 9\n71 loss\n']);
  expect(stderr).toMatch(/^line 3: "ten" is not a whole number/);
});

test.skipIf(process.platform === 'win32')('a closed pipe ends a command quietly', () => {
  const script = '"$0" "$1" solve adding | head -n 1';
  const {stdout, stderr} = spawnSync('sh', ['-c', script, process.execPath, builtApp], {
    input: '64\n'.repeat(50_000),
    encoding: 'utf8',
  });
  expect([stdout, stderr]).toEqual(['64 win 7 8 9\n', '']);
});

test('a finished game can be replayed and reviewed', async () => {
  const input = [12, 5, 3, 8, 5, 10, 5, 10, 5, 10, 5, 10, 5, 10].join('\n');
  const {home} = await tuckshop(['adding', '--player', 'A', '--player', 'B'], {input});
  expect((await tuckshop(['replay', 'last'], {home})).stdout).toMatch(/A adds 12[\s\S]*The total is now 103\nB wins!/);
  expect((await tuckshop(['review', 'last'], {home})).stdout).toMatch(
    /3\. A plays 3: blunder.*Better: 11[\s\S]*Move 3 decided it/,
  );
  const review = JSON.parse((await tuckshop(['review', 'last', '--json'], {home})).stdout);
  expect(review).toMatchObject({
    decidedBy: 3,
    moves: expect.arrayContaining([expect.objectContaining({number: 3, player: 'A', better: 11})]),
  });
  expect(await tuckshop(['replay', 'nosuch'], {home})).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('There is no game "nosuch"'),
  });
});

test('Connect 4 has the classic format and no other, and only it has numbered levels', async () => {
  const players = ['--player', 'Ann', '--player', 'computer:3'];
  const played = await tuckshop(['connect4', '--format', 'classic', ...players], {input: '4\n'});
  expect([played.status, played.stdout]).toEqual([0, expect.stringContaining('Computer (level 3) drops in')]);
  expect(await tuckshop(['connect4', '--format', 'quick'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('only the classic'),
  });
  for (const command of [
    ['adding', ...players],
    ['match', 'cricket', '--player', 'computer', '--player', 'computer:3'],
  ])
    expect(await tuckshop(command)).toMatchObject({status: 2, stderr: expect.stringContaining('has no level 3')});
});
