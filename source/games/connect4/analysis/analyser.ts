import type {Analyser} from '../../analyser.ts';
import {otherSeat, type Pair, type Seat} from '../../rules.ts';
import {sharedPool} from '../coach/shared-pool.ts';
import {seatToMove, type Threat, threatsOn} from '../explain/threats.ts';
import {cellName, listOf} from '../explain/wording.ts';
import {type Board, heightOf} from '../rules.ts';
import {proveColumns} from './candidates.ts';

const columnsOf = (threats: readonly Threat[], last: string): string =>
  `column${threats.length > 1 && last === 'and' ? 's' : ''} ${listOf(
    threats.map(({column}) => column),
    last,
  )}`;

function notes(board: Board, names: Pair<string>): string[] {
  const [mover, other] = [seatToMove(board), otherSeat(seatToMove(board))];
  const threatsBy = (seat: Seat, arePlayable: boolean): Threat[] =>
    threatsOn(board).filter(
      (each) => each.seat === seat && (each.row === heightOf(board, each.column)) === arePlayable,
    );
  const [wins, dangers] = [threatsBy(mover, true), threatsBy(other, true)];
  const sentences: string[] = [];
  if (wins.length > 0) sentences.push(`${names[mover]} can make four in ${columnsOf(wins, 'or')}.`);
  if (dangers.length > 0) sentences.push(`${names[other]} threatens four in ${columnsOf(dangers, 'and')}.`);
  for (const seat of [mover, other]) {
    const later = threatsBy(seat, false).map(cellName);
    if (later.length > 0) sentences.push(`${names[seat]} is waiting for ${later.join(' and ')}.`);
  }
  return sentences;
}

/** Whether every counter of `earlier` is in its place among these stacks, in whatever order they were played. */
const holds = (stacks: Board['stacks'], earlier: Board): boolean =>
  earlier.stacks.every((stack, column) => stack.every((seat, row) => stacks[column]?.[row] === seat));

export const analyser: Analyser<Board> = {
  prove: (board, found, signal) => proveColumns(sharedPool, board, found, signal),
  threats: threatsOn,
  notes,
  helpsWith: ({size, stacks}, unfinished) =>
    size === unfinished.size && (holds(stacks, unfinished) || holds(stacks.toReversed(), unfinished)),
};
