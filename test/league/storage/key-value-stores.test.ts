import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import Conf from 'conf';
import {expect, test} from 'vitest';
import {openLeague} from '../../../source/league/open.ts';
import {leagueWith, win} from '../games.ts';

const numbers = (league) =>
  league.keyValueStore('settings', (stored) => (typeof stored === 'number' ? stored : undefined));

test('two windows share a shelf, and neither undoes what the other put there', () => {
  const league = leagueWith();
  const [one, other] = [numbers(league), numbers(openLeague(league.folder))];
  one.put('a.b', 1);
  other.put('__proto__', 2);
  one.put('c', 3);
  other.remove('a.b');
  expect([one.all(), other.get('__proto__')]).toEqual([[2, 3], 2]);
});

test('an item that fails its check reads as missing', () => {
  const keyValueStore = numbers(leagueWith());
  keyValueStore.put('key', 'text');
  expect([keyValueStore.get('key'), keyValueStore.all()]).toEqual([undefined, []]);
});

test('settings and standings are both conf stores', () => {
  const league = leagueWith(win('Ann', 'Bob'));
  numbers(league).put('local', 7);
  expect(new Conf({cwd: join(league.folder, 'stores'), configName: 'settings'}).get('items')).toEqual([['local', 7]]);
  expect(new Conf({cwd: league.folder}).get('players')[0]).toMatchObject({
    name: 'Ann',
    standings: {connect4: {won: 1}},
  });
});

test('a damaged shelf is copied and reset, and the player is told', () => {
  const league = leagueWith();
  numbers(league).put('key', 1);
  const path = join(league.folder, 'stores', 'settings.json');
  writeFileSync(path, '{"format":1,"ite');
  expect(numbers(league).all()).toEqual([]);
  expect(league.takeNotices()).toEqual([expect.stringContaining('kept as settings.json.damaged-1')]);
  expect(readFileSync(`${path}.damaged-1`, 'utf8')).toBe('{"format":1,"ite');
});
