// Moves for both sides of a won position: the solver's best, and those of a visible win.

import {required} from '../../../core/result.ts';
import type {Move} from '../../rules.ts';
import type {Prover} from '../coach/prover.ts';
import {type Board, played} from '../rules.ts';
import {firstToScore, likeliestFirst, moveToScore, winWithin} from '../solver/best-play.ts';
import {positionOf} from '../solver/position.ts';
import {anyScore, scoreForLossIn} from '../solver/scores.ts';
import {simplest, type VisibleWin} from '../solver/visible.ts';
import {findTactic, sensibleColumns} from './threats.ts';

/** With more cells empty than this, only an end within SIGHT turns is counted out, as counting further is slow. */
const COUNTED_FROM_EMPTIES = 28;
const SIGHT = 6;

async function attack({searcher, book}: Prover, board: Board): Promise<Move> {
  const position = positionOf(board);
  const quickest =
    position.empties <= COUNTED_FROM_EMPTIES
      ? await searcher.score(position, {lower: 1, upper: anyScore(position).upper})
      : await winWithin(searcher, position, SIGHT);
  const [known] = quickest === undefined ? book.replies(position, 1) : [];
  return known ?? moveToScore(searcher, position, quickest ?? 1);
}

/** The move that holds out longest in a lost position. It blocks, and keeps out from under threats, if it can. */
export async function defend({searcher}: Prover, board: Board): Promise<Move> {
  const sensible = sensibleColumns(board);
  if (sensible[0] !== undefined && sensible.length === 1) return sensible[0];
  const position = positionOf(board);
  const longEnough = position.empties <= COUNTED_FROM_EMPTIES ? -1 : scoreForLossIn(position, SIGHT + 1);
  const slowest = await searcher.score(position, {lower: anyScore(position).lower, upper: longEnough});
  const columns = (await likeliestFirst(searcher, position, 0)).filter((column) => sensible.includes(column));
  return firstToScore(searcher, position, columns, slowest);
}

type Chooser = (board: Board) => Promise<Move>;

/** Both sides' moves, from the winner's `first` up to their four. */
async function playOut(start: Board, first: Move | undefined, winner: Chooser, loser: Chooser): Promise<Move[]> {
  let board = played(start, first ?? (await winner(start)));
  while (board.winningCells.length === 0) {
    board = played(board, await loser(board));
    board = played(board, await winner(board));
  }
  return board.moves.slice(start.moves.length);
}

/** The solver's line from a position that the mover is known to win. */
export function solverLine(prover: Prover, start: Board, first?: Move): Promise<Move[]> {
  const winner: Chooser = async (board) => findTactic(board)?.moves[0] ?? attack(prover, board);
  return playOut(start, first, winner, (board) => defend(prover, board));
}

/** A plan takes any forcing win that needs no more than this many of the winner's moves. */
export const SHORT_RUN = 3;

/** The winner's move in a visible win whose first move has been made. Undefined if the proof has none here. */
export async function nextMoveOf(prover: Prover, board: Board, win: VisibleWin): Promise<Move | undefined> {
  const runs = (await prover.tactics(board)).map(({starts}) => (starts?.kind === 'forcing' ? starts : undefined));
  const run = simplest(runs);
  if (win.kind !== 'plan' || (run && run.turns <= SHORT_RUN)) return run?.move;
  return (await prover.searcher.planned(positionOf(board), win, board.moves.at(-1) ?? 0))[0];
}

/** The reply that a careful person would find without the solver: it delays the opponent's visible win the longest. */
async function stubbornReply(prover: Prover, board: Board): Promise<Move> {
  const sensible = sensibleColumns(board);
  const replies = (await prover.tactics(board)).filter(({move}) => sensible.includes(move));
  const turns = replies.map(({allows}) => allows?.turns ?? Number.POSITIVE_INFINITY);
  return replies[turns.indexOf(Math.max(...turns))]?.move ?? 0;
}

export function exampleOf(prover: Prover, start: Board, win: VisibleWin): Promise<Move[]> {
  const winner: Chooser = async (board) => required(await nextMoveOf(prover, board, win), 'a move in the proof');
  return playOut(start, win.move, winner, (board) => stubbornReply(prover, board));
}
