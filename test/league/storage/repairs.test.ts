import fs from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {contentsOf} from '../../../bench/faults/checks.ts';
import {openLeague} from '../../../source/league/open.ts';
import {freshFolder} from '../../support/folders.ts';
import {honour, leagueWith, randomGames, resultsOf, win} from '../games.ts';

const read = (league, name) => fs.readFileSync(join(league.folder, name), 'latin1');

const garbleSecondGame = (text) => text.replace(/("Cat".*?"players":)\[/s, '$1#');

function edit(league, name, change) {
  const text = change(read(league, name));
  fs.writeFileSync(join(league.folder, name), text, 'latin1');
  fs.utimesSync(join(league.folder, name), 1, 1);
  return text;
}

const threeGames = () => leagueWith(win('Ann', 'Bob'), win('Cat', 'Dan'), win('Eve', 'Fay'));
const winners = (league) => Array.from(league.history(), ({winner}) => winner).reverse();

test('reading a league that does not exist creates nothing', () => {
  const league = openLeague(join(freshFolder(), 'absent'));
  const seen = [
    league.table(),
    [...league.history()],
    league.savedGames(),
    league.keyValueStore('settings', String).all(),
  ];
  expect(seen).toEqual([[], [], [], []]);
  expect(fs.existsSync(league.folder)).toBe(false);
});

test('a folder that cannot be written is reported in one line', () => {
  const file = join(freshFolder(), 'file');
  fs.writeFileSync(file, '');
  expect(() => openLeague(file).checkWritable()).toThrow(/^Cannot .* it is not a folder\.$/);
});

describe('the conf file', () => {
  test('everything in it is rebuilt from the log, ratings exactly', () => {
    const league = leagueWith(...randomGames(40, ['Ann', 'Bob', 'Cat', 'Computer (hard)']));
    league.rememberNames(['Zed']);
    league.claimName('Remote', 'SHA256:one');
    league.award(honour('Bob'));
    league.rename('Cat', 'Kit');
    const everything = (league) => [resultsOf(league), league.members(), league.honours(), league.recentNames()];
    const kept = everything(league);
    fs.rmSync(join(league.folder, 'config.json'));
    const reopened = openLeague(league.folder);
    expect(everything(reopened)).toEqual(kept);
    expect(reopened.takeNotices()).toEqual([expect.stringContaining('config.json was missing')]);
  });

  test.each([
    ['empty', () => ''],
    ['cut short', (text) => text.slice(0, 100)],
    ['other JSON', () => 'null'],
    ['changed by one figure', (text) => text.replace('"won":1', '"won":9')],
  ])('when it is %s, a copy is kept and the player is told once', (_, change) => {
    const league = threeGames();
    const table = league.table('connect4');
    const damaged = edit(league, 'config.json', change);
    const reopened = openLeague(league.folder);
    expect(reopened.table('connect4')).toEqual(table);
    expect(reopened.takeNotices()).toEqual([expect.stringContaining('config.json.damaged-1')]);
    expect(reopened.takeNotices()).toEqual([]);
    expect(openLeague(league.folder).takeNotices()).toEqual([]);
    expect(read(league, 'config.json.damaged-1')).toBe(damaged);
  });

  test('damage under a running game is copied too', () => {
    const league = threeGames();
    edit(league, 'config.json', () => 'rubbish');
    league.record(win('Ann', 'Bob'));
    expect([read(league, 'config.json.damaged-1'), league.countGames()]).toEqual(['rubbish', 4]);
  });

  test('one that is behind the log catches up without a word', () => {
    const league = leagueWith(win('Ann', 'Bob'));
    const old = read(league, 'config.json');
    league.record(win('Ann', 'Bob'));
    edit(league, 'config.json', () => old);
    const reopened = openLeague(league.folder);
    expect([reopened.table()[0].won, reopened.takeNotices()]).toEqual([2, []]);
  });
});

test.each([
  ['emptied', () => ''],
  ['scrambled', (text) => [...text].reverse().join('')],
])('an index that is %s is rebuilt without a word', (_, change) => {
  const league = threeGames();
  edit(league, 'games.index', change);
  const reopened = openLeague(league.folder);
  expect([winners(reopened), reopened.takeNotices()]).toEqual([['Ann', 'Cat', 'Eve'], []]);
});

describe('the log', () => {
  test.each([
    ['torn at the end', (text) => text.slice(0, -30), 10, ['Ann', 'Cat']],
    ['garbled in the middle', garbleSecondGame, 7, ['Ann', 'Eve']],
    ['given an impossible move', (text) => text.replace('[4,4', '[9,4'), 4, ['Cat', 'Eve']],
  ])('with a line %s, the other games load, the line is kept and the player is told once', (_, change, line, left) => {
    const league = threeGames();
    const damaged = edit(league, 'games.jsonl', change);
    const reopened = openLeague(league.folder);
    expect(reopened.takeNotices()).toEqual([expect.stringMatching(`^Line ${line} of .* is damaged`)]);
    reopened.record(win('Gus', 'Hal'));
    const third = openLeague(league.folder);
    expect([winners(third), third.table().length, third.takeNotices()]).toEqual([[...left, 'Gus'], 6, []]);
    expect(read(league, 'games.jsonl').startsWith(damaged)).toBe(true);
    // The new game has a line of its own, so the log alone still brings it back.
    fs.rmSync(join(league.folder, 'config.json'));
    expect(winners(openLeague(league.folder))).toEqual([...left, 'Gus']);
  });

  test("damage that leaves the file's size and date alone is found when the game is read", () => {
    const {folder} = threeGames();
    edit({folder}, 'games.jsonl', (text) => text);
    const league = openLeague(folder);
    edit(league, 'games.jsonl', garbleSecondGame);
    expect(winners(league)).toEqual(['Ann', 'Eve']);
    expect(league.takeNotices()).toEqual([expect.stringMatching(/^Line 7 /)]);
  });

  test.each([
    ['an editor has resaved', (text) => `\xef\xbb\xbf${text.trimEnd().replaceAll('\n', '\r\n')}`],
    ['holds every game twice', (text) => text + text],
  ])('one that %s is read as it was', (_, change) => {
    const league = threeGames();
    const before = resultsOf(league);
    edit(league, 'games.jsonl', change);
    expect([resultsOf(league), league.takeNotices()]).toEqual([before, []]);
  });

  test('if games have gone from it, the player is told and the old standings are kept', () => {
    const league = threeGames();
    const standings = read(league, 'config.json');
    fs.rmSync(join(league.folder, 'games.jsonl'));
    expect(openLeague(league.folder).takeNotices()).toEqual([expect.stringContaining('3 games fewer')]);
    expect(read(league, 'config.json.damaged-1')).toBe(standings);
  });
});

test.each(['config.json', 'games.jsonl'])('a newer format in %s is refused, and nothing is touched', (name) => {
  const league = threeGames();
  edit(league, name, (text) => text.replace('"format":2', '"format":3'));
  const before = contentsOf(league.folder);
  expect(() => openLeague(league.folder)).toThrow('from a newer tuckshop (format 3');
  expect(() => league.record(win('Ann', 'Bob'))).toThrow('from a newer tuckshop');
  expect(contentsOf(league.folder)).toBe(before);
});
