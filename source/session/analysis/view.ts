import {capitalised, either} from '../../core/text/text.ts';
import type {Move, Seat} from '../../games/rules.ts';
import type {Candidate} from '../../games/teaching.ts';
import type {Analysis} from '../../study/analysis/analysis.ts';
import {forkOf, movesMade, openLine, type Variations} from '../../study/analysis/lines.ts';
import {writeMoves} from '../../study/analysis/read-moves.ts';

export interface Option {
  readonly move: Move;
  /** Absent until it is proved. */
  readonly result?: Candidate['result'];
  /** "wins in 3". */
  readonly outcome: string;
}

/** What a front end shows of an analysis. Plain data. */
export interface AnalysisView {
  readonly toMove?: Seat;
  /** "Move 3 of 7, branch 2". */
  readonly place: string;
  /** The moves on the board, as they can be pasted. */
  readonly written: string;
  /** Who wins from here. */
  readonly summary: string;
  /** Why proofs are missing. */
  readonly problem?: string;
  readonly notes: readonly string[];
  /** Every legal move. None where proofs are withheld. */
  readonly options: readonly Option[];
  /** Each line: its name, and its moves from where it forks. */
  readonly lines: readonly {readonly name: string; readonly moves: string; readonly isOpen: boolean}[];
}

function placeIn(lines: Variations): string {
  const last = openLine(lines).length;
  const move = last === 0 ? 'Start' : `Move ${lines.at} of ${last}`;
  return lines.open > 0 ? `${move}, branch ${lines.open}` : move;
}

export function analysisView(analysis: Analysis): AnalysisView {
  const {game, state, lines, candidates, withheld, trouble, isDone, notes} = analysis;
  const optionFor = (move: Move): Option => {
    const proved = candidates.find((candidate) => candidate.move === move);
    if (proved) return {move, result: proved.result, outcome: describeCandidate(proved)};
    return {move, outcome: isDone ? 'is not proved' : 'is being proved'};
  };
  return {
    toMove: game.rules.waitingFor(state)[0],
    place: placeIn(lines),
    written: writeMoves(movesMade(lines), game.controls(state).moves),
    summary: describeOutlook(analysis),
    problem: withheld ?? trouble,
    notes,
    options: withheld ? [] : game.rules.legalMoves(state).map(optionFor),
    lines: lines.all.map((line, index) => ({
      name: index === 0 ? 'Main line' : `From move ${forkOf(lines, index) + 1}`,
      moves: line.slice(forkOf(lines, index)).join(' '),
      isOpen: index === lines.open,
    })),
  };
}

/** "Column 4 wins in 3". */
export const describeOption = ({move, outcome}: Option, noun: string): string =>
  `${capitalised(noun)} ${move} ${outcome}`;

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
