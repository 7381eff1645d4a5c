import fc from 'fast-check';
import {expect, test} from 'vitest';
import {analystFor, sharedPool} from '../../../../source/games/connect4/coach/shared-pool.ts';
import {connect4Rules} from '../../../../source/games/connect4/rules.ts';
import {positionOf} from '../../../../source/games/connect4/solver/position.ts';
import {boardOf, naiveScore, naiveScoreOfMove, play, quietBoards} from './positions.ts';

const analyst = await analystFor(sharedPool, 'hint', new AbortController().signal);

async function columnsOf(board) {
  const found = [];
  for await (const column of analyst.columns(positionOf(board))) found.push(column);
  return found.sort((one, other) => one.column - other.column);
}

test('every open column has the result that a naive search gives', async () => {
  await fc.assert(
    fc.asyncProperty(quietBoards(1, 10), async (board) => {
      const expected = connect4Rules
        .legalMoves(board)
        .map((column) => ({column, result: ['loss', 'draw', 'win'][1 + Math.sign(naiveScoreOfMove(board, column))]}));
      expect(await columnsOf(board)).toMatchObject(expected);
    }),
    {numRuns: 30},
  );
});

test("a near end is counted in the winner's moves", async () => {
  const [first, , third] = await columnsOf(boardOf('44556'));
  expect([first, third]).toEqual([
    {column: 1, result: 'loss', turns: 1},
    {column: 3, result: 'loss', turns: 1},
  ]);
  expect(await analyst.judgeMove(positionOf(boardOf('4455')), 3)).toEqual({lower: 22, upper: 22});
});

test('the empty 7x6 board is won in the middle, drawn beside it and lost elsewhere', async () => {
  const results = (await columnsOf(boardOf('', '7x6'))).map(({result}) => result);
  expect(results).toEqual(['loss', 'loss', 'draw', 'win', 'draw', 'loss', 'loss']);
});

test('every move of a line is a best one, and the line ends the game', async () => {
  await fc.assert(
    fc.asyncProperty(quietBoards(1, 10), async (start) => {
      let board = start;
      for (const move of await analyst.line(positionOf(start))) {
        expect(naiveScoreOfMove(board, move)).toBe(naiveScore(board));
        board = play(board, move);
      }
      expect(connect4Rules.outcome(board)).toBeDefined();
    }),
    {numRuns: 20},
  );
});

test('a line from the opening keeps a distant win', async () => {
  const start = boardOf('44444', '7x6');
  const end = (await analyst.line(positionOf(start))).reduce(play, start);
  expect(connect4Rules.outcome(end).winner).toBe(0);
});
