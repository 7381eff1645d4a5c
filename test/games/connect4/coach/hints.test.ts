import fc from 'fast-check';
import {expect, onTestFinished, test, vi} from 'vitest';
import {coach} from '../../../../source/games/connect4/coach/coach.ts';
import {boardOf, naiveScore, naiveScoreOfMove, quietBoards, thinking} from '../solver/positions.ts';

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
  ['4455', '7x7', [3, 6], expect.stringMatching(/^wins in 2 with a double threat in columns (2 and 6|3 and 7)$/)],
  ['', '7x7', [3, 4, 5], 'holds the draw'],
  ['', '7x6', [4], 'wins in 21'],
  ['2', '7x7', [4], 'wins in the long run'],
])('after "%s" on %s the hint is one of %j, because it %s', async (moves, size, columns, reason) => {
  stopTheClock();
  const hint = await hintAt(boardOf(moves, size));
  expect(hint).toMatchObject({reason, proved: true});
  expect(columns).toContain(hint.move);
});

test('a proved hint is a best move', async () => {
  stopTheClock();
  await fc.assert(
    fc.asyncProperty(quietBoards(1, 11), async (board) => {
      const {move, proved} = await hintAt(board);
      expect(proved).toBe(true);
      expect(naiveScoreOfMove(board, move)).toBe(naiveScore(board));
    }),
    {numRuns: 30},
  );
});

test('a hint that cannot be proved in time is a guess', async () => {
  expect(await hintAt(boardOf('11777'))).toMatchObject({proved: false});
});
