import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {openLeague} from '../../../source/league/open.ts';
import {importInto, leagueWith, win} from '../games.ts';

test('a name that is new both to an import and to a game that ends meanwhile is one player', async () => {
  const league = leagueWith();
  async function* batches() {
    yield [win('Ann', 'Bob')];
    openLeague(league.folder).record(win('Ann', 'Cat'));
  }
  await league.importGames(batches());
  expect(league.members().map(({name, played}) => `${name} ${played}`)).toEqual(['Ann 2', 'Bob 1', 'Cat 1']);
});

test('a player whose line is damaged keeps their games, and can be named again', () => {
  const {folder} = leagueWith(win('Ann', 'Bob'));
  const path = join(folder, 'games.jsonl');
  writeFileSync(path, readFileSync(path, 'utf8').replace('"Ann"', '#'));
  const league = openLeague(folder);
  expect(league.rename(league.table()[0].name, 'Ann').ok).toBe(true);
  expect(league.table()[0]).toMatchObject({name: 'Ann', won: 1});
});

test('a game between two merged players can still be exported once one takes the name of the other', async () => {
  const league = leagueWith(win('Ann', 'Annie'));
  league.rename('Annie', 'Ann');
  league.rename('Ann', 'Annie');
  expect(await importInto(leagueWith(), [...league.history()])).toMatchObject({added: 1});
});
