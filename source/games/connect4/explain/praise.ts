import type {Explanation} from '../../explanation.ts';
import type {Move} from '../../rules.ts';
import {above, type Board, landing, opponentSeat, played, seatToMove} from '../rules.ts';
import {
  findTactic,
  isDouble,
  isOutOfSafeMoves,
  makesFour,
  playableWins,
  sensibleColumns,
  type Tactic,
} from './threats.ts';
import {columnList, describeTactic, directionOf, namesAt} from './wording.ts';

/** The opponent's win that most other moves would have allowed, if this move allows none. */
function dangerStopped(board: Board, move: Move): Tactic | undefined {
  const others = sensibleColumns(board).filter((column) => column !== move);
  if (findTactic(played(board, move))) return undefined;
  const dangers = others.flatMap((column) => findTactic(played(board, column)) ?? []);
  if (2 * dangers.length <= others.length) return undefined;
  const timesAllowed = ({moves}: Tactic): number => dangers.filter((other) => other.moves[0] === moves[0]).length;
  return dangers.toSorted((one, other) => timesAllowed(other) - timesAllowed(one))[0];
}

/** Explains a move that only forces a block, after which the opponent may still get a win that starts with `start`. */
export function delay(board: Board, move: Move, start: Move): Explanation | undefined {
  const [block] = playableWins(played(board, move), seatToMove(board));
  const next = block && played(board, move, block.column);
  if (!next || !sensibleColumns(next).some((column) => findTactic(played(next, column), [start]))) return undefined;
  const {mover, opponent} = namesAt(board);
  const comment = `That threatens four, which buys time. After the block, ${mover} must still watch for ${opponent} playing ${start}.`;
  return {comment};
}

const kindOf = (tactic: Tactic): string => (isDouble(tactic) ? 'a double threat' : 'a run of forcing moves');

/** What a sound move does, where the board alone shows it. */
export function praise(board: Board, move: Move): Explanation | undefined {
  const other = opponentSeat(board);
  const {mover, opponent} = namesAt(board);
  if (makesFour(board, move)) return undefined;
  const tactic = findTactic(board, [move]);
  if (tactic) return {comment: `${mover} has a sure win with ${describeTactic(board, tactic)}`, cells: tactic.threats};
  const threats = playableWins(board, other);
  const [open] = playableWins(played(board, move), other);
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
  if (!danger) return undefined;
  const comment = `That stops ${kindOf(danger)}, which ${opponent} could have started with ${danger.moves[0]}.`;
  return delay(board, move, danger.moves[0] ?? 0) ?? {comment};
}

/** What a hinted move does, in a few words that follow "wins in 2" or "holds the draw". */
export function pointOf(board: Board, move: Move): string {
  const tactic = findTactic(board, [move]);
  if (tactic) {
    const where = columnList([...new Set(tactic.threats.map(({column}) => column))]);
    return ` with ${isDouble(tactic) ? '' : 'forcing moves, then '}a double threat in ${where}`;
  }
  const danger = dangerStopped(board, move);
  if (!danger || delay(board, move, danger.moves[0] ?? 0)) return '';
  return `, and stops ${kindOf(danger)} from column ${danger.moves[0]}`;
}
