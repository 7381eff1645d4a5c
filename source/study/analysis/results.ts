import {either} from '../../core/text/text.ts';
import type {Candidate} from '../../games/analyser.ts';
import type {Analysis} from './analysis.ts';

const VERBS = {win: 'wins', draw: 'draws', loss: 'loses'} as const;

/** Further off than any end that is counted. */
const UNCOUNTED = 10_000;

/** "wins in 3", "draws". */
export function describeCandidate({result, within}: Candidate): string {
  if (within === undefined) return VERBS[result];
  if (within === 0 || (within === 1 && result === 'win')) return `${VERBS[result]} at once`;
  return `${VERBS[result]} in ${within}`;
}

const SIGNS = {win: 1, draw: 0, loss: -1} as const;

const meritOf = ({result, within = UNCOUNTED}: Candidate): number => SIGNS[result] * (2 * UNCOUNTED - within);

/** The quickest win, a draw or the slowest loss. Only a win can be named before every move is proved. */
export function bestOf({candidates, game, state}: Analysis): Candidate | undefined {
  const {start} = game.controls(state);
  const [best] = candidates.toSorted(
    (one, other) => meritOf(other) - meritOf(one) || Math.abs(one.move - start) - Math.abs(other.move - start),
  );
  return best?.result === 'win' || candidates.length === game.rules.legalMoves(state).length ? best : undefined;
}

/** Who wins from here, as far as that is proved. */
export function describePosition(analysis: Analysis): string {
  const {game, state, names, candidates, isDone} = analysis;
  const [seat] = game.rules.waitingFor(state);
  if (seat === undefined) {
    const winner = game.rules.outcome(state)?.winner;
    return winner === undefined ? 'It is a draw.' : `${names[winner]} has won.`;
  }
  const best = bestOf(analysis);
  if (!best) return `${names[seat]} to move.${isDone ? '' : ' Proving…'}`;
  if (best.result === 'loss') return `${names[seat]} loses against best play.`;
  const moves = candidates.filter(({result}) => result === best.result).map(({move}) => move);
  const isAny = moves.length > 2 && moves.length === game.rules.legalMoves(state).length;
  return `${names[seat]} can ${best.result} with ${isAny ? `any ${game.controls(state).noun}` : either(moves)}.`;
}
