import type {Explanation} from '../../explanation.ts';
import {type Move, otherSeat} from '../../rules.ts';
import {sensibleColumns} from '../coach/instinct.ts';
import type {Board} from '../rules.ts';
import {findTactic, isDouble, isOutOfSafeMoves, type Tactic} from './tactics.ts';
import {above, landing, playableWins, played, seatToMove} from './threats.ts';
import {describeTactic, directionOf, listOf, namesAt} from './wording.ts';

/** The opponent's win that most other moves would have allowed, if this one allows none. */
function dangerStopped(board: Board, move: Move): Tactic | undefined {
  const others = sensibleColumns(board).filter((column) => column !== move);
  if (findTactic(played(board, move))) return undefined;
  const dangers = others.flatMap((column) => findTactic(played(board, column)) ?? []);
  if (2 * dangers.length <= others.length) return undefined;
  const likeIt = ({moves}: Tactic): number => dangers.filter((other) => other.moves[0] === moves[0]).length;
  return dangers.toSorted((one, other) => likeIt(other) - likeIt(one))[0];
}

const kindOf = (tactic: Tactic): string => (isDouble(tactic) ? 'a double threat' : 'a run of forcing moves');

/** What a sound move does, where the board alone shows it. */
export function praise(board: Board, move: Move): Explanation | undefined {
  const other = otherSeat(seatToMove(board));
  const {mover, opponent} = namesAt(board);
  const next = played(board, move);
  if (next.winningCells.length > 0) return undefined;
  const tactic = findTactic(board, [move]);
  if (tactic) return {comment: `${mover} has a sure win with ${describeTactic(board, tactic)}`, cells: tactic.threats};
  const threats = playableWins(board, other);
  const [open] = playableWins(next, other);
  if (isOutOfSafeMoves(board)) {
    const comment = `${mover} has no safe move left: each one is right under ${opponent}'s winning cell.`;
    return {comment, cells: [above(landing(board, move))]};
  }
  if (open && threats.length > 0) {
    return {comment: `${mover} cannot stop both threats. ${opponent} can win in column ${open.column}.`, cells: [open]};
  }
  const blocked = threats.find(({column}) => column === move);
  if (blocked) return {comment: `That blocks ${opponent}'s four ${directionOf(board, blocked, other)}.`};
  const danger = dangerStopped(board, move);
  return (
    danger && {comment: `That stops ${kindOf(danger)}, which ${opponent} could have started with ${danger.moves[0]}.`}
  );
}

/** The same for a hint, in a few words that follow "wins in 2" or "holds the draw". */
export function pointOf(board: Board, move: Move): string {
  const tactic = findTactic(board, [move]);
  if (tactic) {
    const columns = [...new Set(tactic.threats.map(({column}) => column))];
    const where = `column${columns.length > 1 ? 's' : ''} ${listOf(columns)}`;
    return ` with ${isDouble(tactic) ? '' : 'forcing moves, then '}a double threat in ${where}`;
  }
  const danger = dangerStopped(board, move);
  return danger ? `, and stops ${kindOf(danger)} from column ${danger.moves[0]}` : '';
}
