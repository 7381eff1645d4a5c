import {expect, test} from 'vitest';
import {openLeague} from '../../source/league/open.ts';
import {addingWin, importInto, leagueWith, win} from './games.ts';

const ids = (games) => Array.from(games, ({id}) => id);

test('history is newest first, and can be narrowed by game, player or part of a name', () => {
  const [first, second, third] = [win('Ann', 'Bob'), addingWin('Cat', 'Ann'), win('Bobby', 'Cat')];
  const league = leagueWith(first, second, third);
  expect([...league.games.history()]).toEqual([third, second, first]);
  expect(ids(league.games.history({game: 'connect4'}))).toEqual([third.id, first.id]);
  expect(ids(league.games.history({player: ' BOB '}))).toEqual([first.id]);
  expect(ids(league.games.history({search: 'bo'}))).toEqual([third.id, first.id]);
  expect(ids(league.games.history({player: 'Ann', search: 'a'}))).toEqual([second.id]);
  expect(league.games.count({player: 'Nobody'})).toBe(0);
});

test('a game is found by its id', () => {
  const game = win('Ann', 'Bob');
  const league = openLeague(leagueWith(game, win('Bob', 'Ann')).folder);
  expect(league.games.find(game.id)).toEqual(game);
  expect(league.games.find('../nothing')).toBeUndefined();
});

test('a stretch of a long history can be read on its own', async () => {
  const games = Array.from({length: 330}, () => win('Ann', 'Bob'));
  const league = leagueWith();
  await importInto(league, games);
  expect(ids(league.games.history({}, {skip: 110, limit: 205}))).toEqual(ids(games.toReversed().slice(110, 315)));
  expect(ids(league.games.history({}, {limit: 0}))).toEqual([]);
});

test('games that arrive while the history is being read cause no repeat and no gap', async () => {
  const [older, ...games] = Array.from({length: 251}, () => win('Ann', 'Bob'));
  const league = leagueWith();
  await importInto(league, games);
  const read = [];
  for (const {id} of league.games.history()) {
    if (read.push(id) === 50) await importInto(openLeague(league.folder), [older, win('Cat', 'Dan')]);
  }
  expect(read).toEqual(ids([older, ...games].reverse()));
});
