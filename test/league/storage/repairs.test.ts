import fs from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {contentsOf, runSql} from '../../../bench/faults/checks.ts';
import {openLeague} from '../../../source/league/open.ts';
import {freshFolder} from '../../support/folders.ts';
import {honour, leagueWith, randomGames, rebuilt, resultsOf, win} from '../games.ts';

const read = (home, name) => fs.readFileSync(join(home, name), 'latin1');
const settingsOf = (league) => league.keyValueStore('settings', (stored) => stored);

function edit(home, name, change) {
  const text = change(read(home, name));
  fs.writeFileSync(join(home, name), text, 'latin1');
  return text;
}

/** A folder that no process has open. */
function threeGames() {
  const home = freshFolder();
  leagueWith(win('Ann', 'Bob'), win('Cat', 'Dan'), win('Eve', 'Fay')).backUp(home);
  return home;
}

function folderWith(files) {
  const home = freshFolder();
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(join(home, name, '..'), {recursive: true});
    fs.writeFileSync(join(home, name), text);
  }
  return home;
}

test('reading a league that does not exist creates nothing', async () => {
  const league = openLeague(join(freshFolder(), 'absent'));
  expect(
    [league.standings.table(), [...league.games.history()], league.savedGames.all(), settingsOf(league).all()].flat(),
  ).toEqual([]);
  await league.close();
  expect(fs.existsSync(league.folder)).toBe(false);
});

test('a folder that cannot be written is reported in one line', () => {
  expect(() => openLeague(join(folderWith({file: ''}), 'file')).checkWritable()).toThrow(/^Cannot .* not a folder\.$/);
});

describe("someone's own files", () => {
  const THEIRS = {'waiting/list.jsonl': '{"name":"Ann"}', 'shelves/books.json': '{"items":[]}', 'control/notes': 'x'};

  test.each([
    ['config.json', '{"theme":"dark"}', 'was not written by tuckshop'],
    ['config.json', '', 'was not written by tuckshop'],
    ['player-settings.json', '[]', 'was not written by tuckshop'],
    ['games.jsonl', '{"title":"Chess"}\n', "does not begin as a league's log does"],
    ['league.db', 'Arsenal 3\n'.repeat(500), 'is damaged'],
    ['league.db', 'x', 'is damaged'],
  ])('one called %s has the folder refused, untouched (%#)', (name, text, reason) => {
    const home = folderWith({...THEIRS, [name]: text});
    const before = contentsOf(home);
    expect(() => openLeague(home)).toThrow(`${name} ${reason}`);
    expect(contentsOf(home)).toBe(before);
  });

  test("so does another program's database", () => {
    const home = freshFolder();
    runSql(home, 'CREATE TABLE teams (name)');
    const before = contentsOf(home);
    expect(() => openLeague(home)).toThrow('league.db was not written by tuckshop');
    expect(contentsOf(home)).toBe(before);
  });

  test('others are no reason to refuse, and outlast an upgrade and an erase', () => {
    for (const fixture of [undefined, 'format-1', 'format-2']) {
      const home = folderWith(THEIRS);
      if (fixture) fs.cpSync(`test/fixtures/${fixture}`, home, {recursive: true});
      const league = openLeague(home);
      league.record(win('Ann', 'Bob'));
      expect(league.moderation.erase('Ann').value.foreignFiles).toEqual([join(home, 'waiting/list.jsonl')]);
      for (const [name, text] of Object.entries(THEIRS)) expect(read(home, name)).toBe(text);
    }
  });
});

