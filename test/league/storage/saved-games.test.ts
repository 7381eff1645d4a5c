import {appendFileSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import fs from 'node:fs/promises';
import {join} from 'node:path';
import {expect, test, vi} from 'vitest';
import {openLeague} from '../../../source/league/open.ts';
import {leagueWith, waiting, win} from '../games.ts';

const fileOf = (league, game) => join(league.folder, 'saved', `${game.id}.jsonl`);

test('waiting games come back as last saved, the latest first', () => {
  const league = leagueWith();
  const [older, newer] = [waiting('Ann', 'Bob'), waiting('Cat', 'Dan', {venue: 'ssh-versus', room: 'den'})];
  for (const game of [{...older, turns: []}, newer, older]) league.saveGame(game);
  expect(openLeague(league.folder).savedGames()).toEqual([newer, older]);
  league.removeSavedGame(newer.id);
  expect(league.savedGames()).toEqual([older]);
});

test("a move saved in one window shows in another's list", () => {
  const league = leagueWith();
  const game = waiting('Ann', 'Bob', {turns: []});
  league.saveGame(game);
  league.savedGames();
  openLeague(league.folder).saveGame({...game, turns: [[0, 2]]});
  expect(league.savedGames()[0].turns).toEqual([[0, 2]]);
});

test('a finished game never waits, even if another window saves it again', () => {
  const league = leagueWith();
  const game = waiting('Ann', 'Bob');
  league.saveGame(game);
  league.record(win('Ann', 'Bob', {id: game.id}));
  openLeague(league.folder).saveGame(game);
  expect(league.savedGames()).toEqual([]);
});

test.skipIf(process.platform === 'win32')('only its owner can read a waiting game, however long it goes on', () => {
  const league = leagueWith();
  const game = waiting('Ann', 'Bob');
  for (let save = 0; save < 1000; save++) league.saveGame(game);
  expect(statSync(fileOf(league, game)).mode & 0o077).toBe(0);
  expect(statSync(fileOf(league, game)).size).toBeLessThan(100_000);
});

test('a save that was torn leaves the one before, and spoils none after', () => {
  const league = leagueWith();
  const game = waiting('Ann', 'Bob');
  league.saveGame(game);
  appendFileSync(fileOf(league, game), '\n{"format":1,"id":"ga');
  expect(openLeague(league.folder).savedGames()).toEqual([game]);
  league.saveGame({...game, turns: []});
  expect(openLeague(league.folder).savedGames()).toEqual([{...game, turns: []}]);
});

test.each([
  ['is not JSON', () => 'rubbish'],
  ['breaks the rules', (text) => text.replace('[[0,4]]', '[[0,9]]')],
])('a waiting game that %s is set aside, and the player is told once', (_, spoil) => {
  const league = leagueWith();
  const [spoilt, sound] = [waiting('Ann', 'Bob'), waiting('Cat', 'Dan')];
  for (const game of [spoilt, sound]) league.saveGame(game);
  const text = spoil(readFileSync(fileOf(league, spoilt), 'utf8'));
  writeFileSync(fileOf(league, spoilt), text);
  const told = [1, 2].map(() => {
    const reopened = openLeague(league.folder);
    expect(reopened.savedGames()).toEqual([sound]);
    return reopened.takeNotices().length;
  });
  expect(told).toEqual([1, 0]);
  expect(readFileSync(`${fileOf(league, spoilt)}.damaged-1`, 'utf8')).toBe(text);
});

test('each move between people is flushed, and a slow disk holds up no save', async () => {
  const league = leagueWith();
  const game = waiting('Ann', 'Bob');
  const flushing = [];
  vi.spyOn(fs, 'open').mockImplementation(async (path) => ({
    // Earlier tests' leagues may still be flushing.
    sync: async () => path.startsWith(league.folder) && new Promise((finish) => flushing.push({path, finish})),
    close: async () => undefined,
  }));
  const nextFlush = async () => {
    await expect.poll(() => flushing).toHaveLength(1);
    return flushing.pop();
  };
  league.saveGame({...game, turns: []});
  const first = await nextFlush();
  league.saveGame(game);
  expect(league.savedGames()).toEqual([game]);
  first.finish();
  const second = await nextFlush();
  second.finish();
  const third = await nextFlush();
  third.finish();
  const file = fileOf(league, game);
  expect([first, second, third].map(({path}) => path)).toEqual([file, join(league.folder, 'saved'), file]);
});
