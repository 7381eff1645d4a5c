import fs from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {openLeague} from '../../../source/league/open.ts';
import {salvage} from '../../../source/league/transfer/backup.ts';
import {hostKeyIn} from '../../../source/server/ssh/keys.ts';
import {atEachWrite, copyOf, diskError} from '../../support/disk.ts';
import {freshFolder} from '../../support/folders.ts';
import {holdLock} from '../../support/lock.ts';
import {importInto, leagueWith, randomGames, resultsOf, waiting, win} from '../games.ts';

const settingsOf = (league) => league.keyValueStore('settings', (stored) => stored);

test('a backup is a complete data folder, and is made while another process is writing', () => {
  const [league, target] = [leagueWith(win('Ann', 'Bob')), join(freshFolder(), 'new', 'friday')];
  league.savedGames.save(waiting('Ann', 'Bob'));
  settingsOf(league).put('local', {bell: true});
  hostKeyIn(league.folder);
  holdLock(league.folder);
  expect(league.backUp(target)).toBe(1);
  expect(fs.readdirSync(target)).toEqual([
    'config.json',
    'games.jsonl',
    'host_key',
    'league.db',
    'player-settings.json',
  ]);
  const all = (each) => [resultsOf(each), each.savedGames.all(), settingsOf(each).all(), each.takeNotices()];
  expect(all(openLeague(target))).toEqual(all(league));
});

test('a folder that is not empty is refused, and so is a league that does not exist', () => {
  const [league, target] = [leagueWith(win('Ann', 'Bob')), freshFolder()];
  fs.writeFileSync(join(target, 'notes'), '');
  for (const folder of [target, league.folder]) expect(() => league.backUp(folder)).toThrow('is not empty');
  expect(fs.readdirSync(target)).toEqual(['notes']);
  expect(() => leagueWith().backUp(freshFolder())).toThrow('There is no league');
});

test('a full disk leaves no part of a backup, and a kill leaves none that opens', () => {
  const [league, target, killed] = [leagueWith(win('Ann', 'Bob')), freshFolder(), []];
  const fill = (name, [, to]) => {
    if (name !== 'renameSync' || !to.endsWith('league.db')) return;
    killed.push(copyOf(target));
    throw diskError('ENOSPC');
  };
  expect(() => atEachWrite(fill, () => league.backUp(target))).toThrow('the disk is full');
  expect(fs.readdirSync(target)).toEqual([]);
  expect(() => openLeague(killed[0])).toThrow('league.db is missing');
});

describe('salvaging', () => {
  const games = randomGames(60, ['Ann', 'Bob', 'Cat']);

  /** Spoils the page that has this text in it, or else cuts the file short there. */
  async function salvaged(text, {cutShort = false} = {}) {
    const [league, home, target] = [leagueWith(), freshFolder(), freshFolder()];
    await importInto(league, games);
    league.backUp(home);
    const bytes = fs.readFileSync(join(home, 'league.db'));
    const page = Math.floor(bytes.indexOf(text) / 4096) * 4096;
    const damaged = cutShort ? bytes.subarray(0, page) : bytes.fill('x', page, page + 4096);
    fs.writeFileSync(join(home, 'league.db'), damaged);
    expect(() => openLeague(home).backUp(freshFolder())).toThrow('--salvage');
    const lost = salvage(home, target);
    expect(fs.readFileSync(join(home, 'league.db')).equals(damaged)).toBe(true);
    return {lost, league, saved: openLeague(target)};
  }

  test.each([false, true])('keeps the games outside a damaged part (cut short: %s)', async (cutShort) => {
    const {lost, saved} = await salvaged(`${games[30].id}${games[30].game}`, {cutShort});
    expect([lost.includes('games'), saved.games.find(games[30].id), saved.games.find(games[0].id)]).toEqual([
      true,
      undefined,
      games[0],
    ]);
    expect(saved.games.find(games[59].id)).toEqual(cutShort ? undefined : games[59]);
    expect(saved.standings.table().reduce((total, {played}) => total + played, 0)).toBe(2 * saved.games.count());
  });

  test('keeps every game of players whose names are lost', async () => {
    const {lost, league, saved} = await salvaged('Annann');
    const points = (each) => each.standings.table().map((row) => row.points);
    expect([lost, points(saved)]).toEqual([['players'], points(league)]);
  });

  test('says so if nothing can be read', async () => {
    await expect(salvaged('SQLite format')).rejects.toThrow('its start is damaged');
  });
});
