import {cpSync} from 'node:fs';
import {expect, onTestFinished, test, vi} from 'vitest';
import {person} from '../../source/core/players/players.ts';
import {openLeague} from '../../source/league/open.ts';
import {describeProgress, tableOf} from '../../source/reports/tournament.ts';
import {storedTournaments} from '../../source/tournament/stored.ts';
import {freshFolder} from '../support/folders.ts';
import {openLobby} from '../support/session.tsx';

/** Written by release 74838fa: two finished tournaments with a leaver in each, and a Swiss in its first round. */
function oldLeague(fixture = 'format-2-tournaments') {
  const folder = freshFolder();
  cpSync(new URL(`../fixtures/${fixture}`, import.meta.url), folder, {recursive: true});
  return openLeague(folder);
}

const rowsOf = (tournament) =>
  tableOf(tournament).map(({name, points, buchholz = ''}) => `${name} ${points} ${buchholz}`.trim());

test('a tournament that an earlier release finished keeps its winner and its table, even when renamed', () => {
  const {lobby, league} = openLobby({}, oldLeague());
  const finished = () =>
    storedTournaments(league)
      .slice(1)
      .map((each) => [describeProgress(each), ...rowsOf(each)]);
  const asPrinted = [
    ['won by Cy on the tie-break', 'Cy 3', 'Bob 3', 'Ann 3'],
    ['won by Ann on the tie-break', 'Ann 6 15', 'Bob 6 9', 'Ed 6 9', 'Di 3 15', 'Cy 3 9'],
  ];
  expect(finished()).toEqual(asPrinted);
  for (const {id} of lobby.director.tournaments.finished) lobby.director.tournaments.rename(id, 'Old');
  expect(finished()).toEqual(asPrinted);
});

test('a Swiss that an earlier release left unfinished carries on from the middle of a game', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const {lobby, league} = openLobby({}, oldLeague());
  const now = () => storedTournaments(league).find(({title}) => title === 'Spring Swiss');
  expect(tableOf(now())).toContainEqual(expect.objectContaining({name: 'Ed', points: 3, left: true}));
  expect(lobby.rooms.map(({referee}) => [referee.names, referee.moves])).toEqual([
    [
      ['Di', 'Bob'],
      [4, 4],
    ],
  ]);
  for (const name of ['Ann', 'Bob', 'Cy', 'Di']) lobby.enter(person(name));
  for (const _ of [1, 2, 3]) {
    for (const {referee} of lobby.rooms) referee.concede(referee.names[1] === 'Ann' ? 0 : 1, 'resigned');
    vi.advanceTimersByTime(1000);
  }
  expect([now().games.length, league.honours.all()[0]]).toMatchObject([6, {title: 'Spring Swiss', winner: 'Ann'}]);
});

test('so does a round robin that release a1d6692 left unfinished', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const {lobby} = openLobby({}, oldLeague('release-1.0/home'));
  for (const name of ['Dee-Dee', 'Eli', '小明']) lobby.enter(person(name));
  for (const loser of ['Dee-Dee', 'Eli']) {
    lobby.rooms[0].concede(person(loser), 'resigned');
    vi.advanceTimersByTime(1000);
  }
  expect(lobby.director.tournaments.all.flatMap(rowsOf)).toEqual(['小明 6', 'Dee-Dee 3', 'Eli 0']);
});
