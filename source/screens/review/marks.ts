import type {Verdict} from '../../games/coach.ts';
import {demonstrationsOf, type Prospect, prospectsOf} from '../../games/explanation.ts';
import type {Move} from '../../games/rules.ts';
import type {Marks, MoveLabel} from '../../games/scene.ts';

/** More numbered counters than this would hide the board, so a longer line shows only where it starts. */
const MOST_NUMBERED = 7;

const SHORT: Readonly<Record<Prospect, string>> = {win: 'W', draw: 'D', loss: 'L'};

const label = (move: Move, text: Prospect, tone: MoveLabel['tone']): MoveLabel => ({
  move,
  text,
  short: SHORT[text],
  tone,
});

function labelsFor(verdict: Verdict): MoveLabel[] {
  const {move, better} = verdict;
  const {was, now} = prospectsOf(verdict);
  if (was === now) return [label(move, now, 'muted')];
  return [label(move, now, 'bad'), ...(better === undefined ? [] : [label(better, was, 'good')])];
}

/** What goes on the board with a verdict, or while its line is being played out. */
export function marksFor(verdict: Verdict | undefined, {isInLine = false, hasLabels = true}): Marks {
  const [first] = verdict && !isInLine ? demonstrationsOf(verdict) : [];
  const follows = first && !first.isInstead ? first.moves : [];
  const labels = verdict && !isInLine ? labelsFor(verdict) : [];
  return {
    threats: true,
    withoutCursor: true,
    cells: isInLine ? [] : verdict?.cells,
    line: follows.length > MOST_NUMBERED ? follows.slice(0, 1) : follows,
    labels: hasLabels ? labels : undefined,
  };
}
