import {describe, expect, test} from 'vitest';
import {person} from '../../../source/core/players/players.ts';
import {openLeague} from '../../../source/league/open.ts';
import {honour, importInto, leagueWith, randomGames, rebuilt, resultsOf, waiting, win} from '../games.ts';

const asIs = (stored) => stored;

describe('names', () => {
  test('spaces, case and normal form make no difference, and a name is shown as first typed', () => {
    const league = leagueWith(win('Zoë', 'Bob'));
    expect(league.record(win(' ZOE\u0308 ', 'bob')).game).toMatchObject({players: ['Zoë', 'Bob'], winner: 'Zoë'});
    expect(league.standings.table()).toMatchObject([{name: 'Zoë', won: 2}, {name: 'Bob'}]);
  });

  test.each(['__proto__', 'a.b', 'constructor', '小明', '__internal__', 'rename'])(
    '%s is an ordinary player',
    (name) => {
      const league = leagueWith(win(name, 'Bob'));
      league.playerStore('player-settings', asIs).put(person(name), {bell: true});
      for (const reopened of [openLeague(league.folder), rebuilt(league)]) {
        expect(reopened.standings.table('connect4')[0]).toMatchObject({name, points: 3});
        expect(reopened.playerStore('player-settings', asIs).get(person(name))).toEqual({bell: true});
      }
    },
  );

  test('the people who have played here are offered, the latest first, without the computer', () => {
    const league = leagueWith();
    league.players.rememberNames(['Ann', 'Bob']);
    league.players.rememberNames(['bob', 'Computer (hard)']);
    expect(league.players.recentNames()).toEqual(['Bob', 'Ann']);
  });

  test("a guest's name stays free", () => {
    const league = leagueWith(win('visitor', 'Ann', {rated: false}));
    expect(league.players.knownName('visitor')).toBeUndefined();
    expect(league.claimName('Visitor', 'SHA256:one')).toEqual({ok: true, value: 'Visitor'});
  });
});

describe('SSH keys', () => {
  test('a new key takes a free name, and nobody else can then take it', () => {
    const league = leagueWith(win('Played', 'Bob'));
    league.players.rememberNames(['Local']);
    expect(league.claimName('Ann', 'SHA256:one').ok).toBe(true);
    for (const name of ['ANN', 'local', 'played']) expect(league.claimName(name, 'SHA256:two').reason).toMatch(/taken/);
    expect(league.claimName('Computer (hard)', 'SHA256:two').reason).toMatch(/kept for the computer/);
    expect(league.claimName('Other', 'SHA256:one').reason).toBe('This key already plays as Ann.');
  });

  test('linking moves a key to someone who exists, and never to the computer', () => {
    const league = leagueWith(win('Ann', 'Computer (easy)'));
    league.claimName('ann2', 'SHA256:one');
    expect(league.linkKey('Nobody', 'SHA256:one').ok).toBe(false);
    expect(league.linkKey('Computer (easy)', 'SHA256:one').ok).toBe(false);
    expect(league.linkKey('ann', 'SHA256:one')).toEqual({ok: true, value: 'Ann'});
    expect(league.players.members().map(({name, keys}) => [name, keys])).toEqual([
      ['Ann', ['SHA256:one']],
      ['ann2', []],
    ]);
  });
});

test('an honour is awarded once', () => {
  const league = leagueWith();
  const cup = honour('Ann');
  league.honours.award(cup);
  league.honours.award({...cup, winner: 'Bob'});
  expect(league.honours.all()).toEqual([cup]);
});

