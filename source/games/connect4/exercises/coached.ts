// Exercises made from a review's moments, and the parts of a puzzle or lesson that need the solver.

import {required} from '../../../core/result.ts';
import {count} from '../../../core/text/text.ts';
import type {Exercise, Explanation, Hint, Moment, Ruling} from '../../coach.ts';
import type {Move} from '../../rules.ts';
import {hintFor, provedHint} from '../coach/hints.ts';
import {type Prover, proverFor, sharedPool} from '../coach/prover.ts';
import {describeWin} from '../explain/describe.ts';
import {defend, nextMoveOf} from '../explain/lines.ts';
import {describeSpent, explainAllowed, spentCell} from '../explain/oversight.ts';
import {makesFour, playableWins, threatsOn, winsAt} from '../explain/threats.ts';
import {cellName, delay, describeRule, directionOf, namesAt, praise} from '../explain/wording.ts';
import {type Board, type Connect4Options, connect4Rules, lastCell, played, seatToMove} from '../rules.ts';
import {moveToScore, reaches} from '../solver/best-play.ts';
import {positionOf} from '../solver/position.ts';
import {scoreForWinIn} from '../solver/scores.ts';
import type {Plan, VisibleWin} from '../solver/visible.ts';

/** With fewer counters down, proving who wins can keep a learner waiting. */
const QUICK_FROM_COUNTERS = 12;
const TOO_DEEP = 'Nothing bad happens at once, but the computer prefers another move. The reason is too deep to see.';

/** What a right move must achieve: any win, a draw or better, or a win within that many moves. */
type Target = 'win' | 'draw' | number;

const exerciseProver = (signal: AbortSignal): Promise<Prover> => proverFor(sharedPool, 'hint', signal);

const scoreFor = (board: Board, target: Target): number =>
  typeof target === 'number' ? scoreForWinIn(positionOf(board), target) : Number(target === 'win');

export const meetsTarget = async (board: Board, move: Move, target: Target, signal: AbortSignal): Promise<boolean> =>
  reaches((await exerciseProver(signal)).searcher, positionOf(board), move, scoreFor(board, target));

export const moveForTarget = async (board: Board, target: Target, signal: AbortSignal): Promise<Move> =>
  moveToScore((await exerciseProver(signal)).searcher, positionOf(board), scoreFor(board, target));

export const bestDefence = async (board: Board, signal: AbortSignal): Promise<Move> =>
  defend(await exerciseProver(signal), board);

/** The player may have left the plan for another way to win, so the plan's move is checked before it is given. */
export async function planHint(board: Board, plan: Plan, isFirstMove: boolean, signal: AbortSignal): Promise<Hint> {
  if (isFirstMove) return hintFor(board, plan);
  const prover = await exerciseProver(signal);
  const win = await prover.win(board);
  const move = win && win.kind !== 'plan' ? undefined : await nextMoveOf(prover, board, plan);
  if (move !== undefined && (await prover.resultOf(board, move)) > 0) return provedHint(move, 'keeps to the plan');
  return win ? hintFor(board, win) : provedHint(await moveForTarget(board, 'win', signal), 'keeps the win');
}

/** Explains a move whose new winning cells are all on the wrong rows: even for the first player, odd for the second. */
function wrongRow(board: Board, move: Move): Explanation | undefined {
  const seat = seatToMove(board);
  const made = threatsOn(played(board, move)).filter((cell) => cell.seat === seat && !winsAt(board, cell, seat));
  const [cell] = made;
  if (!cell || made.some(({row}) => row % 2 === seat)) return undefined;
  const [itIs, yours, order] = seat === 0 ? ['even', 'odd', 'first'] : ['odd', 'even', 'second'];
  const comment = `That makes a winning cell at ${cellName(cell)}, but row ${cell.row + 1} is ${itIs}. ${namesAt(board).mover} went ${order}, so the ${yours} rows are the ones to aim for.`;
  return {comment, cells: [{column: cell.column, row: cell.row}]};
}

/** A reply that leaves the learner no quick win. If the position's `result` is known, the reply also keeps that. */
async function spoilingReply(prover: Prover, next: Board, result?: number): Promise<Move | undefined> {
  for (const move of await prover.waysOut(next)) {
    if (result === undefined || (await prover.resultOf(next, move)) === -result) return move;
  }
  return result === undefined ? undefined : moveToScore(prover.searcher, positionOf(next), 0 - result);
}

