import {expect, test} from 'vitest';
import {Failure} from '../../../source/core/result.ts';
import {connect4} from '../../../source/games/connect4/game.ts';
import {describeOutlook} from '../../../source/session/analysis/view.ts';
import {Analysis} from '../../../source/study/analysis/analysis.ts';

/** A board whose searches go on until the test answers them. */
async function waitingBoard(guard) {
  const searches = [];
  const prove = (_, found, signal) =>
    new Promise((finish, fail) => {
      searches.push({found, signal, finish, fail});
    });
  const game = {
    ...connect4,
    load: {...connect4.load, analyser: async () => ({...(await connect4.load.analyser()), prove})},
  };
  const analysis = new Analysis({game, options: {size: '7x7'}, moves: [4]});
  const stop = analysis.start(guard);
  await expect.poll(() => searches.length).toBe(1);
  return {analysis, searches, stop};
}

test('results show as they arrive, and only a win is named before all are in', async () => {
  const {analysis, searches} = await waitingBoard();
  searches[0].found({move: 3, result: 'draw'});
  expect(describeOutlook(analysis)).toBe('Player 2 to move. Proving…');
  searches[0].found({move: 2, result: 'win'});
  expect(analysis.candidates.map(({move}) => move)).toEqual([2, 3]);
  expect(describeOutlook(analysis)).toBe('Player 2 can win with 2.');
});

test('a move drops the search of the position before, and a late answer is not shown', async () => {
  const {analysis, searches, stop} = await waitingBoard();
  analysis.playOne(5);
  searches[0].found({move: 3, result: 'win'});
  expect([searches[0].signal.aborted, analysis.candidates]).toEqual([true, []]);
  expect(searches[1].signal.aborted).toBe(false);
  stop();
  expect(searches[1].signal.aborted).toBe(true);
});

test('a search stops when the guard comes to bar it', async () => {
  let reason;
  const {analysis, searches} = await waitingBoard(() => reason);
  searches[0].found({move: 3, result: 'win'});
  reason = 'Not now.';
  analysis.checkGuard();
  expect([searches.length, searches[0].signal.aborted, analysis.candidates]).toEqual([1, true, []]);
});

test('a solver that fails is reported, and the board still works', async () => {
  const {analysis, searches} = await waitingBoard();
  searches[0].fail(new Failure('The solver stopped.'));
  await expect.poll(() => analysis.trouble).toBe('The solver stopped.');
  expect(analysis.playOne(1).ok).toBe(true);
  expect(analysis.trouble).toBeUndefined();
});