describe('renaming', () => {
  test.each([
    ['a free name', 'Anna', 1],
    ['a name in use', 'Cat', 2],
  ])('to %s carries everything along, and survives a rebuild', (_, name, wins) => {
    const league = leagueWith(win('Ann', 'Bob'), win('Cat', 'Bob'));
    league.players.rememberNames(['Ann']);
    league.linkKey('Ann', 'SHA256:one');
    league.honours.award(honour('Ann'));
    league.savedGames.save(waiting('Ann', 'Bob'));
    league.playerStore('player-settings', asIs).put(person('Ann'), {bell: true});
    expect(league.rename('ann', name)).toEqual({ok: true, value: name});

    for (const reopened of [league, openLeague(league.folder), rebuilt(league)]) {
      expect(reopened.standings.table()[0]).toMatchObject({name, won: wins});
      expect([...reopened.games.history()].at(-1)).toMatchObject({players: [name, 'Bob'], winner: name});
      expect(reopened.nameForKey('SHA256:one')).toBe(name);
      expect(reopened.honours.all()[0].winner).toBe(name);
      expect(reopened.standings.records()[0].holder).toBe(name);
      expect(reopened.players.recentNames()).toEqual([name]);
      expect(reopened.savedGames.all()[0].players[0].name).toBe(name);
      expect(reopened.playerStore('player-settings', asIs).get(person(name))).toEqual({bell: true});
      expect(reopened.players.knownName('Ann')).toBeUndefined();
    }
  });

  test('can change just the spelling', () => {
    const league = leagueWith(win('ann', 'Bob'));
    league.rename('ann', 'Ann');
    expect([league.players.knownName('ANN'), rebuilt(league).players.knownName('ANN')]).toEqual(['Ann', 'Ann']);
  });

  test('frees the old name for someone new', () => {
    const league = leagueWith(win('Ann', 'Bob'));
    league.savedGames.save(waiting('Ann', 'Bob'));
    league.rename('Ann', 'Anna');
    league.players.rememberNames(['Ann']);
    league.record(win('Bob', 'Ann'));
    expect(rebuilt(league).standings.table()).toMatchObject([
      {name: 'Anna', played: 1},
      {name: 'Bob'},
      {name: 'Ann', played: 1},
    ]);
    expect(league.savedGames.all()[0].players[0].name).toBe('Anna');
  });

  test('a game under way in another window counts for the new name', () => {
    const league = leagueWith(win('Ann', 'Bob'));
    const players = league.directory.lookUpPair([person('Ann'), person('Bob')]);
    openLeague(league.folder).rename('Ann', 'Anna');
    league.savedGames.save(waiting('Ann', 'Bob', {players}));
    league.record(win('Ann', 'Bob'), players);
    expect(league.standings.table()).toMatchObject([{name: 'Anna', won: 2}, {name: 'Bob'}]);
    expect(league.savedGames.all()[0].players[0].name).toBe('Anna');
  });

  test('games between two merged players become practice, and can still be exported', async () => {
    const league = leagueWith(win('Ann', 'Annie'), win('Annie', 'Bob'));
    league.savedGames.save(waiting('Annie', 'Ann'));
    league.rename('Annie', 'Ann');
    expect(league.standings.table()).toMatchObject([{name: 'Ann', played: 1}, {name: 'Bob'}]);
    expect([...league.games.history()].at(-1)).toMatchObject({players: ['Ann', 'Annie'], winner: 'Ann', rated: false});
    expect(league.savedGames.all()[0].assisted).toBe(true);
    const copy = leagueWith();
    await importInto(copy, [...league.games.history()]);
    expect(copy.standings.table('connect4')).toEqual(league.standings.table('connect4'));
  });

  test('a merge gives the league that one name from the start would have given', async () => {
    const games = [...randomGames(20, ['Old', 'Bob', 'Cat'], 1), ...randomGames(20, ['New', 'Bob', 'Cat'], 2)];
    const [merged, always] = [leagueWith(), leagueWith()];
    await importInto(merged, games);
    merged.rename('Old', 'new');
    await importInto(always, JSON.parse(JSON.stringify(games).replaceAll('"Old"', '"New"')));
    expect(resultsOf(merged)).toEqual(resultsOf(always));
  });

  test.each([
    ['Nobody', 'Anna', 'There is no player called "Nobody".'],
    ['Ann', 'Ann', 'Ann has that name already.'],
    ['Ann', 'computer', '"computer" is kept for the computer.'],
    ['Computer (easy)', 'Hal', '"Computer (easy)" is the computer, not a person.'],
  ])('%s to %s is refused', (from, to, reason) => {
    expect(leagueWith(win('Ann', 'Computer (easy)')).rename(from, to)).toEqual({ok: false, reason});
  });
});
