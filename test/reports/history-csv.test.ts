import {expect, test} from 'vitest';
import {gamesInCsv} from '../../source/reports/league/export-file.ts';
import {historyCsv} from '../../source/reports/league/history.ts';
import {draw, leagueWith, randomGames, win} from '../league/games.ts';

const NAMES = ['007', "'007", '=1+1', 'May 5', 'true', "'Tis", 'Lee, Ann; "A"', '小明'];
const original = leagueWith(
  ...randomGames(12, NAMES),
  draw('007', 'true', {id: '12e45', rated: false}),
  win('Ann', 'Bob', {moves: [], ending: 'resigned'}),
);
const CSV = [...historyCsv(original.games.history())].join('').slice(1);
const cellsOf = (line) =>
  line
    .match(/("([^"]|"")*"|[^,]*)(,|$)/g)
    .slice(0, 10)
    .map((cell) => cell.replace(/,$/, ''));
const eachRow = (change) => CSV.trim().split('\r\n').map(cellsOf).map(change).join('\n');

async function imported(text) {
  const league = leagueWith();
  league.importGames(gamesInCsv(text));
  return [...league.games.history()];
}

test.each([
  ['as it was written', CSV],
  ['with semicolons and a title', `sep=;\nOur games;;\n;;\n${eachRow((cells) => cells.join(';'))}\n;;;\n`],
  ['with tabs', eachRow((cells) => cells.join('\t'))],
  ['with its columns moved and one added', eachRow((cells) => [...cells.toReversed(), 'note'].join(','))],
  ['in capitals', CSV.replaceAll(',true,2', ',TRUE,2').replace(',false,', ',FALSCH,').replace('player1', 'Player 1')],
  ['without its apostrophes', CSV.replaceAll(/(?<=^|,)'(?=007,.*false|12e45|May|true|=)/gm, '')],
  ['twice over', CSV + CSV],
])('our own CSV imports whole %s', async (_, text) => {
  expect(await imported(text)).toEqual([...original.games.history()]);
});

test.each([
  ['rank,name,played\n1,Ann,3\n', 'nor a table with a "player1" column'],
  [CSV.replace('moves', 'turns'), 'The table has no "moves" column.'],
  [CSV.replace(/2026-01-01T([\d:]+)\.000Z/, '01/01/2026 $1'), '"endedAt" must be a time with its zone'],
  [CSV.replace('""size""', 'size'), `Line ${CSV.split('""size""')[0].split('\n').length}: "options" must be JSON`],
  [CSV.replace(',true,2', ',maybe,2'), '"rated" must be true or false'],
  [`${CSV}"unclosed`, 'check its quotes'],
])('one that has lost something is refused with the cause (%#)', async (text, reason) => {
  await expect(imported(text)).rejects.toThrow(reason);
});
