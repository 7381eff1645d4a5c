import fs from 'node:fs';
import {hostname} from 'node:os';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {expect, test} from 'vitest';
import {contentsOf} from '../../../bench/faults/checks.ts';
import {person} from '../../../source/core/players/players.ts';
import {openLeague} from '../../../source/league/open.ts';
import {tournamentLines} from '../../../source/reports/tournament.ts';
import {readPuzzleRecord} from '../../../source/study/puzzles/record.ts';
import {Tournaments} from '../../../source/tournament/tournaments.ts';
import {readSettings} from '../../../source/ui/settings.ts';
import {atEachWrite, copyOf, diskError, onReadOnlyDisk} from '../../support/disk.ts';
import {freshFolder} from '../../support/folders.ts';
import {importInto, leagueWith, win} from '../games.ts';

// Release 1.0 wrote all that is in release-1.0. If a test here fails, mend the code: those files never change.
const fixture = (path) => fileURLToPath(new URL(`../../fixtures/${path}`, import.meta.url));
const printed = (name) => fs.readFileSync(fixture(`release-1.0/${name}`), 'utf8');
const EXPORT = JSON.parse(printed('export.json'));

function expectWhole(league) {
  expect([...league.games.history()]).toEqual(EXPORT);
  expect(league.standings.table()).toMatchObject(JSON.parse(printed('league.json')));
  expect(league.players.members().flatMap(({name, keys}) => keys.map((key) => [name, key]))).toEqual(
    Array.from(printed('players.txt').matchAll(/^(\S+) .*(SHA256:\S+)/gm), ([, name, key]) => [name, key]),
  );
  expect(league.honours.all()).toMatchObject([{winner: 'Dee-Dee'}]);
  expect(league.players.recentNames()).toEqual(['Annie', 'Bob']);
  const saved = league.savedGames.all().map(({venue, players}) => `${venue} ${players.map(({name}) => name).sort()}`);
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

const FOLDERS = ['release-1.0/home', 'format-2'];
const oldFolder = (name = FOLDERS[1]) => copyOf(fixture(name));

function editLog(folder, change) {
  const path = join(folder, 'games.jsonl');
  fs.writeFileSync(path, change(fs.readFileSync(path, 'utf8')));
  return folder;
}

/** Whether an earlier release would still find every one of its files as it left them. */
const isUsable = (folder, name) => {
  const now = new Set(contentsOf(folder).split('\n'));
  return contentsOf(fixture(name))
    .split('\n')
    .every((file) => now.has(file));
};

test.each(FOLDERS)('%s is upgraded whole, keeps its old files, and says where once', (name) => {
  const folder = oldFolder(name);
  const [league, kept] = [openLeague(folder), join(folder, 'before-upgrade')];
  expectWhole(league);
  expect(league.takeNotices()).toEqual([expect.stringMatching(`has been upgraded.*kept in ${kept}.*tuckshop backup`)]);
  expect([openLeague(folder).takeNotices(), contentsOf(kept)]).toEqual([[], contentsOf(fixture(name))]);
  expect(fs.readdirSync(folder).filter((each) => !each.startsWith('league.db'))).toEqual([
    'before-upgrade',
    'config.json',
    'games.jsonl',
    'player-settings.json',
  ]);
  // This heading is what makes earlier releases refuse the folder.
  expect(fs.readFileSync(join(folder, 'games.jsonl'), 'utf8')).toBe('{"format":3}\n');
});

test('an upgrade says that it is under way if the log is long, and only then', () => {
  const linesFor = (folder) => {
    const lines = [];
    openLeague(folder, {onProgress: (line) => lines.push(line)});
    return lines;
  };
  const long = editLog(oldFolder(), (log) => `${log}${' '.repeat(1_000_000)}\n`);
  expect([oldFolder(), long, long].map(linesFor)).toEqual([[], [expect.stringContaining('Upgrading')], []]);
});

test('an export of release 1.0 imports whole', async () => {
  const league = leagueWith();
  await importInto(league, EXPORT);
  expect([...league.games.history()]).toEqual(EXPORT);
});

test('a kill leaves the old folder usable or else upgraded, and the next start finishes it', () => {
  const [folder, states] = [oldFolder(), new Map()];
  atEachWrite(
    () => states.set(contentsOf(folder), states.get(contentsOf(folder)) ?? copyOf(folder)),
    () => openLeague(folder),
  );
  expect(states.size).toBeGreaterThan(30);
  for (const state of states.values()) {
    const isUpgraded = fs.readFileSync(join(state, 'games.jsonl'), 'utf8') === '{"format":3}\n';
    expect(isUpgraded || isUsable(state, 'format-2')).toBe(true);
    expectWhole(openLeague(state));
    expect(fs.readdirSync(state)).toEqual(fs.readdirSync(folder));
    expect(isUsable(join(state, 'before-upgrade'), 'format-2')).toBe(true);
  }
});

test('a result that an earlier release adds after a killed upgrade is not lost', () => {
  const folder = oldFolder();
  const kill = (name, [, to]) => {
    if (name === 'renameSync' && to === join(folder, 'games.jsonl')) throw new Error('killed');
  };
  expect(() => atEachWrite(kill, () => openLeague(folder))).toThrow('killed');
  editLog(folder, (log) => `${log}${JSON.stringify({type: 'game', ...win('71b5fe5fe837', '2dfe9725ba9d')})}\n`);
  expect(openLeague(folder).games.count()).toBe(EXPORT.length + 1);
});

test('a disk that fills at any point leaves the league readable, and it is upgraded once there is room', () => {
  for (let room = 0, isFull = true; isFull; room += 4) {
    const folder = oldFolder();
    let writes = 0;
    const fill = (name) => {
      if (/write|rename|mkdir/.test(name) && writes++ >= room) throw diskError('ENOSPC');
    };
    expect(atEachWrite(fill, () => [...openLeague(folder).games.history()])).toEqual(EXPORT);
    expect(
      [folder, join(folder, 'before-upgrade'), join(folder, 'before-upgrade.draft')].some(
        (each) => fs.existsSync(each) && isUsable(each, 'format-2'),
      ),
    ).toBe(true);
    isFull = writes > room;
    expectWhole(openLeague(folder));
  }
});

test('a folder that cannot be written to can still be read and backed up, and refuses changes', () => {
  const [folder, backup] = [oldFolder(), freshFolder()];
  const before = contentsOf(folder);
  const league = onReadOnlyDisk(() => openLeague(folder));
  expect(() => onReadOnlyDisk(() => league.record(win('Annie', 'Bob')))).toThrow('the disk is read-only');
  league.backUp(backup);
  expect([[...league.games.history()], contentsOf(folder)]).toEqual([EXPORT, before]);
  expectWhole(openLeague(backup));
});

test('there is no upgrade under a running server', () => {
  const folder = oldFolder();
  fs.writeFileSync(join(folder, 'server.pid'), `${process.ppid}@${hostname()}\n`);
  const before = contentsOf(folder);
  expect(() => openLeague(folder)).toThrow('Stop that server first');
  expect(contentsOf(folder)).toBe(before);
});

test('old files that are copied back over a newer league replace nothing', () => {
  const {folder} = leagueWith(win('Ann', 'Bob'));
  fs.cpSync(fixture('format-2'), folder, {recursive: true});
  expect(() => openLeague(folder)).toThrow('has two leagues');
  editLog(folder, () => '');
  expect([openLeague(folder).games.count(), openLeague(folder).players.knownName('Ann')]).toEqual([1, 'Ann']);
});

test.each([
  ['with a space after each colon', (log) => log.replaceAll('":', '": ')],
  ['by a Windows editor', (log) => `\uFEFF${log.trimEnd().replaceAll('\n', '\r\n')}`],
  ['with every line twice', (log) => log + log],
])('a log that was saved again %s is the same league', (_, change) => {
  expectWhole(openLeague(editLog(oldFolder(), change)));
});

test.each([
  ['as UTF-16', (log) => Buffer.from(`\uFEFF${log}`, 'utf16le')],
  ['in a code page', (log) => Buffer.from(log.replace('Annie', 'Anaïs'), 'latin1')],
  ['with a damaged heading', (log) => `torn${log}`],
])('a log that was saved again %s is refused, and its format is never guessed', (_, change) => {
  const folder = editLog(oldFolder(), change);
  const before = contentsOf(folder);
  expect(() => openLeague(folder)).toThrow(/save it as UTF-8/i);
  expect(contentsOf(folder)).toBe(before);
});

test('the upgrade says what kind of line was lost, and which file', () => {
  const folder = editLog(oldFolder(), (log) => `${log.replace('[4,4', '[9,4')}{"type":"ban","player":"88be`);
  fs.writeFileSync(join(folder, 'stores/puzzles.json'), '{"format":2,"items":[["lo');
  const league = openLeague(folder);
  expect(league.takeNotices().slice(1)).toEqual([
    expect.stringContaining('line 5 (type "game"), line 24 (type "ban")'),
    expect.stringContaining('puzzles.json could not be read'),
  ]);
  expect(league.games.count()).toBe(EXPORT.length - 1);
});

test('a player whose line is damaged keeps their games, and can be named again', () => {
  const league = openLeague(editLog(oldFolder(), (log) => log.replace('"Annie"', '#')));
  expect(league.rename('71b5fe5fe837', 'Annie').ok).toBe(true);
  expectWhole(league);
});

test('a folder that holds only a setting is upgraded too', () => {
  const folder = freshFolder();
  fs.cpSync(fixture('format-2/stores/settings.json'), join(folder, 'stores/settings.json'));
  expect(openLeague(folder).keyValueStore('settings', readSettings).get('local').bell).toBe(true);
});
