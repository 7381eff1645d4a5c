// Exercises made from a moment of a game: find a better move, or defend against its proof.

import {count} from '../../../core/text/text.ts';
import type {Moment} from '../../coach.ts';
import type {Move} from '../../rules.ts';
import type {Ruling} from '../../teaching.ts';
import {hintFor, provedHint} from '../coach/hints.ts';
import {describeWin} from '../explain/describe.ts';
import {nextMoveOf} from '../explain/lines.ts';
import {dangerAfter} from '../explain/oversight.ts';
import {praise} from '../explain/praise.ts';
import {makesFour, playableWins, played, seatToMove} from '../explain/threats.ts';
import {describeRule, directionOf, namesAt} from '../explain/wording.ts';
import {type Board, connect4Rules, lastCell} from '../rules.ts';
import type {VisibleWin} from '../solver/visible.ts';
import type {Connect4Exercise} from './problem.ts';
import {bestDefence, exerciseProver, QUICK_FROM_COUNTERS, refute} from './searches.ts';

/** Asks for a better move than a moment's. Any move that takes the missed win, or stops the allowed win, is right. */
export function betterMoveExercise(before: Board, {better, move: original, oversight}: Moment): Connect4Exercise {
  const proof = oversight.proof as VisibleWin;
  const isMissed = oversight.kind === 'missed';
  const turns = isMissed && proof.kind !== 'plan' ? proof.turns : undefined;
  const right = (explanation: Ruling['explanation']): Ruling => ({isRight: true, isSolved: true, explanation});
  return {
    options: {size: before.size},
    moves: before.moves,
    goal: () => 'find a better move',
    async judge({state: board, move, signal}) {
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
      // Whoever stops a quick win has found the point, even if a plan is left.
      if (await dangerAfter(prover, board, move, proof.kind === 'plan' ? 'plans' : 'tactics')) return {isRight: false};
      const stopped = proof.kind === 'plan' ? 'sure win that the coach can find' : 'quick win';
      return right(praise(board, move) ?? {comment: `Now ${opponent} has no ${stopped}.`});
    },
    refute: ({state, move, signal}) => refute(state, move, turns, signal),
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
export function defenceExercise(start: Board, proof: VisibleWin): Connect4Exercise {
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
    async judge({state: board, move, signal}) {
      const next = played(board, move);
      const reply = await nextMoveOf(await exerciseProver(signal), next, proof);
      const isSolved = connect4Rules.outcome(played(next, reply)) !== undefined;
      return {isRight: true, reply, isSolved, verdict: describeReply(next, reply)};
    },
    refute: () => ({comment: ''}),
    hint: async (board, signal) => provedHint(await bestDefence(board, signal), 'holds out'),
  };
}
