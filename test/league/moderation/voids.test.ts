import {expect, test} from 'vitest';
import {person} from '../../../source/core/players/players.ts';
import {seededRandom} from '../../../source/core/random.ts';
import {Tournaments} from '../../../source/tournament/tournaments.ts';
import {honour, importInto, leagueWith, randomGames, rebuilt, resultsOf, win} from '../games.ts';

const NAMES = ['Ann', 'Bob', 'Cat'];
const countedIn = (league) => ({...resultsOf(league), history: undefined});

test('void games count for nothing, as if never played, until they are restored', async () => {
  const games = randomGames(30, NAMES);
  const [league, without] = [leagueWith(), leagueWith()];
  await importInto(league, games);
  const whole = resultsOf(league);
  const ids = [...new Set([games[3].id, ...league.standings.records().map(({gameId}) => gameId)])];
  await importInto(
    without,
    games.filter(({id}) => !ids.includes(id)),
  );

  expect(league.moderation.setVoid(ids, true).value).toEqual(ids);
  expect(countedIn(league)).toEqual(countedIn(without));
  expect(resultsOf(rebuilt(league))).toEqual(resultsOf(league));
  expect(league.games.find(ids[0])).toEqual({...games[3], void: true});
  league.moderation.setVoid(ids, false);
  expect(resultsOf(league)).toEqual(whole);
});

test('one unknown id among many changes nothing', () => {
  const game = win('Ann', 'Bob');
  const league = leagueWith(game);
  expect(league.moderation.setVoid([game.id, 'nope'], true).reason).toMatch('There is no game "nope"');
  expect(league.games.find(game.id)).toEqual(game);
});

test('a void travels with an export, even to a league that has the game, and can be undone there', async () => {
  const games = [win('Ann', 'Bob'), win('Bob', 'Cat')];
  const [league, empty, holding] = [leagueWith(...games), leagueWith(), leagueWith(...games)];
  league.moderation.setVoid([games[0].id], true);
  for (const other of [empty, holding]) {
    await importInto(other, [...league.games.history()]);
    expect(resultsOf(other)).toEqual(resultsOf(league));
    other.moderation.setVoid([games[0].id], false);
    expect(resultsOf(other)).toEqual(resultsOf(leagueWith(...games)));
  }
});

/** Plays a tournament to its end, in which whoever is earlier in the alphabet wins. Gives each game's id by its players. */
function played(league, format, names) {
  const tournaments = new Tournaments(league, 'local');
  const {id} = tournaments.open({game: 'connect4', chosen: {}, format}, names.map(person));
  tournaments.start(id);
  const ids = {};
  const next = () => tournaments.nextGame(id, seededRandom(1));
  for (let referee = next(); referee; referee = next()) {
    ids[referee.names.toSorted().join(' ')] = referee.saved.id;
    referee.concede(referee.names[0] < referee.names[1] ? 1 : 0, 'resigned');
  }
  return ids;
}

test.each([
  ['knockout', ['Ann Bob'], []],
  ['knockout', ['Bob Cat'], ['Ann']],
  ['round robin', ['Ann Bob'], []],
  ['round robin', ['Bob Cat'], ['Ann']],
  ['round robin', ['Ann Dan', 'Bob Dan', 'Cat Dan'], ['Ann']],
])('in a %s, voiding %j leaves %j with the honour', (format, pairs, winners) => {
  const league = leagueWith();
  const games = played(league, format, [...NAMES, 'Dan']);
  const ids = pairs.map((pair) => games[pair]);
  expect(league.moderation.setVoid(ids, true).value).toEqual(ids);
  expect(league.honours.all().map(({winner}) => winner)).toEqual(winners);
  league.moderation.setVoid(ids, false);
  expect(league.honours.all().map(({winner}) => winner)).toEqual(['Ann']);
});

test('an honour from version 1.0 goes with the game that ended its tournament', () => {
  const final = win('Ann', 'Bob');
  const league = leagueWith(final);
  league.honours.award(honour('Ann', {wonAt: final.endedAt}));
  league.moderation.setVoid([final.id], true);
  expect(league.honours.all()).toEqual([]);
});

test("a past season's honour passes to whoever now tops it", () => {
  const league = leagueWith(win('Ann', 'Bob'), win('Ann', 'Cat'), win('Bob', 'Cat'));
  league.startSeason('Spring');
  league.moderation.setVoid(league.moderation.gamesOf('ann').value, true);
  expect(league.honours.all().map(({winner}) => winner)).toEqual(['Bob', 'Bob']);
});
