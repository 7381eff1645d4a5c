import {spawn} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import {syncBuiltinESMExports} from 'node:module';
import {join} from 'node:path';
import {afterEach, describe, expect, test, vi} from 'vitest';
import {openLeague} from '../../../source/league/open.ts';
import {hostKeyIn} from '../../../source/server/identity/host-key.ts';
import {builtApp} from '../../support/command.ts';
import {freshFolder} from '../../support/folders.ts';
import {importInto, leagueWith, win} from '../games.ts';

const settingsOf = (league) => league.keyValueStore('settings', (stored) => stored);

afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

describe.skipIf(process.platform === 'win32')('a symbolic link', () => {
  test.each([
    ['games.jsonl', (league) => importInto(league, [win('Cat', 'Bob')])],
    ['config.json', (league) => league.record(win('Cat', 'Bob'))],
    ['stores/settings.json', (league) => settingsOf(league).put('local', 'Cat')],
  ])('at %s is followed, and no draft is left at either end', async (name, change) => {
    const league = leagueWith(win('Ann', 'Bob'));
    settingsOf(league).put('local', 'Ann');
    const [link, elsewhere] = [join(league.folder, name), freshFolder()];
    fs.renameSync(link, join(elsewhere, 'kept'));
    fs.symlinkSync(join(elsewhere, 'kept'), link);
    const files = fs.readdirSync(league.folder, {recursive: true});
    await change(openLeague(league.folder));
    expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
    expect(fs.readFileSync(join(elsewhere, 'kept'), 'utf8')).toContain('Cat');
    expect([fs.readdirSync(elsewhere), fs.readdirSync(league.folder, {recursive: true})]).toEqual([['kept'], files]);
  });

  test('to a host key that is not made yet is followed', () => {
    const [home, elsewhere] = [freshFolder(), freshFolder()];
    fs.symlinkSync(join(elsewhere, 'key'), join(home, 'host_key'));
    hostKeyIn(home);
    expect(fs.readdirSync(elsewhere)).toEqual(['key']);
  });
});

test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  'an import that is ended by %s leaves no draft',
  async (signal) => {
    const {folder} = leagueWith(win('Ann', 'Bob'));
    const drafts = () => fs.readdirSync(folder).filter((name) => name.includes('.import-'));
    const child = spawn(process.execPath, [builtApp, 'import', '-', '--home', folder]);
    await expect.poll(drafts).toHaveLength(1);
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([null, signal]);
    expect(drafts()).toEqual([]);
  },
);

describe('as on Windows', () => {
  const refusal = (code) => Object.assign(new Error(code), {code});

  test.each([
    ['an import', (league) => importInto(league, [win('Cat', 'Bob')]), (league) => league.knownName('Cat')],
    ['a setting', (league) => settingsOf(league).put('local', 'Cat'), (league) => settingsOf(league).get('local')],
  ])('%s outlasts a rename that is refused twice', async (_, change, read) => {
    const league = leagueWith(win('Ann', 'Bob'));
    const rename = fs.renameSync;
    let refusals = 0;
    vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      if (/(games\.jsonl|settings\.json)$/.test(to) && refusals++ < 2) throw refusal('EPERM');
      rename(from, to);
    });
    syncBuiltinESMExports();
    await change(league);
    expect([read(openLeague(league.folder)), refusals]).toEqual(['Cat', 3]);
  });

  test('a failed line is taken back without shortening a handle that appends', () => {
    const league = leagueWith(win('Ann', 'Bob'));
    const path = join(league.folder, 'games.jsonl');
    const [log, open, truncate] = [fs.readFileSync(path, 'utf8'), fs.openSync, fs.ftruncateSync];
    const flagsOf = new Map();
    vi.spyOn(fs, 'openSync').mockImplementation((path, flags, mode) => {
      const file = open(path, flags, mode);
      flagsOf.set(file, flags);
      return file;
    });
    vi.spyOn(fs, 'ftruncateSync').mockImplementation((file, size) => {
      if (flagsOf.get(file) === 'a+') throw refusal('EPERM');
      truncate(file, size);
    });
    vi.spyOn(fs, 'fsyncSync').mockImplementation(() => {
      throw refusal('ENOSPC');
    });
    syncBuiltinESMExports();
    expect(() => league.record(win('Ann', 'Bob'))).toThrow('the disk is full');
    expect(fs.readFileSync(path, 'utf8')).toBe(log);
  });
});
