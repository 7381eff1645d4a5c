import {expect, test} from 'vitest';
import {openLeague} from '../../../source/league/open.ts';
import {importInto, leagueWith, win} from '../games.ts';

test('a name that is new both to an import and to a game that ends meanwhile is one player', async () => {
  const league = leagueWith();
  function* games() {
    yield win('Ann', 'Bob');
    openLeague(league.folder).record(win('Ann', 'Cat'));
  }
  league.importGames(games());
  expect(league.players.members().map(({name, played}) => `${name} ${played}`)).toEqual(['Ann 2', 'Bob 1', 'Cat 1']);
});

test('a game between two merged players can still be exported once one takes the name of the other', async () => {
  const league = leagueWith(win('Ann', 'Annie'));
  league.rename('Annie', 'Ann');
  league.rename('Ann', 'Annie');
  expect(await importInto(leagueWith(), [...league.games.history()])).toMatchObject({added: 1});
});
