import {either} from '../../../core/text/text.ts';
import {type Move, otherSeat, type Pair} from '../../rules.ts';
import type {Analyser, Candidate} from '../../teaching.ts';
import {blockingColumns, threatsOn, waitingThreats, winningColumns} from '../explain/threats.ts';
import {cellName, columnList} from '../explain/wording.ts';
import {type Board, seatToMove} from '../rules.ts';
import {after, mirrorColumn, openColumns, type Position, positionKey, positionOf} from '../solver/position.ts';
import {type Bounds, exactly, isExact, turnsToEnd} from '../solver/scores.ts';
import {proverFor, sharedPool, withDeadline} from './prover.ts';

/** The time allowed for counting the moves to every distant end, once it is known who wins. */
const COUNTING_MS = 2000;

/** `bounds` are for the opponent, who is to move in `next`. */
function candidateFor(move: Move, next: Position, bounds: Bounds): Candidate {
  if (bounds.lower === 0) return {move, result: 'draw'};
  const result = bounds.lower > 0 ? 'loss' : 'win';
  if (!isExact(bounds)) return {move, result};
  return {move, result, within: turnsToEnd(next, bounds.lower) + (result === 'win' ? 1 : 0)};
}

/** Searches all the columns at once. The pool runs short searches first, so the easy answers do not wait. */
async function prove(board: Board, found: (candidate: Candidate) => void, signal: AbortSignal): Promise<void> {
  const prover = await proverFor(sharedPool, 'review', signal);
  const position = positionOf(board);
  // On a symmetrical board, the columns on the left answer for those on the right.
  const {straight, mirrored} = positionKey(position);
  const twinOf = (move: Move): Move => (straight && mirrored ? mirrorColumn(move) : move);
  const columns = openColumns(position).filter((move) => move <= twinOf(move));
  const judged = await Promise.all(
    columns.map(async (move) => {
      const next = after(position, move);
      const report = (bounds: Bounds): void => {
        for (const each of new Set([move, twinOf(move)])) found(candidateFor(each, next, bounds));
      };
      const bounds = await prover.judge(next);
      report(bounds);
      return {next, bounds, report};
    }),
  );

  const distant = judged.filter(({bounds}) => !isExact(bounds));
  await withDeadline(COUNTING_MS, signal, (limit) => {
    const {score} = sharedPool.searcher('review', limit);
    return Promise.all(distant.map(async ({next, bounds, report}) => report(exactly(await score(next, bounds)))));
  });
}

function notes(board: Board, names: Pair<string>): string[] {
  if (board.winningCells.length > 0) return [];
  const [mover, other] = [seatToMove(board), otherSeat(seatToMove(board))];
  const [wins, dangers] = [winningColumns(board), blockingColumns(board)];
  const sentences: string[] = [];
  if (wins.length > 0) sentences.push(`${names[mover]} can make four in column ${either(wins)}.`);
  if (dangers.length > 0) sentences.push(`${names[other]} threatens four in ${columnList(dangers)}.`);
  for (const seat of [mover, other]) {
    const later = waitingThreats(board, seat).map(cellName);
    if (later.length > 0) sentences.push(`${names[seat]} is waiting for ${later.join(' and ')}.`);
  }
  return sentences;
}

/** Whether every counter of `earlier` is in its place among these stacks, in whatever order they were played. */
const contains = (stacks: Board['stacks'], earlier: Board): boolean =>
  earlier.stacks.every((stack, column) => stack.every((seat, row) => stacks[column]?.[row] === seat));

export const analyser: Analyser<Board> = {
  prove,
  threats: threatsOn,
  notes,
  helpsWith: ({size, stacks}, unfinished) =>
    size === unfinished.size && (contains(stacks, unfinished) || contains(stacks.toReversed(), unfinished)),
};
