import type {Move} from '../../rules.ts';
import {sensibleColumns} from '../coach/instinct.ts';
import type {Board} from '../rules.ts';
import {firstToScore, lossWithin, prospects, winWithin} from '../solver/best-play.ts';
import type {Book} from '../solver/book.ts';
import {type Position, positionOf} from '../solver/position.ts';
import {anyScore, scoreForLossIn} from '../solver/scores.ts';
import type {Searcher} from '../solver/searcher.ts';
import {findTactic, isOutOfSafeMoves} from './tactics.ts';
import {playableWins, played, seatToMove, threatsOn} from './threats.ts';

export interface Prover {
  readonly searcher: Searcher;
  readonly book: Book;
}

/** With more cells empty than this, only an end within SIGHT turns is counted out, as counting further is slow. */
const COUNTED_FROM_EMPTIES = 28;
const SIGHT = 6;

const likeliestFirst = async (searcher: Searcher, position: Position, hope: number): Promise<Move[]> =>
  (await prospects(searcher, position, hope)).map(({column}) => column);

async function attack({searcher, book}: Prover, board: Board): Promise<Move> {
  const position = positionOf(board);
  const quickest =
    position.empties <= COUNTED_FROM_EMPTIES
      ? await searcher.score(position, {lower: 1, upper: anyScore(position).upper})
      : await winWithin(searcher, position, SIGHT);
  const known = quickest === undefined ? book.find(position) : undefined;
  if (known && known.lower > 0 && known.columns[0] !== undefined) return known.columns[0];
  const score = quickest ?? 1;
  return firstToScore(searcher, position, await likeliestFirst(searcher, position, score), score);
}

async function defend({searcher}: Prover, board: Board): Promise<Move> {
  const sensible = sensibleColumns(board);
  if (sensible[0] !== undefined && sensible.length === 1) return sensible[0];
  const position = positionOf(board);
  const slowest =
    position.empties <= COUNTED_FROM_EMPTIES
      ? await searcher.score(position, {lower: anyScore(position).lower, upper: -1})
      : await lossWithin(searcher, position, SIGHT);
  const columns = (await likeliestFirst(searcher, position, 0)).filter((column) => sensible.includes(column));
  return firstToScore(searcher, position, columns, slowest ?? scoreForLossIn(position, SIGHT + 1));
}

/** The line that follows from one way of choosing the winner's moves. */
async function playOut(prover: Prover, start: Board, choose: (board: Board) => Promise<Move>): Promise<Board> {
  let board = start;
  for (;;) {
    board = played(board, await choose(board));
    if (board.winningCells.length > 0) return board;
    board = played(board, await defend(prover, board));
  }
}

/** How well a move suits a winner who means to make a threat that cannot be blocked yet, and then wait. */
function patienceOf(board: Board, move: Move): number {
  const seat = seatToMove(board);
  const next = played(board, move);
  const columns = new Set(threatsOn(next).flatMap((threat) => (threat.seat === seat ? threat.column : [])));
  return playableWins(next, seat).length > 0 ? -1 : Math.min(1, columns.size);
}

async function wait({searcher}: Prover, board: Board): Promise<Move> {
  const tactic = findTactic(board);
  if (tactic?.moves[0] !== undefined && tactic.moves.length <= Number(process.env.T)) return tactic.moves[0];
  const position = positionOf(board);
  const sensible = sensibleColumns(board);
  const columns = (await likeliestFirst(searcher, position, 1)).filter((column) => sensible.includes(column));
  const ranked = columns.toSorted((one, other) => patienceOf(board, other) - patienceOf(board, one));
  return firstToScore(searcher, position, ranked, 1);
}

export const endsInZugzwang = (start: Board, line: readonly Move[]): boolean =>
  line.length > 1 && isOutOfSafeMoves(played(start, ...line.slice(0, -2)));

export async function winningLine(prover: Prover, start: Board, first?: Move): Promise<Move[]> {
  const lineOf = ({moves}: Board): Move[] => moves.slice(start.moves.length);
  const direct = lineOf(await playOut(prover, start, async (board) =>
    (board === start ? first : undefined) ?? findTactic(board)?.moves[0] ?? attack(prover, board)));
  if (direct.length <= Number(process.env.L) || endsInZugzwang(start, direct)) return direct;
  const skip = 2 * Math.max(1, Math.ceil((positionOf(start).empties - Number(process.env.E)) / 2));
  if (skip >= direct.length) return direct;
  const patient = lineOf(await playOut(prover, played(start, ...direct.slice(0, skip)), (board) => wait(prover, board)));
  return endsInZugzwang(start, patient) ? patient : direct;
}
