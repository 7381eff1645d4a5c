// Grades moves from the solver's scores alone.

import type {Verdict} from '../../coach.ts';
import {type Move, seatOfTurn} from '../../rules.ts';
import type {Board} from '../rules.ts';
import {type Position, positionOf} from '../solver/position.ts';
import {type Bounds, forOtherSide, isExact, narrowed, turnsToEnd} from '../solver/scores.ts';
import type {Prover} from './prover.ts';

/** The scores that the mover could have had and did get. Each pair of bounds is narrow enough to say who wins. */
interface Evidence {
  readonly before: Position;
  readonly move: Move;
  readonly possible: Bounds;
  readonly achieved: Bounds;
  readonly better?: Move;
}

type Judgement = Pick<Verdict, 'grade' | 'comment'>;

/** Putting off a win, or hastening a loss, by more turns than this is worth pointing out. */
const SLACK_TURNS = 2;

/** Passing up a win that was this near is always worth pointing out. */
const IN_SIGHT_TURNS = 2;

/** An end that has not been counted exactly is called "in the long run" if it may be further off than this. */
const LONG_RUN_TURNS = 7;

const resultOf = ({lower}: Bounds): number => Math.sign(lower);

const turnsOf = (position: Position, bounds: Bounds): number | undefined =>
  isExact(bounds) ? turnsToEnd(position, bounds.lower) : undefined;

const mostTurns = (position: Position, {lower, upper}: Bounds): number =>
  turnsToEnd(position, lower > 0 ? lower : upper);

/** Whether a win or a loss is sure to come soon, though it may not have been counted out. */
const isNear = (position: Position, bounds: Bounds): boolean => mostTurns(position, bounds) <= LONG_RUN_TURNS;

/** "in 3", to follow "win". */
function when(position: Position, bounds: Bounds): string {
  const turns = turnsOf(position, bounds);
  if (turns !== undefined) return turns === 1 ? 'at once' : `in ${turns}`;
  return isNear(position, bounds) ? `within ${mostTurns(position, bounds)}` : 'in the long run';
}

function judgeWin({before, possible, achieved}: Evidence): Judgement {
  const turns = turnsOf(before, achieved);
  if (turns === 1) return {grade: 'best', comment: 'Makes four and wins.'};
  const delay = possible.lower - achieved.upper;
  if (delay <= 0) {
    const grade = achieved.lower >= possible.upper ? 'best' : 'good';
    return {grade, comment: turns === 2 ? 'Sets up a win that cannot be stopped.' : `Wins ${when(before, achieved)}.`};
  }
  const careless = delay > SLACK_TURNS || turnsToEnd(before, possible.lower) <= IN_SIGHT_TURNS;
  const comment = `Still wins, but there was a win ${when(before, possible)}.`;
  return {grade: careless ? 'inaccuracy' : 'good', comment};
}

function judgeLoss({before, possible, achieved}: Evidence): Judgement {
  const haste = possible.lower - achieved.upper;
  if (haste <= 0) {
    const longest = achieved.lower >= possible.upper;
    if (!longest) return {grade: 'good', comment: `The opponent could already win ${when(before, possible)}.`};
    const over = turnsOf(before, achieved) === 1;
    return {grade: 'best', comment: over ? 'Nothing can stop the win now.' : 'Holds out as long as any move could.'};
  }
  const careless = haste > SLACK_TURNS || turnsOf(before, achieved) === 1;
  return {
    grade: careless ? 'inaccuracy' : 'good',
    comment: `Already lost, but now the win comes ${when(before, achieved)}.`,
  };
}

function judge(evidence: Evidence): Judgement {
  const {before, possible, achieved} = evidence;
  const [could, did] = [resultOf(possible), resultOf(achieved)];
  if (did === 1) return judgeWin(evidence);
  if (could === -1) return judgeLoss(evidence);
  if (could === did) return {grade: 'best', comment: before.empties === 1 ? 'Fills the board.' : 'Holds the draw.'};
  if (could === 0) return {grade: 'mistake', comment: `Lets the opponent win ${when(before, achieved)}.`};
  if (did === 0) return {grade: 'mistake', comment: `Misses a win ${when(before, possible)}, and leaves a draw.`};
  const loss = isNear(before, achieved) ? `, and lets the opponent win ${when(before, achieved)}` : ' for a lost one';
  return {grade: 'blunder', comment: `Gives up a won game${loss}.`};
}

/** The mover's prospects after the move. A far-off win is easily lost again, so it counts for less than a near win. */
function chanceOf({before, achieved}: Evidence): number {
  const result = resultOf(achieved);
  if (result === 0) return 0.5;
  const turns = turnsToEnd(before, Math.trunc((achieved.lower + achieved.upper) / 2));
  const turnsToPlay = result > 0 ? turns - 1 : turns;
  return 0.5 + result * (0.15 + 0.35 * 0.85 ** turnsToPlay);
}

export function gradeMove(evidence: Evidence): Verdict {
  const {before, move, better} = evidence;
  const seat = seatOfTurn(before.counters);
  const chance = chanceOf(evidence);
  return {index: before.counters, seat, move, better, ...judge(evidence), chance: seat === 0 ? chance : 1 - chance};
}

/** Grades from the last move backwards, so that each search finds the later positions already in the table. */
export async function* reviewGame(prover: Prover, {size, moves}: Board): AsyncIterable<Verdict> {
  let achieved = forOtherSide(await prover.judge(positionOf({size, moves})));
  for (const [index, move] of [...moves.entries()].reverse()) {
    const before = positionOf({size, moves: moves.slice(0, index)});
    // The two scores bound each other, since the best move does at least as well as the move that was played.
    const possible = await prover.judge(before, achieved.lower);
    achieved = narrowed(achieved, {lower: achieved.lower, upper: possible.upper});
    const better = possible.lower > achieved.upper ? await prover.moveToScore(before, possible.lower) : undefined;
    yield gradeMove({before, move, possible, achieved, better});
    achieved = forOtherSide(possible);
  }
}
