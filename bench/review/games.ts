import {seededRandom} from '../../source/core/random.ts';
import {coach} from '../../source/games/connect4/coach/coach.ts';
import {byInstinct, sensibleColumns} from '../../source/games/connect4/coach/instinct.ts';
import {played, seatToMove} from '../../source/games/connect4/explain/threats.ts';
import {type Board, connect4Rules, type Size} from '../../source/games/connect4/rules.ts';
import {note} from '../report.ts';

/** Both favour the middle. A beginner sees a four nine times in ten, and `medium` always sees two turns ahead. */
export const PLAYERS = ['beginner', 'medium'] as const;
export type Players = (typeof PLAYERS)[number];

const CARELESS = 0.1;

export async function casualGame(size: Size, players: Players, seed: number): Promise<Board> {
  const random = seededRandom(seed);
  const thinking = {random, signal: new AbortController().signal, opponentsGames: () => [], warn: note};
  const beginner = (board: Board): number =>
    byInstinct(board, random() < CARELESS ? connect4Rules.legalMoves(board) : sensibleColumns(board), random);
  let board = connect4Rules.start({size});
  while (!connect4Rules.outcome(board)) {
    const move =
      players === 'medium' ? await coach.choose(board, seatToMove(board), players, thinking) : beginner(board);
    board = played(board, move);
  }
  return board;
}
