import {expect, test} from 'vitest';
import {printHistory} from '../../source/reports/league/history.ts';
import {draw, importInto, leagueWith, win} from '../league/games.ts';

async function writes(league, request) {
  const written = [];
  await printHistory({print: async (text) => void written.push(text)}, league, request);
  return written;
}

test('each game has its id, its result and how it ended', async () => {
  const resigned = win('Ann', 'Bob', {id: 'first', moves: [4], winner: 'Bob', ending: 'resigned', rated: false});
  const [text] = await writes(leagueWith(resigned, draw('Ann', 'Bob', {id: 'second'})), {});
  expect(text.replace(/\d{4}-\d\d-\d\d \d\d:\d\d/g, 'YYYY-MM-DD HH:MM').split('\n')).toEqual([
    'Id      Ended             Game       Result             Details',
    'second  YYYY-MM-DD HH:MM  Connect 4  Ann drew with Bob  7x7, 49 moves',
    'first   YYYY-MM-DD HH:MM  Connect 4  Bob beat Ann       practice, resigned, 7x7, 1 move',
    '',
    '2 games. To watch one: tuckshop replay ID',
    '',
  ]);
});

test('in CSV every name stays text', async () => {
  const game = win('=1+1', '@b', {id: 'one'});
  const [text] = await writes(leagueWith(game), {format: 'csv'});
  expect(text.split('\r\n')[1]).toBe(
    `one,connect4,"{""size"":""7x7""}",'=1+1,'@b,4 4 5 5 6 6 7,'=1+1,played,true,${game.endedAt}`,
  );
});

test('a long export is written in pieces', async () => {
  const league = leagueWith();
  await importInto(
    league,
    Array.from({length: 800}, () => win('Ann', 'Bob')),
  );
  const pieces = await writes(league, {format: 'json'});
  expect(pieces.length).toBeGreaterThan(1);
  expect(JSON.parse(pieces.join(''))).toHaveLength(800);
});
