// What can be said of a move from the board alone, without the solver.

import {type Explanation, NAMES} from '../../coach.ts';
import type {Cell, Move, Seat} from '../../rules.ts';
import {above, type Board, landing, linesThrough, opponentSeat, played, seatToMove} from '../rules.ts';
import type {PlanRule} from '../solver/visible.ts';
import {findTactic, isOutOfSafeMoves, makesFour, playableWins, sensibleColumns, type Tactic} from './threats.ts';

/** What a sentence calls the player to move, and the other player. */
export const namesAt = (board: Board): {mover: string; opponent: string} => ({
  mover: NAMES[seatToMove(board)],
  opponent: NAMES[opponentSeat(board)],
});

export const cellName = ({column, row}: Cell): string => `column ${column}, row ${row + 1}`;

/** "column 2", or "columns 2, 3 and 5". */
export const columnList = (columns: readonly Move[]): string =>
  columns.length > 1 ? `columns ${columns.slice(0, -1).join(', ')} and ${columns.at(-1)}` : `column ${columns[0]}`;

/** The direction of the four that this seat would make in this cell: "along row 2". */
export function directionOf(board: Board, cell: Cell, seat: Seat): string {
  const [, other = cell] = linesThrough(board, cell, seat);
  if (other.column === cell.column) return 'straight up';
  if (other.row !== cell.row) return 'on a diagonal';
  return cell.row === 0 ? 'along the bottom row' : `along row ${cell.row + 1}`;
}

/** Whether two threats are the ends of one line of three. */
function isOpenThree(board: Board, [one, other]: readonly Cell[], seat: Seat): boolean {
  if (!one || !other || other.column - one.column !== 4) return false;
  const rise = (other.row - one.row) / 4;
  return [1, 2, 3].every((step) => board.stacks[one.column + step - 1]?.[one.row + step * rise] === seat);
}

/** What a tactic's last threat does, to follow "plays 3, ". */
function describeDouble(start: Board, {moves, threats}: Tactic): string {
  const loser = namesAt(start).opponent;
  const seat = seatToMove(start);
  const board = played(start, ...moves.slice(0, -2));
  const [first, second] = threats;
  if (!first || !second) throw new RangeError('A double threat has two cells.');
  if (first.column === second.column) {
    return `making two threats in column ${first.column}, one on top of the other. Blocking the lower one opens the upper one.`;
  }
  const columns = columnList(threats.map(({column}) => column));
  const made =
    threats.length === 2 && isOpenThree(board, threats, seat)
      ? `three ${directionOf(board, first, seat)} with both ends open (${columns})`
      : `${threats.length === 2 ? 'two' : threats.length} threats at once, in ${columns}`;
  return `making ${made}. ${loser} can block only one.`;
}

/** A double threat or a run of threats in words, to follow "can play " or "could have played ". */
export function describeTactic(start: Board, tactic: Tactic): string {
  const [four] = tactic.threats;
  if (four && tactic.moves.length === 1)
    return `column ${four.column}, making four ${directionOf(start, four, seatToMove(start))}.`;
  const own = tactic.moves.slice(0, -2).filter((_, index) => index % 2 === 0);
  const run = own.slice(0, -1);
  const double = `column ${own.at(-1)}, ${describeDouble(start, tactic)}`;
  if (run.length === 0) return double;
  const {opponent} = namesAt(start);
  const forcing =
    run.length === 1
      ? `column ${run[0]}. That threatens four, so ${opponent} must block ${tactic.moves[1] === run[0] ? 'on top' : `column ${tactic.moves[1]}`}`
      : `${columnList(run)} in turn. Each threatens four, so ${opponent} must block every time`;
  return `${forcing}. Then comes ${double}`;
}

/** A plan's rule as an instruction: "leave column 3 alone, and answer on top of Ben's last counter". */
export function describeRule({pick, leave, prefer}: PlanRule, whose: string): string {
  const picking = {
    any: 'wait, playing any safe move',
    'on-top': `answer on top of ${whose} last counter`,
    'odd-rows': 'take cells on odd rows where possible',
    'even-rows': 'take cells on even rows where possible',
  }[pick];
  const preferring = pick === 'on-top' ? `, or else in column ${prefer}` : `, trying column ${prefer} first`;
  return `${leave ? `leave column ${leave} alone, and ` : ''}${picking}${prefer ? preferring : ''}`;
}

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

export const isDouble = ({moves}: Tactic): boolean => moves.length === 3;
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
