import fs from 'node:fs';
import {syncBuiltinESMExports} from 'node:module';
import {hostname} from 'node:os';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {expect, test, vi} from 'vitest';
import {contentsOf} from '../../../bench/faults/checks.ts';
import {person} from '../../../source/core/players.ts';
import {openLeague} from '../../../source/league/open.ts';
import {tournamentLines} from '../../../source/reports/tournament.ts';
import {readPuzzleRecord} from '../../../source/study/puzzles/record.ts';
import {Tournaments} from '../../../source/tournament/tournaments.ts';
import {readSettings} from '../../../source/ui/settings.ts';
import {freshFolder} from '../../support/folders.ts';
import {importInto, leagueWith, win} from '../games.ts';

// Release 1.0 wrote all that is in release-1.0. If a test here fails, mend the code: those files never change.
const fixture = (path) => fileURLToPath(new URL(`../../fixtures/${path}`, import.meta.url));
const printed = (name) => fs.readFileSync(fixture(`release-1.0/${name}`), 'utf8');
const EXPORT = JSON.parse(printed('export.json'));

function copyOf(source = fixture('release-1.0/home')) {
  const folder = freshFolder();
  fs.cpSync(source, folder, {recursive: true, filter: (path) => !path.endsWith('.lock')});
  return folder;
}

function expectWhole(league) {
  expect([...league.history()]).toEqual(EXPORT);
  expect(league.table()).toMatchObject(JSON.parse(printed('league.json')));
  expect(league.members().flatMap(({name, keys}) => keys.map((key) => [name, key]))).toEqual(
    Array.from(printed('players.txt').matchAll(/^(\S+) .*(SHA256:\S+)/gm), ([, name, key]) => [name, key]),
  );
  expect(league.honours()).toMatchObject([{winner: 'Dee-Dee'}]);
  expect(league.recentNames()).toEqual(['Annie', 'Bob']);
  const saved = league.savedGames().map(({venue, players}) => `${venue} ${players.map(({name}) => name).sort()}`);
  expect(saved.sort()).toEqual([
    'local Annie,Bob',
    'local Annie,Computer (easy)',
    'ssh-solo Computer (easy),Dee-Dee',
    'ssh-versus Dee-Dee,小明',
  ]);
  expect(league.keyValueStore('settings', readSettings).get('local').bell).toBe(true);
  expect(league.keyValueStore('puzzles', readPuzzleRecord).get('local').streak).toBe(3);
  expect(league.playerStore('player-settings', readSettings).get(person('Dee-Dee')).ascii).toBe(true);
  expect(league.playerStore('player-puzzles', readPuzzleRecord).get(person('Dee-Dee')).streak).toBe(3);
  expect(new Tournaments(league, 'ssh-versus').all.map(tournamentLines).join()).toMatch(
    /小明 beat Eli.*Dee-Dee v 小明, playing/,
  );
}

/** Runs an action, and calls `before` ahead of each thing that it does to the disk. */
function atEachWrite(before, action) {
  let isInside = false;
  const spies = ['writeFileSync', 'renameSync', 'rmSync', 'mkdirSync', 'fsyncSync'].map((name) => {
    const real = fs[name];
    return vi.spyOn(fs, name).mockImplementation((...parameters) => {
      if (isInside) return real(...parameters);
      isInside = true;
      try {
        before(name);
        return real(...parameters);
      } finally {
        isInside = false;
      }
    });
  });
  syncBuiltinESMExports();
  try {
    return action();
  } finally {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  }
}

test('a folder of release 1.0 is upgraded whole, leaves no backup, and says so once', () => {
  const folder = copyOf();
  const league = openLeague(folder);
  expectWhole(league);
  expect(league.takeNotices()).toEqual([expect.stringContaining('Ratings have been worked out again')]);
  expect(openLeague(folder).takeNotices()).toEqual([]);
  expect(fs.readdirSync(folder).sort()).toEqual(['config.json', 'games.index', 'games.jsonl', 'saved', 'stores']);
  const log = fs.readFileSync(join(folder, 'games.jsonl'), 'utf8');
  // This heading is what makes release 1.0 refuse the folder.
  expect(log).toMatch(/^\{"format":2\}\n/);
  expect(log.match(/Annie/g)).toHaveLength(1);
});

test('a folder of format 2 opens whole', () => {
  const league = openLeague(copyOf(fixture('format-2')));
  expectWhole(league);
  expect(league.takeNotices()).toEqual([]);
});

test('an export of release 1.0 imports whole', async () => {
  const league = leagueWith();
  await importInto(league, EXPORT);
  expect([...league.history()]).toEqual(EXPORT);
});

test('whatever a kill leaves of an upgrade, the next start finishes it', () => {
  const folder = copyOf();
  const states = new Map();
  atEachWrite(
    (name) => name !== 'fsyncSync' && states.set(contentsOf(folder), copyOf(folder)),
    () => openLeague(folder),
  );
  expect(states.size).toBeGreaterThan(30);
  for (const state of states.values()) {
    expectWhole(openLeague(state));
    expect(fs.readdirSync(state).sort()).toEqual(fs.readdirSync(folder).sort());
  }
}, 60_000);

test('a disk that fills at any point leaves the folder as it was, or upgraded', () => {
  const before = contentsOf(copyOf());
  let refusals = 0;
  for (let room = 0, isFull = true; isFull; room += 3) {
    const folder = copyOf();
    let writes = 0;
    const fill = (name) => {
      if (name !== 'rmSync' && writes++ >= room) throw Object.assign(new Error('full'), {code: 'ENOSPC'});
    };
    try {
      atEachWrite(fill, () => openLeague(folder));
    } catch (error) {
      refusals++;
      expect(error.message).toContain('the disk is full. Nothing in it was changed.');
      expect(contentsOf(folder)).toBe(before);
    }
    isFull = writes > room;
    expectWhole(openLeague(folder));
  }
  expect(refusals).toBeGreaterThan(10);
}, 60_000);

test('a folder that cannot be written to can still be read, and refuses changes', () => {
  const folder = copyOf();
  const before = contentsOf(folder);
  let writes = 0;
  const readOnly = () => {
    if (writes++ === 0) throw Object.assign(new Error('read-only'), {code: 'EROFS'});
  };
  const league = atEachWrite(readOnly, () => openLeague(folder));
  expectWhole(league);
  expect(() => league.record(win('Annie', 'Bob'))).toThrow('the disk is read-only');
  expect(() => league.saveGame(league.savedGames()[0])).toThrow('the disk is read-only');
  expect(contentsOf(folder)).toBe(before);
});

test('there is no upgrade under a running server', () => {
  const folder = copyOf();
  fs.writeFileSync(join(folder, 'server.pid'), `${process.ppid}@${hostname()}\n`);
  const before = contentsOf(folder);
  expect(() => openLeague(folder)).toThrow('Stop that server first');
  expect(contentsOf(folder)).toBe(before);
});

test('a damaged heading or line survives the upgrade, and causes no second one', () => {
  const folder = copyOf();
  const path = join(folder, 'games.jsonl');
  const damage = () => fs.writeFileSync(path, `torn${fs.readFileSync(path, 'utf8')}`);
  damage();
  expect(openLeague(folder).takeNotices().join()).toContain('Line 2 of');
  expect(fs.readFileSync(path, 'utf8')).toContain('torn{"format":1}');
  damage();
  expectWhole(openLeague(folder));
});
