import fc from 'fast-check';
import {expect, test} from 'vitest';
import {proverFor, sharedPool} from '../../../../source/games/connect4/coach/prover.ts';
import {gradeMove, reviewGame} from '../../../../source/games/connect4/coach/verdicts.ts';
import {connect4Rules} from '../../../../source/games/connect4/rules.ts';
import {positionOf} from '../../../../source/games/connect4/solver/position.ts';
import {boardOf, naiveScore, naiveScoreOfMove, play, quietBoards, SLOW} from '../solver/positions.ts';

async function lastVerdicts(board, count, signal = new AbortController().signal) {
  const verdicts = [];
  for await (const verdict of reviewGame(await proverFor(sharedPool, 'review', signal), board)) {
    if (verdicts.push(verdict) === count) break;
  }
  return verdicts;
}

test('grades follow the true scores, and the better move is a best one', async () => {
  await fc.assert(
    fc.asyncProperty(quietBoards(1, 11), fc.nat(), async (board, pick) => {
      const columns = connect4Rules.legalMoves(board);
      const move = columns[pick % columns.length];
      const [best, played] = [naiveScore(board), naiveScoreOfMove(board, move)];
      const [verdict] = await lastVerdicts(play(board, move), 1);
      const thrownAway = Math.sign(best) - Math.sign(played);
      const grades = [best === played ? ['best'] : ['good', 'inaccuracy'], ['mistake'], ['blunder']][thrownAway];
      expect(verdict).toMatchObject({index: board.moves.length, seat: board.moves.length % 2, move});
      expect(grades).toContain(verdict.grade);
      expect(verdict.better && naiveScoreOfMove(board, verdict.better)).toBe(best === played ? undefined : best);
      expect(Math.sign(verdict.chance - 0.5)).toBe(Math.sign(verdict.seat === 0 ? played : 0 - played));
    }),
    {numRuns: 60},
  );
});

test('a review runs from the last move backwards, and the chance rises as the win comes nearer', async () => {
  const verdicts = await lastVerdicts(boardOf('4455326'), 3);
  expect(verdicts).toMatchObject([
    {index: 6, grade: 'best', comment: 'Makes four and wins.', chance: 1},
    {index: 5, grade: 'best', comment: 'Nothing can stop the win now.'},
    {index: 4, grade: 'best', comment: 'Sets up a win that cannot be stopped.'},
  ]);
  expect(verdicts[1].chance).toBeLessThan(1);
});

test('every move is proved, however early', async () => {
  const verdicts = await lastVerdicts(boardOf('1177', '7x6'), 4);
  expect(verdicts.map(({index}) => index)).toEqual([3, 2, 1, 0]);
  expect(verdicts[3]).toMatchObject({grade: 'blunder', better: 4, comment: 'Gives up a won game for a lost one.'});
});

test('leaving a review stops it', async () => {
  const review = lastVerdicts(boardOf(SLOW), 1, AbortSignal.timeout(20));
  await expect(review).rejects.toMatchObject({name: 'TimeoutError'});
});

test.each([
  [[18, 18], [17, 17], 'good', 'Still wins, but there was a win in 5.'],
  [[22, 22], [21, 21], 'inaccuracy', 'Still wins, but there was a win at once.'],
  [[1, 13], [1, 12], 'good', 'Wins in the long run.'],
  [[20, 20], [0, 0], 'mistake', 'Misses a win in 3, and leaves a draw.'],
  [[0, 0], [-19, -19], 'mistake', 'Lets the opponent win in 3.'],
  [[1, 13], [-21, -21], 'blunder', 'Gives up a won game, and lets the opponent win at once.'],
  [[1, 13], [-12, -1], 'blunder', 'Gives up a won game for a lost one.'],
  [[-3, -3], [-19, -19], 'inaccuracy', 'Already lost, but now the win comes in 3.'],
  [[-3, -3], [-3, -3], 'best', 'Holds out as long as any move could.'],
  [[20, 22], [20, 21], 'good', 'Wins within 3.'],
  [[1, 13], [-21, -19], 'blunder', 'Gives up a won game, and lets the opponent win within 3.'],
])('when %j was possible and %j achieved, the move is graded %s: %s', (possible, achieved, grade, comment) => {
  const bounds = ([lower, upper]) => ({lower, upper});
  const before = positionOf(boardOf('123456'));
  expect(gradeMove({before, move: 1, possible: bounds(possible), achieved: bounds(achieved)})).toMatchObject({
    grade,
    comment,
  });
});
