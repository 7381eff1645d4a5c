import fc from 'fast-check';
import {expect, test} from 'vitest';
import {proverFor, sharedPool} from '../../../../source/games/connect4/coach/prover.ts';
import {positionOf} from '../../../../source/games/connect4/solver/position.ts';
import {boardOf, naiveScore, naiveScoreOfMove, quietBoards} from './positions.ts';

const analyst = await proverFor(sharedPool, 'hint', new AbortController().signal);

test('a position has the score that a naive search gives, and the move offered keeps it', async () => {
  await fc.assert(
    fc.asyncProperty(quietBoards(1, 10), async (board) => {
      const {lower, upper} = await analyst.judge(positionOf(board));
      expect([lower - naiveScore(board), upper - naiveScore(board)].map(Math.abs)).toEqual([0, 0]);
      expect(naiveScoreOfMove(board, await analyst.moveToScore(positionOf(board), lower))).toBe(naiveScore(board));
    }),
    {numRuns: 30},
  );
});

test('a near end is counted, however early it comes', async () => {
  expect(await analyst.judge(positionOf(boardOf('4455')))).toEqual({lower: 22, upper: 22});
});

test('the empty 7x6 board is won in the middle, drawn beside it and lost elsewhere', async () => {
  const results = [];
  for (const column of '1234567') {
    const reply = await analyst.judge(positionOf(boardOf(column, '7x6')));
    results.push(reply.upper < 0 ? 'win' : reply.lower > 0 ? 'loss' : 'draw');
  }
  expect(results).toEqual(['loss', 'loss', 'draw', 'win', 'draw', 'loss', 'loss']);
});
