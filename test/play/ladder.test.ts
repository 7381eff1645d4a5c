import {expect, test} from 'vitest';
import {range} from '../../source/core/lists.ts';
import {LEVELS} from '../../source/core/players/players.ts';
import {seededRandom} from '../../source/core/random.ts';
import {connect4} from '../../source/games/connect4/game.ts';
import {openLeague} from '../../source/league/open.ts';
import {evenLevel, ladderOf, stepAfter} from '../../source/play/ladder.ts';
import {against, win} from '../league/games.ts';
import {freshFolder} from '../support/folders.ts';

function leagueAfter(results) {
  const league = openLeague(freshFolder());
  for (const game of against('Ann', results)) league.record(game);
  return league;
}

test.each([
  ['', 'easy', undefined],
  ['W1', '2', {level: '2', isUp: true}],
  ['L1 L1 L1', 'easy', undefined],
  ['W1 W2 L3', '3', undefined],
  ['W1 W2 L3 L3 L3', '2', {level: '2', isUp: false}],
  ['L4 L4 L4 L4', 'easy', {level: '3', isUp: false}],
  ['W7', '8', {level: '8', isUp: true}],
  ['W7 L8 W7 L8 W1', 'hard', {level: '2', isUp: true}],
  ['W10', 'perfect', undefined],
])('after "%s", the even level is %s, and the result offers %j', (results, even, step) => {
  const league = leagueAfter(results);
  expect([evenLevel(league, 'Ann', connect4), stepAfter(league, 'Ann', connect4)]).toEqual([even, step]);
});

test.each([1150, 1600, 2100])('someone of strength %i who takes the suggested level wins about half', (strength) => {
  const [league, random] = [leagueAfter(''), seededRandom(strength)];
  const wins = range(1, 60).map(() => {
    const rank = LEVELS.indexOf(evenLevel(league, 'Ann', connect4));
    const isWin = random() < 1 / (1 + 10 ** ((connect4.levels[rank].rating - strength) / 400));
    league.record(against('Ann', `${isWin ? 'W' : 'L'}${rank + 1}`)[0]);
    return isWin;
  });
  const share = wins.slice(10).filter(Boolean).length / 50;
  expect(Math.abs(share - 0.5)).toBeLessThan(0.16);
});

test('a level is beaten only in a game that counts', () => {
  const league = leagueAfter('W1 L2');
  league.record(win('Ann', 'Computer (hard)', {rated: false}));
  expect(ladderOf(league, 'Ann', connect4)).toMatchObject({beaten: 'easy', isBeginner: true});
  league.record(win('Ann', 'Computer (hard)'));
  league.record(win('Ann', 'Computer (hard)'));
  expect(ladderOf(league, 'Ann', connect4)).toMatchObject({beaten: 'hard', isBeginner: false});
});
