// Everything that the analysis board says, for the screen and plain mode alike.

import {capitalised, either} from '../../core/text/text.ts';
import type {Candidate} from '../../games/teaching.ts';
import {type Analysis, writeMoves} from '../../study/analysis/analysis.ts';
import {forkOf, movesMade, openLine, type Variations} from '../../study/analysis/lines.ts';

const VERBS = {win: 'wins', draw: 'draws', loss: 'loses'} as const;
const SIGNS = {win: 1, draw: 0, loss: -1} as const;

/** Stands for the distance to an end that has not been counted, and is more than any real distance. */
const UNCOUNTED = 10_000;

export type BoardView = Readonly<ReturnType<typeof boardView>>;
export type MoveResult = BoardView['results'][number];

function describeCandidate({result, within}: Candidate): string {
  if (within === undefined) return VERBS[result];
  if (within === 0 || (within === 1 && result === 'win')) return `${VERBS[result]} at once`;
  return `${VERBS[result]} in ${within}`;
}

/** Every legal move and what is known of it so far, or none if the results are withheld. `result` waits for a proof. */
function moveResults({game, state, candidates, withheld, isDone}: Analysis) {
  const unproved = isDone ? 'is not proved' : 'is being proved';
  const noun = capitalised(game.controls(state).noun);
  return (withheld ? [] : game.rules.legalMoves(state)).map((move) => {
    const proved = candidates.find((candidate) => candidate.move === move);
    const outcome = proved ? describeCandidate(proved) : unproved;
    return {move, result: proved?.result, outcome, sentence: `${noun} ${move} ${outcome}`};
  });
}

const meritOf = ({result, within = UNCOUNTED}: Candidate): number => SIGNS[result] * (2 * UNCOUNTED - within);

/** The quickest win, a draw or the slowest loss. Only a win can be named before every move is proved. */
export function bestCandidate({candidates, game, state}: Analysis): Candidate | undefined {
  const {start} = game.controls(state);
  const [best] = candidates.toSorted(
    (one, other) => meritOf(other) - meritOf(one) || Math.abs(one.move - start) - Math.abs(other.move - start),
  );
  return best?.result === 'win' || candidates.length === game.rules.legalMoves(state).length ? best : undefined;
}

/** Who wins from here, as far as that is proved. */
export function describeOutlook(analysis: Analysis): string {
  const {game, state, names, candidates, isDone} = analysis;
  const [seat] = game.rules.waitingFor(state);
  if (seat === undefined) {
    const winner = game.rules.outcome(state)?.winner;
    return winner === undefined ? 'It is a draw.' : `${names[winner]} has won.`;
  }
  const best = bestCandidate(analysis);
  if (!best) return `${names[seat]} to move.${isDone ? '' : ' Proving…'}`;
  if (best.result === 'loss') return `${names[seat]} loses against best play.`;
  const moves = candidates.filter(({result}) => result === best.result).map(({move}) => move);
  const isAny = moves.length > 2 && moves.length === game.rules.legalMoves(state).length;
  return `${names[seat]} can ${best.result} with ${isAny ? `any ${game.controls(state).noun}` : either(moves)}.`;
}

/** "Move 3 of 7, branch 2". */
function describePlace(lines: Variations): string {
  const last = openLine(lines).length;
  const move = last === 0 ? 'Start' : `Move ${lines.at} of ${last}`;
  return lines.open > 0 ? `${move}, branch ${lines.open}` : move;
}

export const boardView = (analysis: Analysis) => ({
  place: describePlace(analysis.lines),
  /** The moves on the board, in a form that can be pasted. */
  moves: `Moves: ${writeMoves(movesMade(analysis.lines), analysis.game.controls(analysis.state).moves)}`,
  results: moveResults(analysis),
  outlook: describeOutlook(analysis),
  problem: analysis.withheld ?? analysis.trouble,
});

/** Each line's name, and its moves from where it forks. `openMark` follows the name of the open line. */
export const describeLines = (lines: Variations, openMark = ''): string[] =>
  lines.all.map((line, index) => {
    const fork = forkOf(lines, index);
    const name = index === 0 ? 'Main line' : `From move ${fork + 1}`;
    return `${name}${index === lines.open ? openMark : ''}: ${line.slice(fork).join(' ') || 'empty'}`;
  });
