import {expect, test} from 'vitest';
import {contentsOf} from '../../bench/faults/checks.ts';
import {leagueWith, win} from '../league/games.ts';
import {tuckshop} from '../support/command.ts';

test.each([
  [['players', 'kick', 'Nobody'], 1, 'There is no player called "Nobody".'],
  [['players', 'ban', 'Computer (hard)'], 1, 'is the computer, not a person'],
  [['players', 'unlink', 'Ann'], 1, 'Ann has no keys.'],
  [['players', 'erase', 'Ann'], 1, 'Add --yes to erase without being asked.'],
  [['void', 'last', 'nope'], 1, 'There is no game "nope".'],
  [['void'], 2, 'Give either the ids of games, or --player NAME.'],
  [['announce', 'x'.repeat(201)], 2, 'An announcement can have 200 characters at most.'],
  [['announce', 'a\x1b[2J'], 2, 'no control or direction-changing characters'],
  [['announce', 'Hello'], 1, 'Nobody was told.'],
  [['history', '--season', 'Spring'], 1, 'There is no season called "Spring". None has been started.'],
  [['league', '--order', 'rating'], 2, 'The overall table has no ratings.'],
])('%j is refused, and changes nothing', async (words, status, message) => {
  const league = leagueWith(win('Ann', 'Bob'));
  const home = league.folder;
  await league.close();
  const before = contentsOf(home);
  expect(await tuckshop(words, {home})).toMatchObject({status, stderr: expect.stringContaining(message)});
  expect(contentsOf(home)).toBe(before);
});

test('a season and a void say what they did to the honours', async () => {
  const {folder: home} = leagueWith(win('Bob', 'Cat'), win('Ann', 'Bob'), win('Ann', 'Cat'));
  const printed = async (...words) => (await tuckshop(words, {home})).stdout;
  expect(await printed('season', 'start', 'Spring', '2027')).toContain(
    'Honour given: Ann, Before Spring 2027: overall',
  );
  expect(await printed('void', '--player', 'ann')).toMatch(
    /^Voided 2 games[\s\S]*Honour taken away: Ann[\s\S]*Honour given: Bob/,
  );
  expect(await printed('season', 'list')).toMatch(/Before Spring 2027 .* 3 +Bob\nSpring 2027 .* now +0/);
  expect(await printed('league', 'connect4', '--season', 'all', '--order', 'rating')).toMatch(
    /^League Table: Connect 4, all seasons, by rating\n/,
  );
  expect(JSON.parse(await printed('history', '--json')).map((game) => game.void)).toEqual([true, true, undefined]);
});
