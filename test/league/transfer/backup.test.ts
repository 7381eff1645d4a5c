import fs from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {openLeague} from '../../../source/league/open.ts';
import {hostKeyIn} from '../../../source/server/identity/host-key.ts';
import {atEachWrite, copyOf, diskError} from '../../support/disk.ts';
import {freshFolder} from '../../support/folders.ts';
import {holdLock} from '../../support/lock.ts';
import {leagueWith, resultsOf, waiting, win} from '../games.ts';

const settingsOf = (league) => league.keyValueStore('settings', (stored) => stored);

test('a backup is a complete data folder, and is made while another process is writing', () => {
  const [league, target] = [leagueWith(win('Ann', 'Bob')), join(freshFolder(), 'new', 'friday')];
  league.saveGame(waiting('Ann', 'Bob'));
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
  const all = (each) => [resultsOf(each), each.savedGames(), settingsOf(each).all(), each.takeNotices()];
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
