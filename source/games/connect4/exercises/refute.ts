import type {Explanation} from '../../explanation.ts';
import {type Move, otherSeat} from '../../rules.ts';
import {blockingColumns, obviousColumn} from '../coach/instinct.ts';
import {allowed, explainAtSight, explainMistake, type Slip} from '../explain/explain.ts';
import {defend, type Prover} from '../explain/lines.ts';
import {findTactic} from '../explain/tactics.ts';
import {played, seatToMove} from '../explain/threats.ts';
import {connect4Rules} from '../rules.ts';
import {moveToScore} from '../solver/best-play.ts';
import {positionOf} from '../solver/position.ts';
import {WIN_DRAW_OR_LOSS} from '../solver/scores.ts';

/** With fewer counters down, proving who wins can keep a learner waiting. */
export const QUICK_FROM_COUNTERS = 12;

const opponentIn = ({board, names}: Slip): string => names[otherSeat(seatToMove(board))];

/** The review's own words, unless they name the win that was missed. */
async function showLoss(prover: Prover, slip: Slip): Promise<Explanation> {
  const {missed, ...told} = await explainMistake(prover, slip, {loses: true, couldWin: false});
  const isAnswer = told.reason === 'missed-win' || told.reason === 'missed-double' || told.reason === 'missed-forcing';
  if (!isAnswer) return told;
  return {line: told.line, comment: `${opponentIn(slip)} answers in column ${told.line?.[0]}, and goes on to win.`};
}

/** The opponent's answer, and what comes of it. */
function showAnswer(slip: Slip, reply: Move, upshot: string): Explanation {
  const seen = explainAtSight(slip);
  if (seen?.reason === 'spent-threat' && reply === slip.move) return {...seen, line: [reply]};
  const isBlock = blockingColumns(played(slip.board, slip.move)).includes(reply);
  return {
    line: [reply],
    comment: `${opponentIn(slip)} ${isBlock ? 'blocks' : 'answers in'} column ${reply}, and ${upshot}`,
  };
}

/** Shows what is wrong with a move that has failed an exercise. `turns` is how soon it had to win, if it had to. */
export async function refute(prover: Prover, slip: Slip, turns?: number): Promise<Explanation> {
  const next = played(slip.board, slip.move);
  if (connect4Rules.outcome(next)) return {comment: 'That fills the board, and it is a draw.'};
  const punishment = findTactic(next);
  if (punishment) return allowed(slip, punishment);
  if (turns === 1) {
    const comment = `That does not make four, and now it is ${opponentIn(slip)}'s turn.`;
    return {comment, line: [await defend(prover, next)]};
  }

  const position = positionOf(next);
  const isEarly = position.counters < QUICK_FROM_COUNTERS;
  if (turns && isEarly) return showAnswer(slip, await defend(prover, next), 'cannot be beaten in time.');
  const result = await prover.searcher.score(position, WIN_DRAW_OR_LOSS);
  if (result < 0) {
    return showAnswer(
      slip,
      await defend(prover, next),
      'holds out for longer. You could still win, but there is a quicker way.',
    );
  }
  if (result > 0 && !isEarly) return showLoss(prover, slip);
  const reply = obviousColumn(next) ?? (await moveToScore(prover.searcher, position, result));
  return showAnswer(
    slip,
    reply,
    result > 0 ? 'with best play goes on to win.' : 'the win has gone. With best play it is a draw.',
  );
}
