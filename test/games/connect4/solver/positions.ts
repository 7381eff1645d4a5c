import fc from 'fast-check';
import {seededRandom} from '../../../../source/core/random.ts';
import {valueOrFail} from '../../../../source/core/result.ts';
import {connect4Rules, ROWS} from '../../../../source/games/connect4/rules.ts';
import {replay} from '../../../../source/games/rules.ts';

export const boardOf = (moves, size = '7x7') =>
  valueOrFail(replay(connect4Rules, {size}, Array.from(moves, Number))).final;

/** A 7x7 position that is past the book and takes millions of nodes to prove. */
export const SLOW = '117711772';

export const play = (board, column) => valueOrFail(connect4Rules.play(board, board.moves.length % 2, column));

export const emptiesOf = (board) => 7 * ROWS[board.size] - board.moves.length;

const isWon = (board) => board.winningCells.length > 0;

const nextBoards = (board) => connect4Rules.legalMoves(board).map((column) => play(board, column));

const isQuiet = (board) => !isWon(board) && !nextBoards(board).some(isWon);

/** Random play that neither takes nor offers a win in one, so that the position is worth searching. */
export function quietBoard(size, empties, seed) {
  const random = seededRandom(seed);
  for (;;) {
    let board = boardOf('', size);
    while (board && emptiesOf(board) > empties) {
      const shuffled = connect4Rules
        .legalMoves(board)
        .map((column) => [random(), column])
        .sort(([one], [other]) => one - other);
      const quiet = shuffled.find(([, column]) => isQuiet(play(board, column)));
      board = quiet && play(board, quiet[1]);
    }
    if (board) return board;
  }
}

export const quietBoards = (min, max) =>
  fc
    .tuple(fc.constantFrom('7x7', '7x6'), fc.integer({min, max}), fc.noShrink(fc.nat()))
    .map(([size, empties, seed]) => quietBoard(size, empties, seed));

/** Alpha-beta on the game's own rules, with none of the solver's tricks. */
export function naiveScore(board, alpha = -99, beta = 99) {
  const empties = emptiesOf(board);
  if (empties === 0) return 0;
  const boards = nextBoards(board);
  if (boards.some(isWon)) return Math.floor((empties + 1) / 2);
  let best = -99;
  for (const next of boards) {
    best = Math.max(best, 0 - naiveScore(next, -beta, -Math.max(alpha, best)));
    if (best >= beta) break;
  }
  return best;
}

export function naiveScoreOfMove(board, column) {
  const next = play(board, column);
  return isWon(next) ? Math.floor((emptiesOf(board) + 1) / 2) : 0 - naiveScore(next);
}

export const thinking = (seed = 1, extra = {}) => ({
  random: seededRandom(seed),
  signal: new AbortController().signal,
  opponentsGames: () => [],
  warn(message) {
    throw new Error(`Unexpected warning: ${message}`);
  },
  ...extra,
});
