import fc from 'fast-check';
import {expect, onTestFinished, test, vi} from 'vitest';
import {coach} from '../../../../source/games/connect4/coach/coach.ts';
import {connect4Rules} from '../../../../source/games/connect4/rules.ts';
import {boardOf, naiveScore, naiveScoreOfMove, quietBoards, SLOW, thinking} from '../solver/positions.ts';

const hintAt = (board) => coach.hint(board, board.moves.length % 2, thinking());

/** So that a busy machine cannot turn a proof into a guess. */
function stopTheClock() {
  vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout']});
  onTestFinished(() => vi.useRealTimers());
}

test.each([
  ['171717', '7x7', [1], 'makes four and wins'],
  ['152535', '7x6', [4], 'makes four and wins'],
  ['151575', '7x7', [5], 'blocks column 5'],
  ['44556', '7x7', [3, 7], expect.stringMatching(/^blocks column [37], but not the next threat$/)],
  ['766216274154353277536571444635643273252', '7x6', [1], 'nothing can stop the win now'],
  ['4455', '7x7', [3], 'wins in 2 with a double threat in columns 2 and 6'],
  ['', '7x7', [4], 'holds the draw'],
  ['', '7x6', [4], 'wins in 21'],
  ['2', '7x7', [4], 'wins in the long run'],
])('after "%s" on %s the hint is one of %j, because it %s', async (moves, size, columns, reason) => {
  stopTheClock();
  const hint = await hintAt(boardOf(moves, size));
  expect(hint).toMatchObject({reason, proved: true});
  expect(columns).toContain(hint.move);
});

test('a proved hint is a best move, and none as good is nearer the middle', async () => {
  stopTheClock();
  await fc.assert(
    fc.asyncProperty(quietBoards(1, 11), async (board) => {
      const {move, proved, reason} = await hintAt(board);
      expect(proved).toBe(true);
      const score = naiveScore(board);
      expect(naiveScoreOfMove(board, move)).toBe(score);
      if (/^(wins in|holds)/.test(reason)) {
        const nearer = connect4Rules.legalMoves(board).filter((column) => Math.abs(column - 4) < Math.abs(move - 4));
        expect(nearer.map((column) => naiveScoreOfMove(board, column))).not.toContain(score);
      }
    }),
    {numRuns: 30},
  );
});

test('a hint that cannot be proved in time is a guess', async () => {
  stopTheClock();
  const hint = hintAt(boardOf(SLOW));
  await vi.advanceTimersByTimeAsync(550);
  expect(await hint).toMatchObject({proved: false, reason: 'looks strongest'});
});

test('the proof that replaces a guess has no time limit', async () => {
  stopTheClock();
  const proof = coach.proveHint(boardOf('444444333', '7x6'), 1, thinking());
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect(await proof).toMatchObject({proved: true});
});
