import {expect, test} from 'vitest';
import {readPlayer} from '../../source/session/seats.ts';
import {leagueWith, win} from '../league/games.ts';

test('nobody can take a seat as an erased player, or is offered one, and the old name is free', () => {
  const league = leagueWith(win('Ann', 'Bob'));
  league.players.rememberNames(['Ann', 'Bob']);
  league.moderation.erase('Ann');
  expect(readPlayer(league, 'former player 1').reason).toBe('Former player 1 has been erased.');
  expect(league.players.recentNames()).toEqual(['Bob']);
  expect(readPlayer(league, 'Ann').value).toEqual({kind: 'person', name: 'Ann'});
});

test('a ban is of keys, so a banned player can still play at the keyboard', () => {
  const league = leagueWith(win('Ann', 'Bob'));
  league.moderation.ban('Ann');
  expect(readPlayer(league, 'ann').value.name).toBe('Ann');
});
