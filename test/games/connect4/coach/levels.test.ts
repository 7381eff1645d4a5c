import {once} from 'node:events';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {range, sum} from '../../../../source/core/lists.ts';
import {coach, coachUsing} from '../../../../source/games/connect4/coach/coach.ts';
import {proverFor, sharedPool} from '../../../../source/games/connect4/coach/prover.ts';
import {winningColumns} from '../../../../source/games/connect4/explain/threats.ts';
import {connect4Rules} from '../../../../source/games/connect4/rules.ts';
import {winWithin} from '../../../../source/games/connect4/solver/best-play.ts';
import {Pool} from '../../../../source/games/connect4/solver/pool.ts';
import {positionOf} from '../../../../source/games/connect4/solver/position.ts';
import {anyScore, scoreForLossIn} from '../../../../source/games/connect4/solver/scores.ts';
import {boardOf, naiveScore, naiveScoreOfMove, play, quietBoard, quietBoards, thinking} from '../solver/positions.ts';

// Thousands of these searches take less time than a trip to a worker thread, so they start on this thread.
const quickPool = new Pool({threads: 1, tableMegabytes: 16, mayBlock: true});
const quickCoach = coachUsing(quickPool);

const choose = (board, level, seed, using = quickCoach) =>
  using.choose(board, board.moves.length % 2, level, thinking(seed));
const choices = async (moves, level) =>
  new Set(await Promise.all(range(1, 40).map((seed) => choose(boardOf(moves), level, seed))));

async function game(size, levels, seed, using = quickCoach) {
  let board = boardOf('', size);
  while (!connect4Rules.outcome(board)) {
    board = play(board, await choose(board, levels[board.moves.length % 2], 100 * seed + board.moves.length, using));
  }
  return {moves: board.moves.join(''), winner: connect4Rules.outcome(board).winner};
}

async function shareOf(moves, level, columns) {
  const [board, played] = [boardOf(moves), []];
  for (const seed of range(1, 400)) played.push(await choose(board, level, seed));
  return played.filter((column) => columns.includes(column)).length / played.length;
}

test.each([
  ['easy', 'takes a four', '171717', [1], 0.76, 0.9],
  ['easy', 'blocks', '17171', [1], 0.62, 0.78],
  ['easy', 'plays under your winning cell', '2334246', [1, 5], 0.15, 0.5],
  ['2', 'takes a four', '171717', [1], 0.95, 0.995],
  ['2', 'blocks', '17171', [1], 0.9, 0.995],
  ['3', 'blocks', '17171', [1], 1, 1],
  ['3', 'stops a double threat', '445', [3, 6], 0.35, 0.65],
])('%s %s as often as its description says', async (level, _, moves, columns, least, most) => {
  const share = await shareOf(moves, level, columns);
  expect(share).toBeGreaterThanOrEqual(least);
  expect(share).toBeLessThanOrEqual(most);
});

test('easy takes the four that it once passed up six turns running', async () => {
  const boards = range(1, 24).map((length) => boardOf('2444141453334313554555751'.slice(0, length)));
  const chances = boards.filter((board) => winningColumns(board).length > 0);
  expect(chances.length).toBeGreaterThanOrEqual(6);
  for (const board of chances)
    expect(await shareOf(board.moves.join(''), 'easy', winningColumns(board))).toBeGreaterThan(0.7);
});

const MIDDLE_GAMES = range(1, 600).map((seed) => quietBoard('7x6', 24, seed));

test.each([
  ['medium', 2],
  ['5', 3],
  ['6', 4],
  ['hard', 5],
])('%s sees every win in %i moves, and misses some that take one more', async (level, sight) => {
  const searcher = quickPool.searcher('move', new AbortController().signal);
  const winsIn = async (turns) => {
    const kept = [];
    for (const board of MIDDLE_GAMES) {
      const [soon, sooner] = await Promise.all(
        [turns, turns - 1].map((n) => winWithin(searcher, positionOf(board), n)),
      );
      if (soon === undefined || sooner !== undefined) continue;
      const next = positionOf(play(board, await choose(board, level, kept.length)));
      const tooLate = Math.min(0, scoreForLossIn(next, turns));
      kept.push((await searcher.score(next, {...anyScore(next), upper: tooLate})) < tooLate);
    }
    return kept;
  };
  expect(new Set(await winsIn(sight))).toEqual(new Set([true]));
  expect(await winsIn(sight + 1)).toContain(false);
});

describe.each(['medium', 'hard', 'perfect'])('%s', (level) => {
  test('takes a win in one, even when it is threatened', async () => {
    expect(await choices('171717', level)).toEqual(new Set([1]));
  });

  test('blocks a win in one', async () => {
    expect(await choices('17171', level)).toEqual(new Set([1]));
  });

  test('blocks one of two threats rather than give up', async () => {
    expect([2, 6]).toEqual(expect.arrayContaining([...(await choices('44553', level))]));
  });

  test('makes two threats at once when it can, by either route', async () => {
    expect(await choices('114455', level)).toEqual(new Set([3, 6]));
  });

  test('plays the same game from the same seed, whatever was searched before', async () => {
    const fresh = coachUsing(new Pool({threads: 1, tableMegabytes: 1}));
    expect(await game('7x7', [level, 'medium'], 1, fresh)).toEqual(await game('7x7', [level, 'medium'], 1, coach));
  });
});

