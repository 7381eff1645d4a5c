import {capitalised} from '../../core/text/text.ts';
import type {Candidate} from '../../games/analyser.ts';
import type {Move, Seat} from '../../games/rules.ts';
import type {Analysis} from '../../study/analysis/analysis.ts';
import {forkOf, type Lines, movesMade, openLine} from '../../study/analysis/lines.ts';
import {writeMoves} from '../../study/analysis/read-moves.ts';
import {describeCandidate, describePosition} from '../../study/analysis/results.ts';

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

function placeIn(lines: Lines): string {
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
    summary: describePosition(analysis),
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
