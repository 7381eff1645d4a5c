import fs from 'node:fs';
import {join} from 'node:path';
import Conf from 'conf';
import {describe, expect, test} from 'vitest';
import {runSql} from '../../../bench/faults/checks.ts';
import {openLeague} from '../../../source/league/open.ts';
import {reviseGames} from '../../../source/league/standings/tally.ts';
import {Database} from '../../../source/league/storage/database.ts';
import {hostKeyIn} from '../../../source/server/ssh/keys.ts';
import {freshFolder} from '../../support/folders.ts';
import {holdLock} from '../../support/lock.ts';
import {honour, leagueWith, minute, rebuilt, resultsOf, waiting, win} from '../games.ts';

const winners = (league) => Array.from(league.games.history(), ({winner}) => winner).reverse();
const numbers = (league, name = 'settings') =>
  league.keyValueStore(name, (stored) => (typeof stored === 'number' ? stored : undefined));

test.each(['settings', 'puzzles'])('two windows share the store of %s, and neither undoes the other', (name) => {
  const league = leagueWith();
  const [one, other] = [numbers(league, name), numbers(openLeague(league.folder), name)];
  one.put('a.b', 1);
  other.put('__proto__', 2);
  one.put('c', 3);
  one.put('fails its check', 'text');
  other.remove('a.b');
  expect([one.all(), other.get('__proto__'), one.get('fails its check')]).toEqual([[2, 3], 2, undefined]);
});

test('conf holds the settings and the standings', async () => {
  const league = leagueWith(win('Ann', 'Bob'));
  numbers(league).put('local', 7);
  await league.close();
  expect(new Conf({cwd: league.folder, configName: 'player-settings'}).get('items')).toEqual([['local', 7]]);
  expect(new Conf({cwd: league.folder}).get('standings')).toContainEqual(
    expect.objectContaining({name: 'Ann', game: 'connect4', won: 1}),
  );
  runSql(league.folder, 'DELETE FROM standings');
  expect(openLeague(league.folder).standings.table()[0]).toMatchObject({name: 'Ann', won: 1});
});

test('a write that need not wait is done before the call returns, and is whole or not at all', () => {
  const [league, results] = [leagueWith(), []];
  const spoilt = () => [league.record(win('Cat', 'Bob')), league.record(win('Cat', 'Cat'))];
  for (const change of [() => league.record(win('Ann', 'Bob')), spoilt])
    league.write(change, ({ok}) => results.push(ok));
  expect([results, winners(league), league.players.knownName('Cat')]).toEqual([[true, false], ['Ann'], undefined]);
});

test('while another process is writing, writes wait in order and reads go on', async () => {
  const league = leagueWith(win('Ann', 'Bob'));
  const release = holdLock(league.folder);
  const [order, game] = [[], waiting('Gus', 'Hal')];
  const changes = {
    result: () => league.record(win('Cat', 'Bob')),
    refused: () => league.record(win('Cat', 'Cat')),
    name: () => league.claimName('Dan', 'SHA256:one'),
    honour: () => league.honours.award(honour('Cat')),
  };
  for (const [name, change] of Object.entries(changes)) void league.write(change, ({ok}) => order.push([name, ok]));
  league.players.rememberNames(['Eve']);
  league.savedGames.save(game);
  for (const value of [1, 2]) numbers(league).put('local', value);
  const elsewhere = openLeague(league.folder);
  const seenBy = (each) => [winners(each), each.standings.table().length, numbers(each).all(), each.savedGames.all()];
  expect([order, seenBy(league), seenBy(elsewhere)]).toEqual([[], [['Ann'], 2, [2], [game]], [['Ann'], 2, [], []]]);

  release();
  void league.write(() => order.push(['latecomer', true]));
  await league.close();
  expect(order.join(' ')).toBe('result,true refused,false name,true honour,true latecomer,true');
  expect([seenBy(elsewhere), elsewhere.players.recentNames()]).toEqual([[['Ann', 'Cat'], 3, [2], [game]], ['Eve']]);
});

