import fs from 'node:fs';
import {syncBuiltinESMExports} from 'node:module';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {fileSizeLimit} from '../../../bench/faults/disks.ts';
import {killedWhileWriting, manyAtOnce} from '../../../bench/faults/processes.ts';
import {openLeague} from '../../../source/league/open.ts';
import {freshFolder} from '../../support/folders.ts';
import {importInto, leagueWith, waiting, win} from '../games.ts';

const WRITES = ['mkdirSync', 'writeFileSync', 'writeSync', 'fsyncSync', 'renameSync', 'unlinkSync', 'ftruncateSync'];

/** Runs an action with `before` called ahead of each of these calls to the disk. */
async function intercepting(calls, before, action) {
  const real = {...fs};
  let inside = false;
  for (const call of calls) {
    fs[call] = (...args) => {
      if (inside) return real[call](...args);
      inside = true;
      try {
        return real[call](...(before(call, args) ?? args));
      } finally {
        inside = false;
      }
    };
  }
  syncBuiltinESMExports();
  try {
    return await action();
  } finally {
    // Parts of Node that loaded meanwhile have kept hold of the stand-ins, so those must pass everything on.
    inside = true;
    for (const call of calls) fs[call] = real[call];
    syncBuiltinESMExports();
  }
}

/** The folder as a kill would have left it before each write that the action makes. */
async function crashesDuring(league, action) {
  const crashes = [];
  const copyFolder = () => {
    const copy = freshFolder();
    fs.cpSync(league.folder, copy, {recursive: true});
    const lock = join(copy, 'games.jsonl.lock');
    if (fs.existsSync(lock)) fs.utimesSync(lock, 1, 1);
    crashes.push(copy);
  };
  await intercepting(WRITES, copyFolder, action);
  return crashes;
}

const refusal = (code) => () => {
  throw Object.assign(new Error(code), {code});
};

describe('a kill at any step', () => {
  test.each([
    ['of a result', (league) => league.record(win('Ann', 'Bob')), 2],
    ['of an import', (league) => importInto(league, [win('Ann', 'Bob'), win('Ann', 'Cat'), win('Ann', 'Dan')]), 4],
  ])('%s leaves all of it or none, and the next game is stored', async (_, action, gamesAfter) => {
    const league = leagueWith(win('Ann', 'Bob'));
    const held = (await crashesDuring(league, () => action(league))).map((folder) => {
      const next = openLeague(folder);
      const games = next.countGames();
      next.record(win('Ann', 'Bob'));
      expect([next.table()[0].won, next.takeNotices()]).toEqual([games + 1, []]);
      return games;
    });
    expect([...new Set(held)]).toEqual([1, gamesAfter]);
  });
});

describe('a lock left behind', () => {
  test.each([
    ['by a killed process', undefined, -4],
    ['by version 1.0, with its name inside', '1@elsewhere', -60],
    ['under a clock that was ahead', undefined, 3600],
  ])('%s does not stop the next result', (_, owner, seconds) => {
    const league = leagueWith(win('Ann', 'Bob'));
    const lock = join(league.folder, 'games.jsonl.lock');
    const time = Date.now() / 1000 + seconds;
    fs.mkdirSync(lock);
    if (owner) fs.writeFileSync(join(lock, owner), '');
    for (const path of [join(lock, owner ?? ''), lock]) fs.utimesSync(path, time, time);
    league.record(win('Ann', 'Bob'));
    expect([league.countGames(), fs.existsSync(lock)]).toEqual([2, false]);
  });
});

test.each([
  ['before its line is written', 'openSync', ([path, flags]) => flags === 'a+' && path.endsWith('games.jsonl')],
  ['while its line is flushed', 'fsyncSync', () => true],
])('a window that stalls %s, and loses the lock, does not hide a result stored meanwhile', async (_, call, isStall) => {
  const league = leagueWith(win('Ann', 'Bob'));
  const otherWindow = openLeague(league.folder);
  const [slow, quick] = [win('Cat', 'Bob'), win('Dan', 'Bob')];
  const stall = (_call, args) => {
    if (!isStall(args) || otherWindow.find(quick.id)) return;
    fs.utimesSync(join(league.folder, 'games.jsonl.lock'), 1, 1);
    otherWindow.record(quick);
  };
  await intercepting([call], stall, () => league.record(slow));
  for (const seen of [league, openLeague(league.folder)]) {
    expect(Array.from(seen.history(), ({winner}) => winner)).toEqual(['Dan', 'Cat', 'Ann']);
  }
});

describe('a full disk', () => {
  test('leaves the log whole, says why, and takes the result on a second try', async () => {
    const league = leagueWith(win('Ann', 'Bob'));
    const log = fs.readFileSync(join(league.folder, 'games.jsonl'), 'utf8');
    const game = win('Ann', 'Bob');
    await expect(intercepting(['fsyncSync'], refusal('ENOSPC'), () => league.record(game))).rejects.toThrow(
      'the disk is full',
    );
    expect(fs.readFileSync(join(league.folder, 'games.jsonl'), 'utf8')).toBe(log);
    expect(league.record(game).alreadyHeld).toBe(false);
    expect(openLeague(league.folder).table()[0].won).toBe(2);
  });

  test('never lets conf replace a file with a short one', async () => {
    const league = leagueWith(win('Ann', 'Bob'));
    const keyValueStore = league.keyValueStore('settings', (stored) => stored);
    keyValueStore.put('local', 'old');
    // conf's writer has its own hold on `writeSync`, so the draft is shortened just before it is measured.
    const shorten = (_, [path]) => void (/draft\.json$/.test(path) && fs.existsSync(path) && fs.truncateSync(path, 10));
    await intercepting(['statSync'], shorten, () => {
      league.record(win('Ann', 'Bob'));
      expect(() => keyValueStore.put('local', 'new')).toThrow('the disk is full');
    });
    const reopened = openLeague(league.folder);
    expect([reopened.table()[0].won, keyValueStore.get('local'), reopened.takeNotices()]).toEqual([2, 'old', []]);
  });
});

test('a read-only folder can be read even without its conf file, and refuses a result with the reason', async () => {
  const {folder} = leagueWith(win('Ann', 'Bob'));
  fs.rmSync(join(folder, 'config.json'));
  await intercepting(WRITES, refusal('EROFS'), () => {
    const league = openLeague(folder);
    expect([league.table()[0].name, [...league.history()].length]).toEqual(['Ann', 1]);
    expect(() => league.checkWritable()).toThrow('the disk is read-only');
    expect(() => league.record(win('Ann', 'Bob'))).toThrow('the disk is read-only');
    expect(() => league.saveGame(waiting('Ann', 'Bob'))).toThrow('the disk is read-only');
  });
  expect(fs.existsSync(join(folder, 'config.json'))).toBe(false);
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
