import {spawnSync} from 'node:child_process';
import {chmodSync, copyFileSync, mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {delimiter, dirname, join} from 'node:path';
import {expect, onTestFinished, test} from 'vitest';

/** The real script in a tiny project, whose npm and build only say that they ran. */
function checkout() {
  // The usual folder for tests may be on a disk from which no program can be run.
  const root = mkdtempSync(join(tmpdir(), 'tuckshop-test-'));
  onTestFinished(() => rmSync(root, {recursive: true}));
  const write = (path, text, year = 2020) => {
    mkdirSync(dirname(join(root, path)), {recursive: true});
    writeFileSync(join(root, path), text);
    for (const made of [path, dirname(path)]) utimesSync(join(root, made), new Date(year, 0), new Date(year, 0));
  };
  write('scripts/setup.mjs', '');
  copyFileSync('scripts/setup.mjs', join(root, 'scripts/setup.mjs'));
  write('package.json', '{"devDependencies": {"tsx": "4"}}');
  write('package-lock.json', '{"packages": {"node_modules/tsx": {"version": "4.1.0"}}}');
  write('node_modules/tsx/package.json', '{"version": "4.1.0"}');
  write('node_modules/tsx/dist/cli.mjs', 'console.log("built")');
  write('source/game.ts', '');
  for (const file of ['dist/tuckshop.cjs', 'dist/app.cjs']) write(file, '', 2100);
  write('bin/npm', '#!/bin/sh\ncat\necho installed\nexit $NPM_STATUS');
  chmodSync(join(root, 'bin/npm'), 0o755);

  const posingAs = (node) =>
    `--import=data:text/javascript,Object.defineProperty(process.versions,"node",{value:"${node}"});` +
    `Object.defineProperty(process,"version",{value:"v${node}"})`;
  const setUp = (NPM_STATUS = '0', node = process.versions.node, args = []) =>
    spawnSync(process.execPath, [posingAs(node), join(root, 'scripts/setup.mjs'), ...args], {
      input: 'moves for the game',
      encoding: 'utf8',
      env: {PATH: join(root, 'bin') + delimiter + process.env.PATH, NPM_STATUS},
    });
  return {root, write, setUp};
}

test('a checkout that is ready is left alone', () => {
  expect(checkout().setUp()).toMatchObject({status: 0, stdout: '', stderr: ''});
});

test('a changed source is built, with nothing on standard output', () => {
  const {write, setUp} = checkout();
  write('source/games/new.ts', '', 2101);
  expect(setUp()).toMatchObject({status: 0, stdout: '', stderr: 'Building tuckshop...\nbuilt\n'});
});

test("a dependency that is not the lockfile's is installed, without reading the game's input", () => {
  const {write, setUp} = checkout();
  write('node_modules/tsx/package.json', '{"version": "4.0.0"}');
  expect(setUp()).toMatchObject({status: 0, stdout: '', stderr: 'Installing dependencies...\ninstalled\n'});
});

test('an install that fails stops the start', () => {
  const {root, setUp} = checkout();
  rmSync(join(root, 'node_modules'), {recursive: true});
  expect(setUp('1')).toMatchObject({status: 1, stderr: expect.stringContaining('Installing dependencies failed.')});
});

test.each([
  ['20.14.0', [], 'tuckshop needs Node 20.15 or later (on 22, from 22.2), and this is 20.14.0.\n'],
  ['21.7.0', [], 'tuckshop needs Node 20.15 or later (on 22, from 22.2), and this is 21.7.0.\n'],
  ['20.15.0', [], ''],
  ['20.15.0', ['--for-tests'], 'The tests need Node 20.19 or later (on 22, from 22.12), and this is 20.15.0.\n'],
  ['24.0.0', ['--for-tests'], ''],
])('Node %s with %j is told %j', (node, args, stderr) => {
  expect(checkout().setUp('0', node, args)).toMatchObject({status: stderr ? 1 : 0, stderr});
});

test('dependencies are installed again when Node changes, and only then', () => {
  const {write, setUp} = checkout();
  write('node_modules/@rolldown/pluginutils/package.json', '{}');
  const installs = ['20.15.0', '20.15.0', '20.19.0', '20.19.0'].map((node) => setUp('0', node).stderr !== '');
  expect(installs).toEqual([true, false, true, false]);
});