test('a change that fails after waiting is reported, and a server logs any write that fails', async () => {
  const league = leagueWith(win('Ann', 'Bob'));
  const release = holdLock(league.folder);
  numbers(league).put('local', 1);
  fs.mkdirSync(join(league.folder, 'player-settings.json'));
  release();
  await league.close();
  expect(league.takeNotices()).toEqual([expect.stringMatching(/^A change was not saved. .* folder where a file/)]);

  const logged = [];
  league.logTroubleTo((line) => logged.push(line));
  runSql(league.folder, "CREATE TRIGGER fail BEFORE INSERT ON items BEGIN SELECT raise(ABORT, 'no room'); END");
  expect(() => league.savedGames.save(waiting('Ann', 'Bob'))).toThrow('no room');
  expect(logged).toEqual([expect.stringMatching(/^Cannot write to .*league\.db: no room/)]);
});

test.each([
  ['a result', (league) => league.record(win('Cat', 'Ann'))],
  ['a result that is dated earlier', (league) => league.record(win('Cat', 'Ann', {endedAt: minute(-99)}))],
  ['a void', (league) => league.moderation.setVoid([[...league.games.history()][0].id], true)],
  [
    'a new season',
    (league) => league.startSeason('Spring') && league.record(win('Cat', 'Ann', {endedAt: minute(1e6)})),
  ],
])('%s that comes while every game is being rated again is counted', (_, meanwhile) => {
  const league = leagueWith(win('Ann', 'Bob'), win('Bob', 'Cat'));
  const db = new Database(league.folder);
  const transact = db.transact.bind(db);
  db.transact = (change) => meanwhile(league) && transact(change);
  reviseGames(db, () => {});
  expect(resultsOf(league)).toEqual(resultsOf(rebuilt(league)));
});

describe.skipIf(process.platform === 'win32')('a symbolic link', () => {
  test.each(['league.db', 'config.json', 'player-settings.json'])(
    'at %s is followed and left in place',
    async (name) => {
      const [home, elsewhere] = [freshFolder(), freshFolder()];
      const league = leagueWith(win('Ann', 'Bob'));
      numbers(league).put('local', 1);
      league.backUp(home);
      fs.renameSync(join(home, name), join(elsewhere, 'kept'));
      fs.symlinkSync(join(elsewhere, 'kept'), join(home, name));
      const [linked, before] = [openLeague(home), fs.readFileSync(join(elsewhere, 'kept'))];
      linked.record(win('Cat', 'Bob'));
      numbers(linked).put('local', 2);
      await linked.close();
      expect(fs.lstatSync(join(home, name)).isSymbolicLink()).toBe(true);
      expect(fs.readFileSync(join(elsewhere, 'kept')).equals(before)).toBe(false);
      expect([home, elsewhere].flatMap((folder) => fs.readdirSync(folder)).join()).not.toMatch('draft');
    },
  );

  test('to a host key that is not made yet is followed', () => {
    const [home, elsewhere] = [freshFolder(), freshFolder()];
    fs.symlinkSync(join(elsewhere, 'key'), join(home, 'host_key'));
    hostKeyIn(home);
    expect(fs.readdirSync(elsewhere)).toEqual(['key']);
  });
});

test.runIf(process.geteuid?.() === 0).each([undefined, 'test/fixtures/format-2'])(
  "what root writes in a service's folder is the service's (%s)",
  async (fixture) => {
    const home = freshFolder();
    const everything = () => ['', ...fs.readdirSync(home, {recursive: true})].map((name) => join(home, name));
    if (fixture) fs.cpSync(fixture, home, {recursive: true});
    for (const path of everything()) fs.chownSync(path, 4321, 4321);
    const league = openLeague(home);
    league.record(win('Ann', 'Bob'));
    league.savedGames.save(waiting('Ann', 'Bob'));
    numbers(league).put('local', 1);
    hostKeyIn(home);
    await league.close();
    expect(everything().filter((path) => fs.statSync(path).uid !== 4321)).toEqual([]);
  },
);
