import {seededRandom} from '../../source/core/random.ts';
import {byInstinct, sensibleColumns} from '../../source/games/connect4/coach/instinct.ts';
import {played} from '../../source/games/connect4/explain/threats.ts';
import {type Board, connect4Rules} from '../../source/games/connect4/rules.ts';

/** How often a casual player does not look for fours. */
const CARELESS = 0.1;

/** Two players who favour the middle and mostly see a four, but look no further. The boards take turns. */
export function casualGame(seed: number): Board {
  const random = seededRandom(seed);
  let board = connect4Rules.start({size: seed % 2 === 0 ? '7x7' : '7x6'});
  while (!connect4Rules.outcome(board)) {
    const columns = random() < CARELESS ? connect4Rules.legalMoves(board) : sensibleColumns(board);
    board = played(board, byInstinct(board, columns, random));
  }
  return board;
}
