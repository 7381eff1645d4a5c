import fc from 'fast-check';
import {expect, test} from 'vitest';
import {faultIn} from '../../../../bench/review/checker.ts';
import {Grid} from '../../../../bench/review/grid.ts';
import {coach} from '../../../../source/games/connect4/coach/coach.ts';
import {threatsOn} from '../../../../source/games/connect4/explain/threats.ts';
import {connect4Rules, ROWS} from '../../../../source/games/connect4/rules.ts';
import {explanationOf} from '../../../../source/reports/review.ts';
import {boardOf, naiveScore, quietBoards} from '../solver/positions.ts';

const judge = (board, move) => coach.judge(board, move, new AbortController().signal, ['Ann', 'Bob']);
const judgeLast = (moves, size) => judge(boardOf(moves.slice(0, -1), size), Number(moves.at(-1)));

test.each([
  //CASES
])('%s on %s is %s, and the sentence says so', async (moves, size, reason, comment) => {
  expect(await judgeLast(moves, size)).toMatchObject({reason, comment: expect.stringContaining(comment)});
});

test('a double threat marks both cells, and its line ends in four', async () => {
  expect(await judgeLast('4455', '7x6')).toMatchObject({
    cells: [
      {column: 2, row: 0},
      {column: 6, row: 0},
    ],
    line: [3, 2, 6],
  });
});

test('a best move has no reason, and is told what it did', async () => {
  const verdict = await judgeLast('121211', '7x6');
  expect(verdict.reason).toBeUndefined();
  expect(verdict.comment).toBe("Bob blocks Ann's four straight up.");
});

test('threats are the empty cells that would complete a four, playable or not', () => {
  expect(threatsOn(boardOf('4455667'))).toEqual([]);
  expect(threatsOn(boardOf('445566'))).toEqual([
    {seat: 0, column: 3, row: 0},
    {seat: 0, column: 7, row: 0},
    {seat: 1, column: 3, row: 1},
    {seat: 1, column: 7, row: 1},
  ]);
});

const check = (board, reviewed) =>
  faultIn(new Grid(ROWS[board.size], board.moves), reviewed, ({moves}) => naiveScore(boardOf(moves, board.size), -1, 0) < 0);

const asJson = (verdict) => ({...verdict, ...explanationOf(verdict)});

test('reasons, cells and lines satisfy a checker that shares no code with them', async () => {
  await fc.assert(
    fc.asyncProperty(quietBoards(3, 12), async (board) => {
      for (const move of connect4Rules.legalMoves(board)) {
        expect(await check(board, asJson(await judge(board, move)))).toBeUndefined();
      }
    }),
    {numRuns: 25},
  );
});

test.each([
  [{reason: 'allowed-forcing'}, 'the reason is'],
  [{cells: [{column: 1, row: 1}]}, 'the cells'],
  [{line: null}, 'no line'],
  [{line: [3, 2, 7]}, 'first four'],
])('the checker rejects an explanation with %j', async (change, fault) => {
  const reviewed = {...asJson(await judgeLast('4455', '7x6')), ...change};
  expect(await faultIn(new Grid(6, [4, 4, 5]), reviewed, () => true)).toContain(fault);
});

test('the checker rejects a line in which the winner lets the win go', async () => {
  const reviewed = asJson(await judgeLast('4455', '7x6'));
  expect(await faultIn(new Grid(6, [4, 4, 5]), reviewed, () => false)).toContain('lets the win go');
});