describe('the standings', () => {
  test('that are kept up game by game equal those worked out from the first, ratings exactly', () => {
    const league = leagueWith(...randomGames(40, ['Ann', 'Bob', 'Cat', 'Computer (hard)']));
    league.honours.award(honour('Bob'));
    const everything = (each) => [resultsOf(each), each.players.members(), each.honours.all()];
    expect(everything(rebuilt(league))).toEqual(everything(league));
  });

  test("are worked out again when the computer's levels have other ratings", () => {
    const home = threeGames();
    runSql(home, "UPDATE standings SET rating = 1; UPDATE league SET level_ratings = '[[1]]'");
    expect(Math.round(openLeague(home).standings.ratingOf('Ann', 'connect4').rating)).toBe(1662);
  });

  test.each([
    ['empty', () => ''],
    ['cut short', (text) => text.slice(0, 100)],
    ['other JSON', () => 'null'],
    ['changed by one figure', (text) => text.replace('"won":1', '"won":9')],
  ])('whose conf file is %s are made again, a copy is kept and the player is told once', (_, change) => {
    const home = threeGames();
    const table = openLeague(home).standings.table('connect4');
    const damaged = edit(home, 'config.json', change);
    const reopened = openLeague(home);
    expect(reopened.standings.table('connect4')).toEqual(table);
    expect(reopened.takeNotices()).toEqual([expect.stringContaining('config.json.damaged-1')]);
    expect([reopened.takeNotices(), openLeague(home).takeNotices()]).toEqual([[], []]);
    expect(read(home, 'config.json.damaged-1')).toBe(damaged);
  });

  test('are made again if the conf file is missing', () => {
    const home = threeGames();
    fs.rmSync(join(home, 'config.json'));
    expect(openLeague(home).takeNotices()).toEqual([expect.stringContaining('config.json was missing')]);
    expect(read(home, 'config.json')).toContain('Ann');
  });

  test('that are damaged under a running game are copied too', async () => {
    const league = openLeague(threeGames());
    edit(league.folder, 'config.json', () => 'rubbish');
    league.record(win('Ann', 'Bob'));
    await league.close();
    expect([read(league.folder, 'config.json.damaged-1'), league.games.count()]).toEqual(['rubbish', 4]);
  });

  test('that are behind the database catch up without a word', () => {
    const home = threeGames();
    openLeague(home).record(win('Ann', 'Bob'));
    const reopened = openLeague(home);
    expect([reopened.standings.table()[0].won, reopened.takeNotices()]).toEqual([2, []]);
  });

  test('tell the player if games have gone from the database, and are kept', async () => {
    const [home, league] = [threeGames(), openLeague(threeGames())];
    league.record(win('Ann', 'Bob'));
    await league.close();
    const standings = edit(home, 'config.json', () => read(league.folder, 'config.json'));
    expect(openLeague(home).takeNotices()).toEqual([expect.stringContaining('1 game fewer')]);
    expect(read(home, 'config.json.damaged-1')).toBe(standings);
  });
});

test('damaged settings are passed over, and kept when they are replaced', () => {
  const league = leagueWith();
  settingsOf(league).put('local', 1);
  const damaged = edit(league.folder, 'player-settings.json', (text) => text.slice(0, 20));
  expect([settingsOf(league).all(), league.takeNotices()]).toEqual([[], [expect.stringContaining('is damaged')]]);
  settingsOf(league).put('local', 2);
  expect([settingsOf(league).all(), read(league.folder, 'player-settings.json.damaged-1')]).toEqual([[2], damaged]);
});

test.each([
  ['emptied', () => ''],
  ['cut short', (text) => text.slice(0, 10_000)],
  ['overwritten at the start', (text) => 'x'.repeat(100) + text.slice(100)],
  ['overwritten in the middle', (text) => text.slice(0, 8192) + 'x'.repeat(8192) + text.slice(16_384)],
  ['overwritten at the end', (text) => text.slice(0, -4096) + 'x'.repeat(4096)],
])('a database that is %s is refused with a way forward, and is never written to', (_, change) => {
  const home = threeGames();
  const damaged = edit(home, 'league.db', change);
  expect(() => openLeague(home).record(win('Ann', 'Bob'))).toThrow(/league\.db is damaged.*backup/s);
  expect([read(home, 'league.db') === damaged, read(home, 'config.json')]).toEqual([
    true,
    expect.stringMatching('Ann'),
  ]);
});

test('damage that is found while reading gets the same message', () => {
  const home = threeGames();
  edit(home, 'league.db', (text) => text.slice(0, 8192) + 'x'.repeat(8192) + text.slice(16_384));
  expect(() => [...openLeague(home).games.history()]).toThrow('league.db is damaged');
});

test('a database that is missing is not taken for an empty league', () => {
  const home = threeGames();
  fs.rmSync(join(home, 'league.db'));
  expect(() => openLeague(home)).toThrow('league.db is missing');
});

test.each([
  ['games.jsonl', (home) => edit(home, 'games.jsonl', () => '{"format":4}\n')],
  ['league.db', (home) => runSql(home, 'PRAGMA user_version = 4')],
])('a newer format in %s is refused, and nothing is touched', (name, change) => {
  const home = threeGames();
  change(home);
  const before = contentsOf(home);
  expect(() => openLeague(home)).toThrow(`${name} is from a newer tuckshop (format 4`);
  expect(contentsOf(home)).toBe(before);
});
