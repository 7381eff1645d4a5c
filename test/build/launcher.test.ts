import {spawnSync} from 'node:child_process';
import {copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {expect, test} from 'vitest';
import {builtApp} from '../support/command.ts';
import {freshFolder} from '../support/folders.ts';

/** The real launcher beside a tiny app. */
function installation() {
  const [folder, userCache] = [freshFolder(), freshFolder()];
  copyFileSync(builtApp, join(folder, 'tuckshop.cjs'));
  const build = (word) => writeFileSync(join(folder, 'app.cjs'), `// ${word}\n(function () {console.log("${word}")})`);
  const run = () => {
    const env = {XDG_CACHE_HOME: userCache};
    const {stdout, stderr} = spawnSync(process.execPath, [join(folder, 'tuckshop.cjs')], {encoding: 'utf8', env});
    return stdout + stderr;
  };
  const cacheFile = () => join(folder, '.cache', readdirSync(join(folder, '.cache'))[0]);
  build('one');
  return {folder, userCache, build, run, cacheFile};
}

test('the first run leaves a cache, which the second uses as it is', () => {
  const {run, cacheFile} = installation();
  expect(run()).toBe('one\n');
  const {ino} = statSync(cacheFile());
  expect(run()).toBe('one\n');
  expect(statSync(cacheFile()).ino).toBe(ino);
});

test("a new build of the same length does not run the old build's code", () => {
  const {run, build} = installation();
  run();
  build('two');
  expect(run()).toBe('two\n');
});

test('a run that worked so long that V8 may have dropped code leaves no cache', () => {
  const {folder, run} = installation();
  writeFileSync(join(folder, 'app.cjs'), '// busy\n(function () {process.cpuUsage = () => ({user: 5e6})})');
  expect(run()).toBe('');
  expect(existsSync(join(folder, '.cache'))).toBe(false);
});

test('a cache that was cut short is replaced', () => {
  const {run, cacheFile} = installation();
  run();
  writeFileSync(cacheFile(), readFileSync(cacheFile()).subarray(0, 100));
  expect(run()).toBe('one\n');
  expect(statSync(cacheFile()).size).toBeGreaterThan(100);
});

test("where the program's folder cannot hold a cache, the user's does", () => {
  const {folder, userCache, run} = installation();
  writeFileSync(join(folder, '.cache'), 'in the way');
  expect(run()).toBe('one\n');
  expect(existsSync(join(userCache, 'tuckshop'))).toBe(true);
});

test('the licences of bundled packages ship with the build', () => {
  const notices = readFileSync(join(dirname(builtApp), 'THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const name of ['ink', 'react', 'yoga-layout', 'conf']) expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'));
  expect(notices).toMatch(/Meta Platforms, Inc. and affiliates.\s+Permission is hereby granted/);
  expect(notices).toContain('a copy of the Unicode data files');
});
