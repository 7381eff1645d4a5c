import fs from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {contentsOf} from '../../../bench/faults/checks.ts';
import {fileSizeLimit} from '../../../bench/faults/disks.ts';
import {killedWhileWriting, manyAtOnce} from '../../../bench/faults/processes.ts';
import {openLeague} from '../../../source/league/open.ts';
import {atEachWrite, copyOf, diskError, onReadOnlyDisk} from '../../support/disk.ts';
import {freshFolder} from '../../support/folders.ts';
import {leagueWith, waiting, win} from '../games.ts';

const settingsOf = (league) => league.keyValueStore('settings', (stored) => stored);

test('a kill at any step of the first result leaves a folder that takes the next', () => {
  const [league, crashes] = [leagueWith(), []];
  atEachWrite(
    () => crashes.push(copyOf(league.folder)),
    () => league.record(win('Ann', 'Bob')),
  );
  expect(crashes.length).toBeGreaterThan(8);
  for (const next of crashes.map(openLeague)) {
    next.record(win('Ann', 'Bob'));
    expect([next.standings.table()[0].won, next.takeNotices()]).toEqual([1, []]);
  }
});

test.skipIf(process.platform === 'win32')('a result is refused, not lost, once the folder has been replaced', () => {
  const [league, backup] = [leagueWith(win('Ann', 'Bob')), freshFolder()];
  league.backUp(backup);
  fs.renameSync(league.folder, freshFolder());
  fs.renameSync(backup, league.folder);
  expect(() => league.record(win('Ann', 'Bob'))).toThrow('has been moved or replaced');
});

test('a setting outlasts a rename that is refused twice, as on Windows, and a disk that fills keeps the old one', () => {
  const league = leagueWith(win('Ann', 'Bob'));
  const putFailing = (value, code, times) =>
    atEachWrite(
      (name, [, to]) => {
        if (name === 'renameSync' && to.endsWith('player-settings.json') && times-- > 0) throw diskError(code);
      },
      () => settingsOf(league).put('local', value),
    );
  putFailing('old', 'EPERM', 2);
  expect(() => putFailing('new', 'ENOSPC', 1)).toThrow('the disk is full');
  expect(settingsOf(openLeague(league.folder)).get('local')).toBe('old');
});

test.each([
  ['as a kill left it', []],
  ['without its conf file', ['config.json']],
  ['with a journal but no shared memory', ['league.db-shm']],
])('a read-only folder can be read %s, and refuses a change with the reason', (_, removed) => {
  const folder = copyOf(leagueWith(win('Ann', 'Bob')).folder);
  for (const name of removed) fs.rmSync(join(folder, name));
  const before = contentsOf(folder);
  onReadOnlyDisk(() => {
    const league = openLeague(folder);
    expect([league.standings.table()[0].name, [...league.games.history()].length]).toEqual(['Ann', 1]);
    expect(() => league.checkWritable()).toThrow('the disk is read-only');
    expect(() => league.record(win('Ann', 'Bob'))).toThrow('the disk is read-only');
    expect(() => league.savedGames.save(waiting('Ann', 'Bob'))).toThrow('the disk is read-only');
  });
  expect(contentsOf(folder)).toBe(before);
});

describe.skipIf(process.platform === 'win32')('the built command', () => {
  test.each([
    ['runs four times at once', (home) => manyAtOnce(home, 4, 10)],
    ['is killed during a write', (home) => killedWhileWriting(home, 2)],
    ['meets a limit on file size', fileSizeLimit],
  ])('loses nothing when it %s', async (_, fault) => {
    const {right, counts} = await fault(freshFolder());
    expect(right, counts).toBe(true);
  });
});
