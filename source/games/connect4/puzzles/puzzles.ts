import {REASONS} from '../../coach.ts';
import type {Puzzle} from '../../teaching.ts';
import {problemExercise} from '../exercises/problem.ts';
import {type Board, type Connect4Options, isSize} from '../rules.ts';
import {PLAN_PICKS, type Plan} from '../solver/visible.ts';
// Written by scripts/puzzles/generate.ts: board, aim, theme, rating, the columns played so far, and the solution's.
// The aim is `win`, `hold`, or the `pick` of a plan that has no `leave` or `prefer`.
import lines from './lines.json' with {type: 'json'};

/** A puzzle's id is its place in the file. Players' records hold these ids, so only ever add to the end of the file. */
function puzzleFrom(line: string, index: number): Puzzle<Connect4Options, Board> {
  const id = String(index + 1);
  const [size, aim, named, rating, ...columns] = line.split(' ');
  const [moves = [], solution = []] = columns.map((digits) => Array.from(digits, Number));
  const theme = REASONS.find((reason) => reason === named);
  if (!isSize(size) || !theme) throw new RangeError(`Puzzle ${id} cannot be read.`);
  const winIn = aim === 'win' ? (solution.length + 1) / 2 : undefined;
  const pick = PLAN_PICKS.find((each) => each === aim);
  const plan: Plan | undefined = pick && {kind: 'plan', move: solution[0] ?? 0, pick, leave: null, prefer: null};
  const task = plan ? {plan} : {solution, turns: winIn};
  const exercise = problemExercise({size, moves, aim: aim === 'hold' ? aim : 'win', ...task});
  return {...exercise, id, solution, winIn, plan, theme, rating: Number(rating)};
}

export const puzzles: readonly Puzzle<Connect4Options, Board>[] = lines.map(puzzleFrom);
