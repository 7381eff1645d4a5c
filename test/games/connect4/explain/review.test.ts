import fc from 'fast-check';
import {expect, test} from 'vitest';
import {faultInChoice, faultInMoment, faultInMove} from '../../../../bench/review/checker.ts';
import {casualGame} from '../../../../bench/review/games.ts';
import {Grid} from '../../../../bench/review/grid.ts';
import {hasForcingOrQuietWin, holds} from '../../../../bench/review/proofs.ts';
import {withNames} from '../../../../source/games/coach.ts';
import {coach} from '../../../../source/games/connect4/coach/coach.ts';
import {proverFor, sharedPool} from '../../../../source/games/connect4/coach/prover.ts';
import {threatsOn} from '../../../../source/games/connect4/explain/threats.ts';
import {connect4Rules, ROWS} from '../../../../source/games/connect4/rules.ts';
import {reviewJson} from '../../../../source/session/review/report.ts';
import {Review} from '../../../../source/study/review.ts';
import {boardOf, naiveScore, quietBoards} from '../solver/positions.ts';

const {signal} = new AbortController();
const NAMES = ['Ann', 'Bob'];
const gridOf = ({size, moves}) => new Grid(ROWS[size], moves);

async function judgeLast(moves, size) {
  const verdict = await coach.judge(boardOf(moves.slice(0, -1), size), Number(moves.at(-1)), signal);
  return {...verdict, comment: withNames(verdict.comment, NAMES)};
}

async function reviewed(moves, size = '7x7') {
  const board = boardOf(moves, size);
  const winner = NAMES[connect4Rules.outcome(board)?.winner] ?? null;
  const review = new Review({
    game: 'connect4',
    options: {size},
    moves: board.moves,
    players: NAMES,
    winner,
    ending: 'played',
  });
  await review.run(signal);
  return reviewJson(review);
}

async function momentsOf({size, moves}, loser) {
  for await (const {moments, isComplete} of coach.moments({size}, moves, signal, loser)) if (isComplete) return moments;
}

test.each([
  ['4444421343612332563', '7x6', 'missed-win', 'Ann could have won at once with column 5, making four on a diagonal.'],
  ['656134332345664423', '7x7', 'missed-block', 'Ann was one move from four along row 2. Bob had to block column 1.'],
  ['52245434447414553333323256', '7x7', 'under-threat', 'Ann can go on top, in column 6, and make four on a diagonal.'],
  ['4455', '7x6', 'allowed-double', 'Ann can now play column 3, making three along the bottom row with both ends open'],
  [
    '54247443564536445',
    '7x7',
    'allowed-double',
    'Bob can now play column 3, making two threats in column 6, one on top',
  ],
  ['3447534754352436625', '7x6', 'missed-double', 'Ann could have played column 2, making two threats in column 2'],
  [
    '623345424445644',
    '7x7',
    'allowed-forcing',
    'Bob can now play column 3. That threatens four, so Ann must block column 1.',
  ],
  ['456636454412345', '7x6', 'missed-forcing', 'Ann could have played columns 3 and 1 in turn. Each threatens four'],
  ['76443344524455333376255156', '7x6', 'spent-threat', "right under Bob's own winning cell"],
  ['447276455656633614234432223433155221', '7x7', 'zugzwang', 'Ann has a winning cell at column 6, row 7.'],
  ['3163244444433335776766266', '7x6', 'allowed-forcing', 'which sets a trap. If Ann plays somewhere like'],
  ['6', '7x7', 'deep', 'Early on, the middle columns are part of the most lines.'],
])('%s on %s is %s, and the sentence says so', async (moves, size, reason, comment) => {
  expect(await judgeLast(moves, size)).toMatchObject({reason, comment: expect.stringContaining(comment)});
});

