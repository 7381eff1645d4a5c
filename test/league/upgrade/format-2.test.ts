import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {person} from '../../../source/core/players/players.ts';
import {openLeague} from '../../../source/league/open.ts';
import {tournamentLines} from '../../../source/reports/tournament.ts';
import {localPlayerData, remotePlayerData} from '../../../source/session/player-data.ts';
import {Tournaments} from '../../../source/tournament/tournaments.ts';
import {copyOf} from '../../support/disk.ts';
import {openLobby} from '../../support/session.tsx';
import {rebuilt} from '../games.ts';

// The last release of format 2 wrote this folder, and printed.json is what it read from it. Neither ever changes.
const FIXTURE = 'test/fixtures/format-2-whole';
const printed = JSON.parse(readFileSync(`${FIXTURE}/printed.json`, 'utf8'));
const upgraded = () => openLeague(copyOf(`${FIXTURE}/home`));

test.each([
  ['', upgraded],
  [', and so does its backup', () => rebuilt(upgraded())],
])('a folder of format 2 gives what its own release gave%s', (_, open) => {
  const league = open();
  const near = ({rating, deviation, provisional}) => ({
    rating: expect.closeTo(rating, 2),
    deviation: expect.closeTo(deviation, 1),
    provisional,
  });
  expect({
    history: [...league.games.history()],
    members: league.players.members(),
    seasons: league.standings.seasons().map(({name}) => name),
    honours: league.honours.all(),
    records: league.standings.records(),
    recentNames: league.players.recentNames(),
    savedGames: league.savedGames.all(),
    overall: league.standings.table(),
    beforeSpring: league.standings.table('connect4', {season: league.standings.seasons()[0]}),
    career: league.standings.profile('Dee', 'cricket').career,
  }).toEqual({...printed, beforeSpring: printed.beforeSpring.map((row) => ({...row, rating: near(row.rating)}))});
});

test('its keys and bans let in and shut out the same people', () => {
  const league = upgraded();
  const fateOf = (key) => league.moderation.banOn(`SHA256:${key}`) ?? league.nameForKey(`SHA256:${key}`);
  expect(['dee', 'dee-lost', 'pip', 'rex', 'mal', 'zed'].map(fateOf)).toMatchObject([
    ...['Dee', undefined, 'Pip', 'Rex (bot)'],
    ...[{reason: 'Until Monday'}, {isBanned: true}],
  ]);
  expect(league.moderation.excluded()).toEqual([{name: 'Former player 1', isErased: true}, {name: 'Mal'}]);
  expect(['Anne', 'Bobby', 'Guest 1234'].map(league.players.knownName)).toEqual([undefined, undefined, undefined]);
  expect(league.takeNotices()).toEqual([expect.stringContaining('has been upgraded')]);
});

test('its settings, progress, teams, offers, slow games and tournaments carry on', () => {
  const league = upgraded();
  for (const data of [localPlayerData(league), remotePlayerData(league, person('Dee'))]) {
    const kept = [data.settings.get().bell, data.puzzles.get().streak, data.lessons.get(), data.lastChoices.get()];
    expect(kept).toMatchObject([true, 3, ['four'], {connect4: {size: '7x6'}}]);
  }
  expect(league.playerStore('cricket-side', (stored) => stored).get(person('Dee'))).toContain('Owls');
  expect(tournamentLines(new Tournaments(league, 'local').finished[0]).join()).toMatch(/Annie beat Bob/);
  const {lobby} = openLobby({}, league);
  expect(league.keyValueStore('slow-offers', (stored) => stored).all()).toHaveLength(1);
  expect(lobby.slow.rooms).toHaveLength(2);
  expect(lobby.director.tournaments.all).toMatchObject([{title: 'Spring Swiss'}]);
});