/** Explains why a move fails an exercise. `turns` is given if the exercise asks for a win within that many moves. */
export async function refute(
  board: Board,
  move: Move,
  turns: number | undefined,
  signal: AbortSignal,
): Promise<Explanation> {
  const prover = await exerciseProver(signal);
  const {mover, opponent} = namesAt(board);
  const next = played(board, move);
  if (connect4Rules.outcome(next)) return {comment: 'That fills the board, and it is a draw.'};
  const [block] = playableWins(next, seatToMove(board));
  const danger = await prover.dangerAfter(board, move, turns ? 'tactics' : 'plans');
  // Someone who is looking for a quick win has no use for a slow reason.
  const row = block || turns ? undefined : wrongRow(board, move);
  if (danger) {
    const told = await explainAllowed(prover, board, move, danger);
    if (told.reason === 'missed-block') return {...told, comment: `That still lets ${opponent} make four.`};
    if (danger.kind !== 'plan') return told;
    return row ?? {...told, line: [danger.move]};
  }
  if (turns === 1) return {comment: `That does not make four, and now it is ${opponent}'s turn.`};

  const result = next.moves.length < QUICK_FROM_COUNTERS ? undefined : await prover.resultOf(board, move);
  if (result === 1 || (await prover.winFrom(board, move)))
    return {comment: 'That can still win, but there is a quicker way, which is easier to see.'};
  const spent = spentCell(board, move);
  if (spent) return {reason: 'spent-threat', comment: describeSpent(board, move), cells: [spent], line: [move]};
  if (row) return row;
  if (block) {
    const comment = `That makes one threat, but ${opponent} can block it in column ${block.column}. Then ${mover} has no threats left that force a win.`;
    return {comment, cells: [block], line: [block.column]};
  }
  if (!turns) return {comment: TOO_DEEP};
  const reply = await spoilingReply(prover, next, result);
  const comment = `That does not threaten four, so ${opponent} has time to defend${reply ? ` in column ${reply}` : ''}.`;
  return {comment, line: reply ? [reply] : undefined};
}

/** An exercise to improve on a reviewed mistake. A right move takes the missed win, or stops the allowed win. */
export function betterMoveExercise(
  before: Board,
  {better, move: original, oversight}: Moment,
): Exercise<Connect4Options, Board> {
  const proof = oversight.proof as VisibleWin;
  const isMissed = oversight.kind === 'missed';
  const turns = isMissed && proof.kind !== 'plan' ? proof.turns : undefined;
  const right = (explanation: Ruling['explanation']): Ruling => ({isRight: true, isSolved: true, explanation});
  return {
    options: {size: before.size},
    moves: before.moves,
    goal: () => 'find a better move',
    async judge(board, move, signal) {
      const prover = await exerciseProver(signal);
      const {mover, opponent} = namesAt(board);
      if (makesFour(board, move)) return right({comment: 'That makes four.'});
      if (move === original || turns === 1) return {isRight: false};
      const win = isMissed && (move === proof.move ? proof : await prover.winFrom(board, move));
      if (win) {
        const {words, cells, moves} = await describeWin(prover, board, win);
        const line = win.kind === 'plan' ? [] : moves.slice(1);
        return right({comment: `${mover} has a sure win with ${words}`, cells, line});
      }
      if (isMissed) {
        const wins = !turns && board.moves.length >= QUICK_FROM_COUNTERS && (await prover.resultOf(board, move)) > 0;
        return wins ? right({comment: 'That wins too, though the reason is too deep to see.'}) : {isRight: false};
      }
      // A move that stops a quick win is right, even if the opponent can still win slowly by a plan.
      if (await prover.dangerAfter(board, move, proof.kind === 'plan' ? 'plans' : 'tactics')) return {isRight: false};
      const stopped = proof.kind === 'plan' ? 'sure win that the coach can find' : 'quick win';
      const told = praise(board, move) ?? delay(board, move, proof.move);
      return right(told ?? {comment: `Now ${opponent} has no ${stopped}.`});
    },
    refute: (board, move, signal) => refute(board, move, turns, signal),
    hint: (board) => (isMissed ? hintFor(board, proof) : provedHint(better, 'stops that win')),
  };
}

function describeReply(board: Board, reply: Move): string {
  const {mover} = namesAt(board);
  const next = played(board, reply);
  const cell = lastCell(next);
  if (cell && next.winningCells.length > 0) return `${mover} made four ${directionOf(next, cell, seatToMove(board))}.`;
  const place = reply === board.moves.at(-1) ? 'on top' : `in column ${reply}`;
  return `${mover} answered ${place}${playableWins(next, seatToMove(board)).length > 0 ? ', threatening four' : ''}.`;
}

/** The player has the losing side, and the coach keeps to the proof. The exercise ends when the coach makes four. */
export function defenceExercise(start: Board, proof: VisibleWin): Exercise<Connect4Options, Board> {
  const {size, moves} = played(start, proof.move);
  const how =
    proof.kind === 'plan'
      ? `The plan is to ${describeRule(proof, 'your')}.`
      : `That wins in ${count(proof.turns, 'move')} at most.`;
  return {
    options: {size},
    moves,
    guide: () =>
      `${namesAt(start).mover} began in column ${proof.move}. ${how} Play anything you like, and see whether you can get out.`,
    goal: () => 'try to stop the win',
    async judge(board, move, signal) {
      const next = played(board, move);
      const reply = required(await nextMoveOf(await exerciseProver(signal), next, proof), 'a move in the proof');
      const isSolved = connect4Rules.outcome(played(next, reply)) !== undefined;
      return {isRight: true, reply, isSolved, verdict: describeReply(next, reply)};
    },
    refute: () => ({comment: ''}),
    hint: async (board, signal) => provedHint(await bestDefence(board, signal), 'holds out'),
  };
}