test('a best move has no reason, and is told what it did', async () => {
  const verdict = await judgeLast('656134332345664421', '7x7');
  expect(verdict.reason).toBeUndefined();
  expect(verdict.comment).toBe("That blocks Ann's four along row 2.");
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

test('a missed block is the blunder that decided the game, though the solver had it lost already', async () => {
  const {decidedBy, moments, moves} = await reviewed('512157473');
  expect(decidedBy).toBe(8);
  expect(moments[0]).toMatchObject({
    number: 8,
    player: 'Bob',
    kind: 'allowed',
    better: 3,
    proof: {kind: 'forcing', move: 3},
  });
  expect(moves[7]).toMatchObject({grade: 'blunder', reason: 'missed-block', cells: [{column: 3, row: 1}], line: [3]});
  expect(moves[1]).toMatchObject({reason: 'deep', cells: []});
  expect(moves[1].line.length).toBeGreaterThan(7);
});

test.each([
  ['7x6', '6424337246322376677', 4],
  ['7x7', '42275151224255747441', 1],
  ['7x7', '15443223735675422333247761465572', 7],
])('on %s after %s a plan starts with %i, is hinted, and holds', async (size, moves, move) => {
  const board = boardOf(moves, size);
  const plan = await (await proverFor(sharedPool, 'hint', signal)).win(board);
  expect(plan).toMatchObject({kind: 'plan', move, leave: null, prefer: null});
  expect(holds(gridOf(board), plan)).toBe(true);
  expect(await coach.proveHint(board, 0, {signal})).toMatchObject({
    move,
    reason: expect.stringMatching(/^wins if you then |^blocks column 1$/),
  });
});

test('a visible win is a win, and no forcing or quiet one is overlooked', async () => {
  const kinds = new Set();
  await fc.assert(
    fc.asyncProperty(quietBoards(6, 14), async (board) => {
      const win = await (await proverFor(sharedPool, 'hint', signal)).win(board);
      kinds.add(win?.kind);
      expect(win !== undefined && win.kind !== 'plan').toBe(hasForcingOrQuietWin(gridOf(board)));
      if (win) expect([holds(gridOf(board), win), naiveScore(board, 0, 1) > 0]).toEqual([true, true]);
    }),
    {numRuns: 150},
  );
  expect(kinds).toEqual(new Set([undefined, 'forcing', 'quiet', 'plan']));
});

test("the moments of casual games satisfy the checker, come easiest first, and read well to 'you'", async () => {
  const order = [
    'missed-win missed-block',
    'under-threat',
    'allowed-double missed-double',
    'allowed-forcing missed-forcing',
  ];
  for (const seed of [1, 2, 3, 4, 5, 6]) {
    const board = await casualGame(seed);
    const game = {rows: 7, moves: board.moves, loser: board.moves.length % 2};
    const moments = await momentsOf(board, game.loser);
    const claims = moments.map(({index, better, oversight}) => ({number: index + 1, better, ...oversight}));
    expect([faultInChoice(game, claims), ...claims.map((claim) => faultInMoment(game, claim))].join('')).toBe('');
    const ranks = moments.map(({reason}) => (order.findIndex((each) => each.includes(reason)) + 5) % 5);
    expect(ranks).toEqual(ranks.toSorted());
    const words = moments.flatMap(({comment, oversight}) => [comment, oversight.clue, oversight.instead]).join(' ');
    expect(withNames(words, ['You', 'You'])).not.toMatch(/[Yy]ou('s| is| was| has| does)\b|[a-z] You|[{}]/);
  }
});

test('a move that gives away four is pointed out even when every other would have lost too', async () => {
  const verdict = await judgeLast('34433355442544545552337372', '7x7');
  expect(verdict).toMatchObject({
    reason: 'under-threat',
    isFlagged: true,
    comment: expect.stringContaining('No move could have saved'),
  });
});

test('no move of a game is explained by a winning cell that is not there', async () => {
  const moves = '644454455641456233';
  const game = {rows: 7, moves: boardOf(moves).moves};
  const json = await reviewed(moves);
  expect(json.moves[0].comment).not.toContain('winning cell');
  expect(json.moves.flatMap((move) => faultInMove(game, move) ?? [])).toEqual([]);
});

const OPEN_THREE = {rows: 6, moves: [4, 4, 5, 5, 3, 2, 6], loser: 1};
const SOUND = {number: 4, kind: 'allowed', better: 3, proof: {kind: 'forcing', move: 3}};

test.each([
  [{}, undefined],
  [{proof: {kind: 'forcing', move: 7}}, 'the proof does not hold'],
  [{proof: {kind: 'quiet', move: 1}}, 'the proof does not hold'],
  [{proof: {kind: 'plan', move: 1, pick: 'on-top'}}, 'the proof does not hold'],
  [{better: 1}, 'the better move allows a forcing or quiet win'],
])('the checker answers a moment with %j: %s', (change, fault) => {
  expect(faultInMoment(OPEN_THREE, {...SOUND, ...change})).toBe(fault);
});

test('the checker notices a turning point that is left out', () => {
  expect([faultInChoice(OPEN_THREE, [SOUND]), faultInChoice(OPEN_THREE, [])]).toEqual([
    undefined,
    'the turning point is left out',
  ]);
});
