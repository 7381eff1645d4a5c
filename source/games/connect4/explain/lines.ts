import type {Move} from '../../rules.ts';
import {sensibleColumns} from '../coach/instinct.ts';
import type {Board} from '../rules.ts';
import {firstToScore, lossWithin, prospects, winWithin} from '../solver/best-play.ts';
import type {Book} from '../solver/book.ts';
import {type Position, positionOf} from '../solver/position.ts';
import {anyScore, scoreForLossIn} from '../solver/scores.ts';
import type {Searcher} from '../solver/searcher.ts';
import {findTactic} from './tactics.ts';
import {played} from './threats.ts';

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

/**
 * Plays out a position that the mover is known to win, up to their four. The winner keeps the win at every move, and
 * the loser blocks what they can and holds out for as long as can cheaply be seen.
 */
export async function winningLine(prover: Prover, start: Board, first?: Move): Promise<Move[]> {
  let board = start;
  for (let given = first; ; given = undefined) {
    const tactic = findTactic(board, given === undefined ? undefined : [given]);
    if (tactic) return [...board.moves.slice(start.moves.length), ...tactic.moves];
    board = played(board, given ?? (await attack(prover, board)));
    board = played(board, await defend(prover, board));
  }
}
