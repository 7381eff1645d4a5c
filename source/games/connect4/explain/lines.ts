import type {Move} from '../../rules.ts';
import {sensibleColumns} from '../coach/instinct.ts';
import {type Board, heightOf} from '../rules.ts';
import {firstToScore, lossWithin, prospects, winWithin} from '../solver/best-play.ts';
import {type Book, loadBook, withBook} from '../solver/book.ts';
import type {Pool, Purpose} from '../solver/pool.ts';
import {type Position, positionOf} from '../solver/position.ts';
import {anyScore, scoreForLossIn} from '../solver/scores.ts';
import type {Searcher} from '../solver/searcher.ts';
import {endsInZugzwang, findTactic, isDouble} from './tactics.ts';
import {playableWins, played, seatToMove, threatsOn} from './threats.ts';

export interface Prover {
  readonly searcher: Searcher;
  readonly book: Book;
}

export async function proverFor(pool: Pool, purpose: Purpose, signal: AbortSignal): Promise<Prover> {
  const book = await loadBook();
  return {searcher: withBook(pool.searcher(purpose, signal), book), book};
}

/** With more cells empty than this, only an end within SIGHT turns is counted out, as counting further is slow. */
const COUNTED_FROM_EMPTIES = 28;
const SIGHT = 6;

/** In moves of both sides: one that can be followed as it is. */
const SHORT_LINE = 11;
/** To try moves out of their best order any earlier is slow. */
const WAITING_FROM_EMPTIES = 34;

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

/** For a lost position. It never plays under a threat, or leaves one unblocked, while it has a choice. */
export async function defend({searcher}: Prover, board: Board): Promise<Move> {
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
  if (playableWins(next, seat).length > 0) return -1;
  // When the other six columns are full, the odd rows of the last one fall to the first seat, whatever its height.
  const own = threatsOn(next).filter((threat) => threat.seat === seat);
  return own.some(({row}) => row % 2 === seat) ? 2 : Math.min(1, own.length);
}

/** How much a waiting player likes a move, among those that are equally patient. */
type Habit = (board: Board, move: Move) => number;

/** The usual ways to wait: with the strongest move, on top of the opponent, on one's own rows, or in the fullest column. */
const HABITS: readonly Habit[] = [
  () => 0,
  (board, move) => Number(move === board.moves.at(-1)),
  (board, move) => Number(heightOf(board, move) % 2 === seatToMove(board)),
  heightOf,
];

/** A move that keeps the win without hurrying it, unless a double threat is there to be made. */
async function wait({searcher}: Prover, board: Board, habit: Habit): Promise<Move> {
  const tactic = findTactic(board);
  if (tactic?.moves[0] !== undefined && (tactic.moves.length === 1 || isDouble(tactic))) return tactic.moves[0];
  const position = positionOf(board);
  const sensible = sensibleColumns(board);
  const columns = (await likeliestFirst(searcher, position, 1)).filter((column) => sensible.includes(column));
  const ranked = columns.toSorted(
    (one, other) => patienceOf(board, other) - patienceOf(board, one) || habit(board, other) - habit(board, one),
  );
  return firstToScore(searcher, position, ranked, 1);
}

/**
 * Plays out a position that the mover is known to win, up to their four. The winner keeps the win at every move, and
 * the loser blocks what they can and holds out for as long as can cheaply be seen.
 */
export async function winningLine(prover: Prover, start: Board, first?: Move): Promise<Move[]> {
  const lineOf = ({moves}: Board): Move[] => moves.slice(start.moves.length);
  const directly = async (board: Board): Promise<Move> =>
    (board === start ? first : undefined) ?? findTactic(board)?.moves[0] ?? attack(prover, board);
  const direct = lineOf(await playOut(prover, start, directly));
  if (direct.length <= SHORT_LINE || endsInZugzwang(start, direct)) return direct;

  // Nobody can remember a long quickest win, but to make a threat and wait is a plan. So that is shown, if it works.
  const shared = 2 * Math.max(1, Math.ceil((positionOf(start).empties - WAITING_FROM_EMPTIES) / 2));
  if (shared >= direct.length) return direct;
  const fork = played(start, ...direct.slice(0, shared));
  for (const habit of HABITS) {
    const patient = lineOf(await playOut(prover, fork, (board) => wait(prover, board, habit)));
    if (endsInZugzwang(start, patient)) return patient;
  }
  return direct;
}
