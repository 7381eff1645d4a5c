// Moves for both sides of a won position: the solver's best, and those of a visible win.

import type {Move} from '../../rules.ts';
import {sensibleColumns} from '../coach/instinct.ts';
import type {Board} from '../rules.ts';
import {firstToScore, lossWithin, prospects, winWithin} from '../solver/best-play.ts';
import {type Position, positionOf} from '../solver/position.ts';
import {anyScore, scoreForLossIn} from '../solver/scores.ts';
import type {Searcher} from '../solver/searcher.ts';
import {simplest, type VisibleWin} from '../solver/visible.ts';
import type {Prover} from './prover.ts';
import {findTactic} from './tactics.ts';
import {played} from './threats.ts';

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

type Chooser = (board: Board) => Promise<Move>;

/** Both sides' moves, from the winner's first up to their four. */
async function playOut(start: Board, winner: Chooser, loser: Chooser): Promise<Move[]> {
  let board = played(start, await winner(start));
  while (board.winningCells.length === 0) {
    board = played(board, await loser(board));
    board = played(board, await winner(board));
  }
  return board.moves.slice(start.moves.length);
}

/** The solver's line from a position that the mover is known to win. */
export function winningLine(prover: Prover, start: Board, first?: Move): Promise<Move[]> {
  const winner: Chooser = async (board) =>
    (board === start ? first : undefined) ?? findTactic(board)?.moves[0] ?? attack(prover, board);
  return playOut(start, winner, (board) => defend(prover, board));
}

/** In the winner's moves. A plan takes any forcing win that is this short. */
export const SHORT_RUN = 3;

/** The winner's move in a visible win whose first move has been made. A plan may allow several. */
export async function nextMovesOf(prover: Prover, board: Board, win: VisibleWin): Promise<readonly Move[]> {
  const runs = (await prover.tactics(board)).map(({starts}) => (starts?.kind === 'forcing' ? starts : undefined));
  const run = simplest(runs);
  if (run && (win.kind !== 'plan' || run.turns <= SHORT_RUN)) return [run.move];
  return win.kind === 'plan' ? prover.searcher.planned(positionOf(board), win, board.moves.at(-1) ?? 0) : [];
}

/** The same, for a position that the proof covers. */
export async function nextMoveOf(prover: Prover, board: Board, win: VisibleWin): Promise<Move> {
  const [move] = await nextMovesOf(prover, board, win);
  if (move === undefined) throw new RangeError(`The proof has no move after ${board.moves.join('')}.`);
  return move;
}

/** As a careful person would defend, with no solver: the reply whose punishment is the furthest off. */
async function stubbornReply(prover: Prover, board: Board): Promise<Move> {
  const sensible = sensibleColumns(board);
  const replies = (await prover.tactics(board)).filter(({move}) => sensible.includes(move));
  const turns = replies.map(({allows}) => allows?.turns ?? Number.POSITIVE_INFINITY);
  return replies[turns.indexOf(Math.max(...turns))]?.move ?? 0;
}

/** One way in which a visible win can go. */
export function exampleOf(prover: Prover, start: Board, win: VisibleWin): Promise<Move[]> {
  const winner: Chooser = async (board) => (board === start ? win.move : nextMoveOf(prover, board, win));
  return playOut(start, winner, (board) => stubbornReply(prover, board));
}
