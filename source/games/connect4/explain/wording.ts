import type {Move, Seat} from '../../rules.ts';
import {type Board, type Cell, linesThrough} from '../rules.ts';
import type {Tactic} from './tactics.ts';
import {played, seatToMove} from './threats.ts';

/** The two players, as a winning line casts them. */
export interface Cast {
  readonly winner: string;
  readonly loser: string;
}

export const cellName = ({column, row}: Cell): string => `column ${column}, row ${row + 1}`;

/** "2, 3 and 5". */
export const listOf = (items: readonly (Move | string)[], last = 'and'): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}` : items.join('');

/** Which way the four would run that this seat makes in this cell: "along row 2". */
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

/** "in column 7, one on top of the other", or "in columns 2 and 6". */
export function placeOfThreats(cells: readonly Cell[]): string {
  const columns = [...new Set(cells.map(({column}) => column))];
  return columns.length === 1 ? `in column ${columns[0]}, one on top of the other` : `in columns ${listOf(columns)}`;
}

/** What a tactic's last threat does, to follow "plays 3, ". */
function describeDouble(start: Board, {moves, threats}: Tactic, loser: string): string {
  const seat = seatToMove(start);
  const board = played(start, ...moves.slice(0, -2));
  const [first, second] = threats;
  if (!first || !second) throw new RangeError('A double threat has two cells.');
  if (first.column === second.column) {
    return `making two threats ${placeOfThreats(threats)}. If ${loser} blocks the first, the second wins.`;
  }
  const columns = listOf(threats.map(({column}) => column));
  const made =
    threats.length === 2 && isOpenThree(board, threats, seat)
      ? `three ${directionOf(board, first, seat)} with both ends open (columns ${columns})`
      : `${threats.length === 2 ? 'two' : threats.length} threats at once, in columns ${columns}`;
  return `making ${made}. ${loser} can block only one.`;
}

/** A double threat or a run of threats in words, to follow "plays " or "could have played ". */
export function describeTactic(start: Board, tactic: Tactic, {loser}: Cast): string {
  const own = tactic.moves.slice(0, -2).filter((_, index) => index % 2 === 0);
  const run = own.slice(0, -1);
  const double = `${own.at(-1)}, ${describeDouble(start, tactic, loser)}`;
  if (run.length === 0) return double;
  const forcing =
    run.length === 1
      ? `${run[0]}, forcing a block ${tactic.moves[1] === run[0] ? 'on top' : `in column ${tactic.moves[1]}`}`
      : `${listOf(run)} in turn, forcing a block each time`;
  return `${forcing}. Then comes ${double}`;
}
