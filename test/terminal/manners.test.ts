import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {beforeAll, describe, expect, test} from 'vitest';
import {bundle} from '../../scripts/build/bundle.ts';
import {builtApp, tuckshop} from '../support/command.ts';
import {RESTORED} from '../support/emulator.ts';
import {freshFolder} from '../support/folders.ts';
import {inPty, tuckshopInPty} from '../support/pty.ts';

const HOME_MENU = 'League Table';
const GAME = ['connect4', '--player', 'Ann', '--player', 'Bob'];

/** Runs a script from a shell, which then says how it ended and whether the line's settings are as they were. */
function fromShell(script) {
  const lines = [
    'seq 1 40',
    'before=$(stty -g)',
    `sh -c 'echo $$ > pid; exec "$0" "$1"' "$0" "$1"`,
    'echo "status $?"',
    '[ "$(stty -g)" = "$before" ] && echo "same settings"',
  ];
  const shell = inPty('sh', ['-c', lines.join('\n'), process.execPath, script]);
  return {...shell, signal: (name) => process.kill(Number(readFileSync(join(shell.home, 'pid'), 'utf8')), name)};
}

async function expectRestored(shell, status) {
  await shell.exited;
  expect(shell.modes()).toEqual(RESTORED);
  expect(shell.text()).toContain(`status ${status}\nsame settings`);
  expect(shell.scrollback()).toMatch(/^1 *\n2 *\n[\s\S]*\n40 *\n/);
}

test.each([
  ['Quit', (shell) => shell.press('up', 'enter'), 0],
  ['Ctrl+C', (shell) => shell.press('ctrl+c'), 130],
  ['SIGINT', (shell) => shell.signal('SIGINT'), 130],
  ['SIGTERM', (shell) => shell.signal('SIGTERM'), 143],
  ['SIGHUP', (shell) => shell.signal('SIGHUP'), 129],
])('the terminal and its scrollback are as they were after %s', async (_, end, status) => {
  const shell = fromShell(builtApp);
  await shell.shows(HOME_MENU);
  end(shell);
  await expectRestored(shell, status);
});

describe('a crash', () => {
  const script = join(freshFolder(), 'crashing-app.cjs');
  beforeAll(async () => writeFileSync(script, (await bundle('test/terminal/crashing-app.tsx')).code));

  test.each([
    ['a key handler', 'h'],
    ['a timer', 't'],
    ['a promise', 'p'],
    ['a call to process.exit', 'x'],
  ])('in %s leaves the terminal restored, with no stack trace', async (_, key) => {
    const shell = fromShell(script);
    await shell.shows('ready');
    shell.press(key);
    await expectRestored(shell, 3);
    expect(shell.received()).not.toContain('crashing-app');
  });
});

test('closing the window ends the process', async () => {
  const app = tuckshopInPty();
  await app.shows(HOME_MENU);
  app.hangUp();
  await app.exited;
  expect(() => process.kill(app.pid, 0)).toThrow('ESRCH');
});

test.each([
  ['on its own', '"$NODE" "$APP"'],
  ['under another program, as with npm start', `sh -c '"$NODE" "$APP"; true'`],
])('Ctrl+Z and fg work %s, and the window may change size between', async (_, command) => {
  const shell = inPty('bash', ['--norc', '-i'], {env: {NODE: process.execPath, APP: builtApp, PS1: 'shell> '}});
  await shell.shows('shell>');
  shell.press(command, 'enter');
  await shell.shows(/Next lesson +\w/);
  const menu = shell.text();
  shell.press('ctrl+z');
  await shell.shows(/Stopped[\s\S]*shell>/);
  expect(shell.modes()).toEqual(RESTORED);
  shell.resize(30, 10);
  shell.press('fg', 'enter');
  await shell.shows(/40\s*[x×]\s*16/);
  shell.resize(80, 24);
  await expect.poll(shell.text).toBe(menu);
  shell.press('ctrl+c');
  await expect.poll(shell.modes).toEqual(RESTORED);
});

test('a suspended game can be killed from the shell', async () => {
  const shell = inPty('bash', ['--norc', '-i'], {env: {NODE: process.execPath, APP: builtApp, PS1: 'shell> '}});
  await shell.shows('shell>');
  shell.press('set -b; "$NODE" "$APP"', 'enter');
  await shell.shows(HOME_MENU);
  shell.press('ctrl+z');
  await shell.shows(/Stopped[\s\S]*shell>/);
  shell.press('kill %1', 'enter');
  await shell.shows('Terminated');
  expect(shell.modes()).toEqual(RESTORED);
});

test('Ctrl+Z with no shell to go back to carries on', async () => {
  const app = tuckshopInPty();
  await app.shows(HOME_MENU);
  app.press('ctrl+z', 'up', 'enter');
  expect(await app.exited).toMatchObject({exitCode: 0});
});

test('CI=true changes nothing', async () => {
  const [usual, inCi] = [tuckshopInPty(), tuckshopInPty([], {env: {CI: 'true'}})];
  for (const app of [usual, inCi]) {
    await app.shows(HOME_MENU);
    app.press('down');
    app.resize(100, 30);
    await expect.poll(() => app.lines()[29]).toContain('Enter');
  }
  await expect.poll(() => inCi.text() === usual.text()).toBe(true);
});

test('a whole game typed before the first frame is played in order, and kept', async () => {
  const app = tuckshopInPty(GAME);
  app.press('4\r4\r5\r5\r6\r6\r7\r');
  await app.shows(/Ann (wins|won)/);
  const [game] = JSON.parse((await tuckshop(['history', '--json'], {home: app.home})).stdout);
  expect(game).toMatchObject({moves: [4, 4, 5, 5, 6, 6, 7], winner: 'Ann'});
});

test('a window that is too small says what it needs, and the game comes back when it grows', async () => {
  const app = tuckshopInPty(GAME, {columns: 5, rows: 3});
  await app.shows(/40\s*[x×]\s*16/);
  app.resize(467, 145);
  await app.shows('Ann');
});

test('NO_COLOR and a locale without UTF-8 give plain ASCII', async () => {
  const app = tuckshopInPty(GAME, {env: {NO_COLOR: '1', LANG: 'C'}});
  await app.shows('Ann');
  expect(app.received()).toMatch(/^[\0-\x7f]+$/);
  expect(app.received()).not.toMatch(/\x1b\[(\d*;)*([349]|10)\d(;\d+)*m/);
});
