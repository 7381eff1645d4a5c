import {statSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {runSql} from '../../../bench/faults/checks.ts';
import {openLeague} from '../../../source/league/open.ts';
import {leagueWith, waiting, win} from '../games.ts';

test('waiting games come back as last saved, the latest first', () => {
  const league = leagueWith();
  const [older, newer] = [waiting('Ann', 'Bob'), waiting('Cat', 'Dan', {venue: 'ssh-versus', room: 'den'})];
  for (const game of [{...older, turns: []}, newer, older]) league.savedGames.save(game);
  expect(openLeague(league.folder).savedGames.all()).toEqual([newer, older]);
  league.savedGames.remove(newer.id);
  expect(league.savedGames.all()).toEqual([older]);
});

test("a move saved in one window shows in another's list", () => {
  const league = leagueWith();
  const game = waiting('Ann', 'Bob', {turns: []});
  league.savedGames.save(game);
  league.savedGames.all();
  openLeague(league.folder).savedGames.save({...game, turns: [[0, 2]]});
  expect(league.savedGames.all()[0].turns).toEqual([[0, 2]]);
});

test('a finished game never waits, even if another window saves it again', () => {
  const league = leagueWith();
  const game = waiting('Ann', 'Bob');
  league.savedGames.save(game);
  league.record(win('Ann', 'Bob', {id: game.id}));
  openLeague(league.folder).savedGames.save(game);
  expect(league.savedGames.all()).toEqual([]);
});

test.skipIf(process.platform === 'win32')('no other user can read a waiting game, which may hold a secret pick', () => {
  const league = leagueWith();
  league.savedGames.save(waiting('Ann', 'Bob'));
  for (const name of ['league.db', 'league.db-wal']) expect(statSync(join(league.folder, name)).mode & 0o077).toBe(0);
});

test.each([
  ['is not JSON', "'rubbish'"],
  ['breaks the rules', "replace(value, '[[0,4]]', '[[0,9]]')"],
])('a waiting game that %s is set aside, and the player is told once', (_, spoiling) => {
  const league = leagueWith();
  const [spoilt, sound] = [waiting('Ann', 'Bob'), waiting('Cat', 'Dan')];
  for (const game of [spoilt, sound]) league.savedGames.save(game);
  runSql(league.folder, `UPDATE items SET value = ${spoiling} WHERE key = '${spoilt.id}'`);
  const told = [1, 2].map(() => {
    const reopened = openLeague(league.folder);
    expect(reopened.savedGames.all()).toEqual([sound]);
    return reopened.takeNotices().length;
  });
  expect([told, league.keyValueStore('damaged-games', () => 'kept').get(spoilt.id)]).toEqual([[1, 0], 'kept']);
});
