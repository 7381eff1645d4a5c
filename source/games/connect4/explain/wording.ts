import {NAMES} from '../../explanation.ts';
import type {Move, Seat} from '../../rules.ts';
import {type Board, type Cell, linesThrough, opponentSeat, played, seatToMove} from '../rules.ts';
import type {PlanRule} from '../solver/visible.ts';
import type {Tactic} from './threats.ts';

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
