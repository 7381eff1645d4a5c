import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {person} from '../../source/core/players/players.ts';
import {readClassList} from '../../source/league/transfer/csv-file.ts';
import {remotePlayerData} from '../../source/session/player-data.ts';
import {leagueWith, win} from '../league/games.ts';
import {tuckshop} from '../support/command.ts';
import {freshFolder} from '../support/folders.ts';

test.each([
  ['one a line', 'Ann Lee\n\n  Zoë  \r\nLee, Bo'],
  ['one column with a title', 'Class 7B\nName\nAnn  Lee\nZoë\nLee, Bo\n'],
  ['one quoted column', 'name\r\nAnn Lee\r\nZoë\r\n"Lee, Bo"\r\n'],
  ['empty columns', 'Ann Lee;;\nZoë;;\nLee, Bo;;\n;;\n'],
  ['commas', 'No.,Name,Form\n1,Ann Lee,7B\n2,Zoë,7B\n3,"Lee, Bo",7B\n'],
  [
    'a title and semicolons',
    'Class 7B, autumn;;\n;;\nNo.;NAME ;Mark\n1;Ann\u00a0Lee;1,5\n2;Zoë;2\n3;Lee, Bo;\nTotal;;3\n',
  ],
  ['a sep line and tabs', 'sep=\t\nPupil name\tForm\nAnn Lee\t7B\nZoë\t7B\nLee, Bo\t7B'],
  ['two columns of names', 'Surname;First name\nLee;Ann\n;Zoë\nBo;Lee,\n'],
])('a class list is read with %s', async (_, text) =>
  expect(await readClassList(text)).toEqual(['Ann Lee', 'Zoë', 'Lee, Bo']),
);

test('headings alone are nobody', async () => expect(await readClassList('No.;Name\n')).toEqual([]));

test('a table with no column of names is refused', () =>
  expect(() => readClassList('1,Ann,7B\n2,Bob,7B\n')).toThrow('Put the heading "name"'));

test('everyone gets a login that can be typed, and a card on which their name is text', async () => {
  const file = join(freshFolder(), 'class.csv');
  writeFileSync(file, Buffer.from("\ufeffName\r\nZoë O'Neil\r\nZoe ONeil\r\n小明\r\nSøren\r\n", 'utf16le'));
  const {stdout, home} = await tuckshop(['players', 'add', '--file', file, '--json']);
  expect(JSON.parse(stdout).map(({login}) => login)).toEqual(['zoeoneil', 'zoeoneil2', 'player', 'soren']);
  expect((await tuckshop(['players'], {home})).stdout).toMatch(/Søren +0 +soren/);
  const [renewed] = JSON.parse((await tuckshop(['players', 'passcode', 'søren', '--json'], {home})).stdout);
  expect(renewed).toEqual({name: 'Søren', login: 'soren', passcode: expect.any(String)});
  expect((await tuckshop(['players', 'add', '<b>é', '--html'], {home})).stdout).toMatch(
    /&#60;b&#62;&#233;.*\s*.*<dd>be<.*\d{3}</,
  );
});

test('all are added or none, and every problem is named', async () => {
  const league = leagueWith(win('Ann', 'Bob'));
  const names = ['Cat', 'ann', 'Dan', 'DAN', 'Computer', 'x'.repeat(21)];
  const {status, stdout, stderr} = await tuckshop(['players', 'add', ...names], {home: league.folder});
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^"ann".*already.*\n"DAN".*twice.*\n"Computer".*\n"x+.*20 characters.*\nNothing was changed/);
  expect(league.players.members()).toHaveLength(2);
});

test.each([
  [['add'], 2, 'Give some names'],
  [['add', 'Ann', '--json', '--html'], 2, 'Use --json or --html'],
  [['add', '--file', 'class.xlsx'], 1, 'CSV UTF-8'],
  [['add', '--file', '-'], 1, 'no names'],
  [['passcode', 'Nobody'], 1, 'no player called'],
  [['link', 'Ann', 'SHA256:short'], 2, 'Copy all of it'],
])('players %j is refused', async (words, status, reason) =>
  expect(await tuckshop(['players', ...words])).toMatchObject({status, stderr: expect.stringContaining(reason)}),
);

test('--progress has a row for each person', async () => {
  const game = win('=Ann', 'Computer (level 3)');
  const league = leagueWith(game);
  const {lessons, puzzles} = remotePlayerData(league, person('=Ann'));
  lessons.put(['one', 'two']);
  puzzles.put({...puzzles.get(), solved: ['a']});
  const players = async (...words) => (await tuckshop(['players', ...words], {home: league.folder})).stdout;
  await players('add', 'Bob');
  const none = {lastSeen: null, games: 0, highestLevelBeaten: null, lessonsDone: 0, puzzleRating: null};
  expect(JSON.parse(await players('--progress', '--json'))).toMatchObject([
    {name: '=Ann', lastSeen: game.endedAt, games: 1, highestLevelBeaten: 3, lessonsDone: 2, puzzleRating: 800},
    {name: 'Bob', ...none, commonestMoment: null},
  ]);
  expect(await players('--progress', '--csv')).toMatch(/\r\n'=Ann,[\d :-]+,1,3,2,800,.*\r\nBob,,0,,0,,\r\n$/);
  expect(await players('--progress')).toMatch(/Bob +- +0 +- +0 +- +-/);
});

test('--progress counts a forfeited game only for a player who had moved', async () => {
  const league = leagueWith({...win('Ann', 'Bob'), moves: [4], ending: 'forfeited'});
  const {stdout} = await tuckshop(['players', '--progress', '--json'], {home: league.folder});
  expect(JSON.parse(stdout)).toMatchObject([{games: 1}, {games: 0, lastSeen: null}]);
});

test('history takes a login in place of a name', async () => {
  const {folder: home} = leagueWith(win('Ann L', 'Bob'), win('Cy', 'Bob'));
  await tuckshop(['players', 'passcode', 'Ann L'], {home});
  const {stdout} = await tuckshop(['history', '--player', 'annl', '--json'], {home});
  expect(JSON.parse(stdout)).toMatchObject([{winner: 'Ann L'}]);
});

test('link and unlink take a login in place of a name', async () => {
  const home = freshFolder();
  const key = `SHA256:${'A'.repeat(43)}`;
  const [{login}] = JSON.parse((await tuckshop(['players', 'add', 'Bob Lee', '--json'], {home})).stdout);
  expect((await tuckshop(['players', 'link', login, key], {home})).stdout).toBe(`${key} now plays as Bob Lee.\n`);
  expect((await tuckshop(['players', 'unlink', login], {home})).stdout).toBe(`${key} no longer plays as Bob Lee.\n`);
});

test('no player is taken for another whose login is their name', async () => {
  const home = freshFolder();
  const players = (...words) => tuckshop(['players', ...words], {home});
  const cards = JSON.parse((await players('add', 'Ann L', 'Zoë', 'Bo K', 'bok', '--json')).stdout);
  expect(cards.map(({login}) => login)).toEqual(['annl', 'zoe', 'bok2', 'bok']);
  expect((await players('add', 'annl')).stderr).toContain('annl is the login of Ann L.');
  await players('add', 'Zoe');
  expect((await players('erase', 'zoe', '--yes')).stderr).toContain('Give the exact name: "Zoë" or "Zoe".');
  expect((await players('erase', 'Zoe', '--yes')).stdout).toContain('Erased Zoe.');
});
