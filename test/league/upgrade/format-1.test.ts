import {cpSync, rmSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {expect, test} from 'vitest';
import {person} from '../../../source/core/players/players.ts';
import {openLeague} from '../../../source/league/open.ts';
import {readSettings} from '../../../source/ui/settings.ts';
import {freshFolder} from '../../support/folders.ts';
import {win} from '../games.ts';
import {FINGERPRINT} from '../keys.ts';

// People keep folders like this one for years. If this test fails, mend the code: the fixture never changes.
const FIXTURE = fileURLToPath(new URL('../../fixtures/format-1', import.meta.url));

test.each([
  ['as it was saved', []],
  ['from its log alone', ['config.json', 'games.index']],
])('a data folder of format 1 opens whole %s', (_, removed) => {
  const folder = freshFolder();
  cpSync(FIXTURE, folder, {recursive: true});
  for (const name of removed) rmSync(join(folder, name));
  const league = openLeague(folder);

  expect(league.standings.table().map(({name, points, form}) => [name, points, form])).toEqual([
    ['小明', 6, 'WW'],
    ['Annie', 4, 'WDL'],
    ['Bob', 4, 'LDWL'],
    ['Computer (hard)', 0, 'L'],
  ]);
  // His one game was a win against the computer, whose rating is fixed.
  expect(league.standings.ratingOf('Bob', 'adding').rating).toBeGreaterThan(2000);
  expect(Array.from(league.games.history(), ({game, winner, ending, rated}) => [game, winner, ending, rated])).toEqual([
    ['connect4', 'Visitor', 'played', false],
    ['connect4', '小明', 'resigned', true],
    ['cricket', '小明', 'played', true],
    ['adding', 'Bob', 'played', true],
    ['connect4', null, 'played', true],
    ['connect4', 'Annie', 'played', true],
  ]);
  expect(league.standings.profile('小明', 'cricket').career).toContainEqual(['Matches won', '2 of 3']);
  expect(league.nameForKey(FINGERPRINT)).toBe('小明');
  expect(league.players.recentNames()).toEqual(['Annie', 'Bob']);
  expect(league.honours.all()).toMatchObject([{title: 'Winter Cup', winner: '小明'}]);
  expect(league.savedGames.all().map(({game, turns}) => [game, turns.length])).toEqual([
    ['cricket', 3],
    ['connect4', 2],
  ]);
  expect(league.keyValueStore('settings', readSettings).get('local')).toMatchObject({
    theme: 'high contrast',
    bell: true,
  });
  expect(league.playerStore('player-settings', readSettings).get(person('小明')).ascii).toBe(true);
  expect(league.record(win('Annie', 'Bob', {id: 'k3x9q2vd'})).alreadyHeld).toBe(true);
  expect(league.takeNotices()).toEqual([expect.stringContaining('has been upgraded')]);
});
