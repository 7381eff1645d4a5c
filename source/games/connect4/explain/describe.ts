// Puts a visible win into words, with the cells to light up and a line to show.

import {either} from '../../../core/text/text.ts';
import type {Cell, Move} from '../../rules.ts';
import type {Prover} from '../coach/prover.ts';
import {above, type Board, cellsOf, connect4Rules, isAt, landing, played, seatToMove} from '../rules.ts';
import type {Plan, VisibleWin} from '../solver/visible.ts';
import {exampleOf, SHORT_RUN} from './lines.ts';
import {endsInZugzwang, findTactic, isOutOfSafeMoves, playableWins, waitingThreats} from './threats.ts';
import {cellName, describeRule, describeTactic, directionOf, namesAt} from './wording.ts';

interface DescribedWin {
  /** To follow "can now play " or "could have played ". */
  readonly words: string;
  readonly cells: readonly Cell[];
  /** From the first move to the four. */
  readonly moves: readonly Move[];
}

function describeForcing(start: Board, move: Move): DescribedWin {
  const tactic = findTactic(start, [move]);
  if (!tactic) throw new RangeError(`Column ${move} forces nothing after ${start.moves.join('')}.`);
  return {words: describeTactic(start, tactic), cells: tactic.threats, moves: tactic.moves};
}

/** Describes the win that follows most replies, and then the win that follows the other replies. */
async function describeQuiet(prover: Prover, start: Board, move: Move): Promise<DescribedWin> {
  const {mover, opponent} = namesAt(start);
  const next = played(start, move);
  const replies = connect4Rules.legalMoves(next);
  if (isOutOfSafeMoves(next)) {
    const [reply = 0] = replies;
    return {
      words: `column ${move}. Then ${opponent} has no safe move: each one is right under ${mover}'s winning cell.`,
      cells: replies.map((column) => above(landing(next, column))),
      moves: [move, reply, reply],
    };
  }
  const answers = new Map<Move, {reply: Move; turns: number}[]>();
  for (const reply of replies) {
    for (const {move: answer, starts} of await prover.tactics(played(next, reply))) {
      if (starts?.kind !== 'forcing' || starts.turns > SHORT_RUN) continue;
      answers.set(answer, [...(answers.get(answer) ?? []), {reply, turns: starts.turns}]);
    }
  }
  // A reply that loses at once teaches nothing, and a double threat is easier to follow than a run of threats.
  const worth = (beaten: readonly {turns: number}[]): number =>
    beaten.reduce((total, {turns}) => total + ([0, 0, 1.5, 1][turns] ?? 0), 0);
  const [[answer, beaten] = [0, []]] = [...answers].sort(([, one], [, other]) => worth(other) - worth(one));
  const distance = ({reply}: {reply: Move}): number => Math.abs(reply - answer);
  const [example] = beaten
    .filter(({turns}) => turns > 1)
    .sort((one, other) => one.turns - other.turns || distance(other) - distance(one));
  const {reply} = example ?? beaten[0] ?? {reply: 0};
  const threat = describeForcing(played(next, reply), answer);
  const others = replies.filter((each) => !beaten.some((other) => other.reply === each));
  const [second] =
    [...answers].find(([, list]) => others.every((each) => list.some(({reply}) => reply === each))) ?? [];
  const then = second ? `can win another way, starting in column ${second}` : 'has another quick win';
  const otherwise =
    others.length > 0 ? ` If ${opponent} plays column ${either(others)} to stop that, ${mover} ${then}.` : '';
  return {
    words: `column ${move}, which sets a trap. If ${opponent} plays somewhere like column ${reply}, then comes ${threat.words}${otherwise}`,
    cells: threat.cells,
    moves: [move, reply, ...threat.moves],
  };
}

/** The cells of one winning four. The last counter can complete several lines, which is too many to point at. */
function oneFourThrough({winningCells}: Board, last: Cell): Cell[] {
  const [, first = last] = winningCells;
  const isInLine = (cell: Cell): boolean =>
    (cell.column - last.column) * (first.row - last.row) === (cell.row - last.row) * (first.column - last.column);
  const distance = ({column, row}: Cell): number => Math.abs(column - last.column) + Math.abs(row - last.row);
  return winningCells
    .filter(isInLine)
    .sort((one, other) => distance(one) - distance(other))
    .slice(0, 4);
}

/** Describes a plan. The words name a cell only if it is a winning cell once the plan's first move is made. */
async function describePlan(prover: Prover, start: Board, plan: Plan): Promise<DescribedWin> {
  const {mover, opponent} = namesAt(start);
  const moves = await exampleOf(prover, start, plan);
  const next = played(start, plan.move);
  const seat = seatToMove(start);
  const last = cellsOf(start, moves).at(-1) ?? landing(start, plan.move);
  const cell = waitingThreats(next, seat).find((each) => isAt(last, each));
  const [block] = playableWins(next, seat);
  const blocking =
    block &&
    ` That threatens four, so ${opponent} must block ${block.column === plan.move ? 'on top' : `column ${block.column}`}.`;
  const words = `column ${plan.move}.${blocking ?? ''} The plan is then to ${describeRule(plan, `${opponent}'s`)}, blocking when needed. That wins whatever ${opponent} does.`;
  if (!cell) {
    const end = played(start, ...moves);
    const aim = `One way it can end is with four ${directionOf(end, last, seat)}, in the marked cells.`;
    return {words: `${words} ${aim}`, cells: oneFourThrough(end, last), moves};
  }
  const ending = endsInZugzwang(start, moves) ? 'can run out of safe moves' : 'so has fewer ways to defend';
  const why = `${mover} has a winning cell at ${cellName(cell)}. ${opponent} must keep out from under it, and ${ending}.`;
  return {words: `${words} ${why}`, cells: [{column: cell.column, row: cell.row}], moves};
}

export async function describeWin(prover: Prover, start: Board, win: VisibleWin): Promise<DescribedWin> {
  if (win.kind === 'plan') return describePlan(prover, start, win);
  return win.kind === 'quiet' ? describeQuiet(prover, start, win.move) : describeForcing(start, win.move);
}
