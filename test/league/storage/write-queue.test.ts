import {appendFileSync, mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {openLeague} from '../../../source/league/open.ts';
import {rebuildInChildProcess} from '../../../source/server/rebuild.ts';
import {holdLock} from '../../support/lock.ts';
import {honour, leagueWith, win} from '../games.ts';

const winners = (league) => Array.from(league.history(), ({winner}) => winner).reverse();
const settingsOf = (league) => league.keyValueStore('settings', (stored) => stored);

test('a write that need not wait is done before the call returns', () => {
  const league = leagueWith();
  const results = [];
  void league.write(
    () => league.record(win('Ann', 'Bob')),
    (result) => results.push(result),
  );
  expect(results).toMatchObject([{ok: true, value: {alreadyHeld: false}}]);
});

test('while another process holds the lock, writes wait in order and reads go on', async () => {
  const league = leagueWith(win('Ann', 'Bob'));
  const release = await holdLock(league.folder);
  const order = [];
  const changes = {
    result: () => league.record(win('Cat', 'Bob')),
    refused: () => league.record(win('Cat', 'Cat')),
    name: () => league.claimName('Dan', 'SHA256:one'),
    honour: () => league.award(honour('Cat')),
  };
  for (const [name, change] of Object.entries(changes)) void league.write(change, ({ok}) => order.push([name, ok]));
  league.rememberNames(['Eve']);
  settingsOf(league).put('local', 'first');
  settingsOf(league).put('local', 'second');
  const elsewhere = openLeague(league.folder);
  expect([order, winners(league), settingsOf(league).all(), settingsOf(elsewhere).all()]).toEqual([
    [],
    ['Ann'],
    ['second'],
    [],
  ]);

  await release();
  void league.write(() => order.push(['latecomer', true]));
  await league.finishWrites();
  expect(order.join(' ')).toBe('result,true refused,false name,true honour,true latecomer,true');
  expect([winners(elsewhere), elsewhere.recentNames(), settingsOf(elsewhere).all()]).toEqual([
    ['Ann', 'Cat'],
    ['Eve'],
    ['second'],
  ]);
});

test('a setting that fails after waiting is dropped, with a notice', async () => {
  const league = leagueWith(win('Ann', 'Bob'));
  const release = await holdLock(league.folder);
  settingsOf(league).put('local', 1);
  mkdirSync(join(league.folder, 'stores', 'settings.json'), {recursive: true});
  await release();
  await league.finishWrites();
  expect(league.takeNotices()).toEqual([expect.stringMatching(/^A change was not saved. .* folder where a file/)]);
});

describe('a server', () => {
  function serving(rebuild = rebuildInChildProcess) {
    const league = leagueWith(win('Ann', 'Bob'), win('Cat', 'Bob'));
    const rebuilds = [];
    league.neverBlock((folder) => {
      rebuilds.push(folder);
      return rebuild(folder);
    });
    return {league, rebuilds};
  }

  /** What a merge leaves while it is under way, or if it is killed: the log has it, and the standings do not. */
  function mergeInLogOnly({folder}) {
    const kept = ['config.json', 'games.index'].map((name) => [join(folder, name), readFileSync(join(folder, name))]);
    openLeague(folder).rename('Cat', 'Ann');
    for (const [path, bytes] of kept) writeFileSync(path, bytes);
  }

  test('refuses a write that would have stopped its thread', async () => {
    const {league} = serving();
    await holdLock(league.folder);
    expect(() => league.record(win('Ann', 'Bob'))).toThrow('Another tuckshop is still busy');
  });

  test('takes up the standings that another process saved, with no rebuild', () => {
    const {league, rebuilds} = serving();
    openLeague(league.folder).rename('Cat', 'Ann');
    expect([winners(league), rebuilds]).toEqual([['Ann', 'Ann'], []]);
  });

  test('shows the league as it was during a merge, even with the index half written', async () => {
    const {league, rebuilds} = serving();
    mergeInLogOnly(league);
    writeFileSync(join(league.folder, 'games.index'), '');
    await holdLock(league.folder);
    expect([winners(league), league.table().length, rebuilds]).toEqual([['Ann', 'Cat'], 3, []]);
  });

  test('sees what one process has finished storing while the next is still writing', async () => {
    const {league} = serving();
    openLeague(league.folder).claimName('Dan', 'SHA256:one');
    mergeInLogOnly(league);
    await holdLock(league.folder);
    expect(league.nameForKey('SHA256:one')).toBe('Dan');
  });

  test('leaves the rebuild after a killed merge to another process, and stores results after it', async () => {
    const {league, rebuilds} = serving();
    mergeInLogOnly(league);
    const stored = league.write(() => league.record(win('Dan', 'Bob')));
    expect(winners(league)).toEqual(['Ann', 'Cat']);
    expect(await stored).toMatchObject({ok: true});
    expect([winners(league), rebuilds.length]).toEqual([['Ann', 'Ann', 'Dan'], 1]);
  });

  test("passes on that process's notices", async () => {
    const {league} = serving();
    appendFileSync(join(league.folder, 'games.jsonl'), 'rubbish\n');
    await league.write(() => {});
    expect(league.takeNotices()).toEqual([expect.stringMatching(/^Line \d+ of .* is damaged/)]);
  });

  test('does the rebuild itself if no other process can', async () => {
    const {league, rebuilds} = serving(() => Promise.reject(new Error('No more processes.')));
    mergeInLogOnly(league);
    await league.write(() => league.record(win('Dan', 'Bob')));
    expect([winners(league), rebuilds.length]).toEqual([['Ann', 'Ann', 'Dan'], 1]);
  });
});
