import fc from 'fast-check';
import {expect, test} from 'vitest';
import {range} from '../../../source/core/lists.ts';
import {oracle} from '../../../source/games/connect4/oracle.ts';
import {connect4Rules} from '../../../source/games/connect4/rules.ts';
import {naiveScoreOfMove, quietBoards} from './solver/positions.ts';

const FULL_BOARD = '3246716655456311171127554155627672622442443337733';

const ask = (line, question) => oracle.answer(line, {asks: 'score', book: true, threads: 1, ...question});

test.each([
  ['4455', {}, '4455 22'],
  ['4455', {book: false, threads: 2}, '4455 22'],
  ['4455 and anything else', {size: '7x6'}, '4455 18'],
  ['4455\t7', {asks: 'weak'}, '4455 1'],
  ['44553', {asks: 'weak'}, '44553 -1'],
  ['4 4 5 5 6 6', {size: '7x6', asks: 'weak'}, '445566 1'],
  ['4,4, 5,5', {}, '4455 22'],
  ['4 4', {size: '7x6', asks: 'weak'}, '4 -1'],
  ['4455 2 2', {}, '4455 22'],
  ['17171', {asks: 'best'}, '17171 1'],
  ['-', {}, '- 0'],
  ['-', {size: '7x6', asks: 'weak'}, '- 1'],
  ['-', {size: '7x6', asks: 'best'}, '- 4'],
  [FULL_BOARD, {}, `${FULL_BOARD} 0`],
  [FULL_BOARD, {asks: 'columns'}, `${FULL_BOARD} - - - - - - -`],
])('%j asked with %j gives %j', async (line, question, value) => {
  expect(await ask(line, question)).toEqual({ok: true, value});
});

test("--columns gives each column's score, and - for a full one", async () => {
  await fc.assert(
    fc.asyncProperty(quietBoards(1, 10), async (board) => {
      const legal = connect4Rules.legalMoves(board);
      const scores = range(1, 7).map((column) => (legal.includes(column) ? naiveScoreOfMove(board, column) : '-'));
      const {value} = await ask(board.moves.join(''), {size: board.size, asks: 'columns'});
      expect(value).toBe(`${board.moves.join('')} ${scores.join(' ')}`);
    }),
    {numRuns: 20},
  );
});

test.each([
  ['4x4', {}, '"4x4" is not a position. Give the columns played as digits, or - for the empty board.'],
  ['448', {}, 'Move 3: There is no column 8. Pick one from 1 to 7.'],
  ['49', {}, 'Move 2: There is no column 9. Pick one from 1 to 7.'],
  ['11111111', {}, 'Move 8: Column 1 is full. Pick another.'],
  ['0', {}, 'Move 1: There is no column 0. Pick one from 1 to 7.'],
  ['1111111', {size: '7x6'}, 'Move 7: Column 1 is full. Pick another.'],
  ['1212121', {}, 'Move 7 has already won the game.'],
  ['12121213', {}, 'Move 8: The game is already over.'],
  [FULL_BOARD, {asks: 'best'}, 'The board is full, so there is no move to play.'],
])('%j asked with %j is refused: %s', async (line, question, reason) => {
  expect(await ask(line, question)).toEqual({ok: false, reason});
});
