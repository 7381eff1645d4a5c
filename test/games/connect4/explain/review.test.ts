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
  [
    '4444421343612332563',
    '7x6',
    'missed-win',
    'Ann could have won at once: column 5 makes four on a diagonal. Now Bob',
  ],
  ['656134332345664423', '7x7', 'missed-block', 'Ann was one move from four along row 2. Bob had to block column 1.'],
  ['2343255445565545', '7x7', 'missed-block', 'Bob had to block column 3. Even before this, Ann could force a win.'],
  ['52245434447414553333323256', '7x7', 'under-threat', 'Ann can go on top, in column 6, and make four on a diagonal.'],
  ['4455', '7x6', 'allowed-double', 'Ann can now play 3, making three along the bottom row with both ends open'],
  ['54247443564536445', '7x7', 'allowed-double', 'Bob can now play 3, making two threats in column 6, one on top'],
  ['3447534754352436625', '7x6', 'missed-double', 'Ann could have played 2, making two threats in column 2'],
  ['623345424445644', '7x7', 'allowed-forcing', 'Bob can now play 3, forcing a block in column 1. Then comes 5'],
  ['456636454412345', '7x6', 'missed-forcing', 'Ann could have played 1 and 1 in turn, forcing a block each time.'],
  ['76443344524455333376255156', '7x6', 'spent-threat', 'Bob had a winning cell waiting at column 6, row 4.'],
  ['316324444443333577676626', '7x6', 'zugzwang', 'Ann already has a winning cell at column 5, row 3.'],
  ['3163244444433335776766266', '7x6', 'deep', 'No answer helps. After 2 comes 1, making two threats in column 1'],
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
  const verdict = await judgeLast('656134332345664421', '7x7');
  expect(verdict.reason).toBeUndefined();
  expect(verdict.comment).toBe("Bob blocks Ann's four along row 2.");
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
  faultIn(
    new Grid(ROWS[board.size], board.moves),
    reviewed,
    ({moves}) => naiveScore(boardOf(moves, board.size), -1, 0) < 0,
  );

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
