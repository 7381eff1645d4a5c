import type {Explanation} from '../../explanation.ts';
import {type Move, otherSeat} from '../../rules.ts';
import {blockingColumns, obviousColumn} from '../coach/instinct.ts';
import {allowed, explainAtSight, explainMistake, type Slip} from '../explain/explain.ts';
import type {Prover} from '../explain/lines.ts';
import {findTactic} from '../explain/tactics.ts';
import {played, seatToMove} from '../explain/threats.ts';
import {type Board, connect4Rules} from '../rules.ts';
import {moveToScore} from '../solver/best-play.ts';
import {positionOf} from '../solver/position.ts';
import {scoreForLossIn, WIN_DRAW_OR_LOSS} from '../solver/scores.ts';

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

/** The opponent's answer that scores at least `score`, and what comes of it. */
async function showAnswer({searcher}: Prover, slip: Slip, score: number, upshot: string): Promise<Explanation> {
  const next: Board = played(slip.board, slip.move);
  const reply: Move = obviousColumn(next) ?? (await moveToScore(searcher, positionOf(next), score));
  const seen = explainAtSight(slip);
  if (seen?.reason === 'spent-threat' && reply === slip.move) return {...seen, line: [reply]};
  const answers = blockingColumns(next).includes(reply) ? `blocks column ${reply}` : `answers in column ${reply}`;
  return {line: [reply], comment: `${opponentIn(slip)} ${answers}, and ${upshot}`};
}

/** Shows what is wrong with a move that has failed an exercise. `turns` is how soon it had to win, if it had to. */
export async function refute(prover: Prover, slip: Slip, turns?: number): Promise<Explanation> {
  const next = played(slip.board, slip.move);
  if (connect4Rules.outcome(next)) return {comment: 'That fills the board, and it is a draw.'};
  const punishment = findTactic(next);
  if (punishment) return allowed(slip, punishment);

  const position = positionOf(next);
  const isEarly = position.counters < QUICK_FROM_COUNTERS;
  const tooSlow = (limit: number, upshot: string): Promise<Explanation> =>
    showAnswer(prover, slip, Math.min(0, scoreForLossIn(position, limit)), upshot);
  if (turns === 1) {
    const {line} = await tooSlow(1, '');
    return {line, comment: `That does not make four, and now it is ${opponentIn(slip)}'s turn.`};
  }
  if (turns && isEarly) return tooSlow(turns, `now there is no win in ${turns - 1}.`);

  const result = await prover.searcher.score(position, WIN_DRAW_OR_LOSS);
  if (result === 0) return showAnswer(prover, slip, 0, 'the win has gone. With best play it is a draw.');
  if (result < 0) return tooSlow(turns ?? 1, 'holds out for longer. You could still win, but there is a quicker way.');
  return isEarly ? showAnswer(prover, slip, 1, 'with best play goes on to win.') : showLoss(prover, slip);
}