test.each(['medium', 'hard'])('%s sees an open three coming, and varies its play', async (level) => {
  expect([3, 6]).toEqual(expect.arrayContaining([...(await choices('445', level))]));
  expect((await choices('4444', level)).size).toBeGreaterThan(1);
});

test.each([
  ['medium', 'easy'],
  ['hard', 'medium'],
  ['9', '6'],
])('%s beats %s more often than not', async (higher, lower) => {
  let wins = 0;
  for (const seed of range(1, 10)) {
    const seat = seed % 2;
    const {winner} = await game('7x6', seat === 0 ? [higher, lower] : [lower, higher], seed);
    if (winner === seat) wins++;
  }
  expect(wins).toBeGreaterThanOrEqual(7);
});

test('perfect wins soonest and loses latest', async () => {
  await fc.assert(
    fc.asyncProperty(quietBoards(1, 12), fc.nat(), async (board, seed) => {
      expect(naiveScoreOfMove(board, await choose(board, 'perfect', seed))).toBe(naiveScore(board));
    }),
    {numRuns: 60},
  );
});

test.each([1, 2])('perfect wins 7x6 going first, and does not lose 7x7 from either seat (seed %i)', async (seed) => {
  expect((await game('7x6', ['perfect', 'hard'], seed)).winner).toBe(0);
  expect((await game('7x7', ['perfect', 'hard'], seed)).winner).not.toBe(1);
  expect((await game('7x7', ['hard', 'perfect'], seed)).winner).not.toBe(0);
});

test('perfect varies among the moves that keep a win', async () => {
  const board = boardOf('11', '7x6');
  const analyst = await proverFor(sharedPool, 'hint', new AbortController().signal);
  const played = new Set();
  for (const seed of range(1, 30)) played.add(await choose(board, 'perfect', seed));
  expect(played.size).toBeGreaterThan(1);
  for (const move of played) expect((await analyst.judge(positionOf(play(board, move)))).upper).toBeLessThan(0);
});

test('in a drawn game perfect leans to the moves that leave fewest safe replies', async () => {
  const safeReplies = (board) =>
    connect4Rules.legalMoves(board).filter((reply) => naiveScoreOfMove(board, reply) === 0);
  let [played, atRandom] = [0, 0];
  const drawn = range(1, 150)
    .map((seed) => quietBoard('7x6', 8, seed))
    .filter((board) => naiveScore(board) === 0);
  for (const board of drawn) {
    const left = new Map(safeReplies(board).map((move) => [move, safeReplies(play(board, move)).length]));
    for (const seed of range(1, 10)) played += left.get(await choose(board, 'perfect', seed)) / 10;
    atRandom += sum([...left.values()]) / left.size;
  }
  expect(played).toBeLessThan(0.97 * atRandom);
});

describe('when the solver fails', () => {
  const OUT_OF_BOOK = boardOf('1717262653');

  test('for want of memory, the computer still moves, still gives hints, and says why they are guesses', async () => {
    const starved = coachUsing(new Pool({threads: 1, tableMegabytes: 8192}));
    const warnings = [];
    const listening = thinking(1, {warn: (message) => warnings.push(message)});
    expect(range(1, 7)).toContain(await starved.choose(OUT_OF_BOOK, 0, 'hard', listening));
    expect(await starved.hint(OUT_OF_BOOK, 0, listening)).toMatchObject({proved: false});
    expect(await starved.choose(boardOf('17171'), 1, 'hard', listening)).toBe(1);
    expect(warnings).toEqual([
      'The solver could not start: there is not enough memory. The computer had to guess.',
      'The solver could not start: there is not enough memory. This hint is a guess.',
    ]);
  });

  test('because its worker dies, the computer guesses once and then thinks again', async () => {
    const unlucky = coachUsing(new Pool({threads: 1, tableMegabytes: 1}));
    const warnings = [];
    const move = unlucky.choose(OUT_OF_BOOK, 0, 'perfect', thinking(1, {warn: (message) => warnings.push(message)}));
    const [worker] = await once(process, 'worker');
    await worker.terminate();
    expect(range(1, 7)).toContain(await move);
    expect(warnings).toEqual(['The solver stopped: its thread ended. The computer had to guess.']);
    expect([3, 6]).toContain(await choose(boardOf('4455'), 'perfect', 1, unlucky));
  });

  test('because the player has left, nothing is played and nothing is said', async () => {
    const leaving = new AbortController();
    const move = coach.choose(OUT_OF_BOOK, 0, 'perfect', thinking(1, {signal: leaving.signal}));
    leaving.abort();
    await expect(move).rejects.toMatchObject({name: 'AbortError'});
  });
});
