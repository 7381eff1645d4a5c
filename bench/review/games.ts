import type {Level} from '../../source/core/players/players.ts';
import {seededRandom} from '../../source/core/random.ts';
import {coach} from '../../source/games/connect4/coach/coach.ts';
import {type Board, connect4Rules, played, seatToMove} from '../../source/games/connect4/rules.ts';
import {note} from '../report.ts';

/** The levels that overlook things as beginners do. */
const CASUAL: readonly Level[] = ['easy', '2', '3', 'medium'];

/** A 7x7 game between two of the lowest levels. Sixteen seeds in a row give every pairing. */
export async function casualGame(seed: number): Promise<Board> {
  const thinking = {
    random: seededRandom(seed),
    signal: new AbortController().signal,
    opponentsGames: () => [],
    warn: note,
  };
  let board = connect4Rules.start({size: '7x7'});
  while (!connect4Rules.outcome(board)) {
    const seat = seatToMove(board);
    const level = CASUAL[(seed >> (2 * seat)) % CASUAL.length] ?? 'easy';
    board = played(board, await coach.choose(board, seat, level, thinking));
  }
  return board;
}
