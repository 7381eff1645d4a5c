import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {openLeague} from '../../../source/league/open.ts';
import {freshFolder} from '../../support/folders.ts';
import {addingWin, importInto, leagueWith, resultsOf, win} from '../games.ts';

const peoplesResults = (league) => ({...resultsOf(league), history: undefined});
const withBots = () => [
  win('Rex (bot)', 'Ann'),
  addingWin('Bob', 'Rex (bot)'),
  win('Rex (bot)', 'Computer (hard)'),
  win('Twenty letters long! (bot)', 'Rex (bot)'),
  win('Cat', 'Rex (bot)'),
];

test("games with a bot change no person's place, rating, profile or record, even after export and import", async () => {
  const league = leagueWith(win('Ann', 'Bob'), win('Bob', 'Computer (hard)'));
  const before = peoplesResults(league);
  for (const game of withBots()) league.record(game);
  const copy = leagueWith();
  await importInto(copy, [...league.games.history()]);

  expect(peoplesResults(league)).toEqual(before);
  expect(peoplesResults(copy)).toEqual(before);
  expect(copy.standings.table('connect4', {bots: true})).toEqual(league.standings.table('connect4', {bots: true}));
  expect(league.standings.table('connect4', {bots: true})).toMatchObject([
    {rank: 1, name: 'Rex (bot)', won: 2, lost: 2},
    {rank: 2, name: 'Twenty letters long! (bot)', won: 1},
  ]);
  expect(league.standings.profile('Rex (bot)')).toMatchObject({standing: {played: 5}, outOf: 2});
});

test('a bot gains more for beating a stronger level', () => {
  const league = leagueWith(win('A (bot)', 'Computer (easy)'), win('B (bot)', 'Computer (hard)'));
  expect(league.standings.ratingOf('B (bot)', 'connect4').rating).toBeGreaterThan(
    league.standings.ratingOf('A (bot)', 'connect4').rating,
  );
});

test('neither a rename nor a key turns a person into a bot, or a bot into a person', () => {
  const league = leagueWith();
  league.claimName('Ann', 'SHA256:ann');
  league.claimName('Rex (bot)', 'SHA256:rex');
  const tries = [
    league.rename('Ann', 'Rex (bot)'),
    league.rename('Ann', 'Ann (bot)'),
    league.rename('Rex (bot)', 'Ann'),
    league.linkKey('Rex (bot)', 'SHA256:ann'),
    league.linkKey('Ann', 'SHA256:rex'),
    league.claimName('Ann (bot)', 'SHA256:ann'),
  ];
  expect(tries.filter(({ok}) => ok)).toEqual([]);
  expect(league.rename('Rex (bot)', 'Max (bot)')).toEqual({ok: true, value: 'Max (bot)'});
});

test('a person in format 1 whose name ended in (bot) stays in the table', () => {
  const home = freshFolder();
  const lines = [{format: 1}, {type: 'game', ...win('Rob (bot)', 'Ann')}];
  writeFileSync(join(home, 'games.jsonl'), lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  expect(openLeague(home).standings.table()).toMatchObject([{name: 'Rob [bot]', won: 1}, {name: 'Ann'}]);
});
