import {REASONS} from '../../explanation.ts';
import type {Puzzle, Puzzles} from '../../teaching.ts';
import {problemFrom} from '../exercises/from-mistake.ts';
import {boardOf, ProblemExercise} from '../exercises/problem.ts';
import {type Board, type Connect4Options, isSize} from '../rules.ts';
// Written by scripts/puzzles/generate.ts: board, aim, theme, rating, the columns played so far, and the solution's.
import lines from './lines.json' with {type: 'json'};
import {THEMES} from './themes.ts';

/** Its id is its place in the file. Players' records hold these, so the file is only ever added to. */
function puzzleFrom(line: string, index: number): Puzzle<Connect4Options> {
  const [size, aim, named, rating, ...columns] = line.split(' ');
  const [moves = [], solution = []] = columns.map((digits) => Array.from(digits, Number));
  const theme = REASONS.find((reason) => reason === named);
  if (!isSize(size) || !theme) throw new RangeError(`Puzzle ${index + 1} cannot be read.`);
  const winIn = aim === 'win' ? (solution.length + 1) / 2 : undefined;
  return {id: String(index + 1), options: {size}, moves, solution, winIn, theme, rating: Number(rating)};
}

export const puzzles: Puzzles<Connect4Options, Board> = {
  all: lines.map(puzzleFrom),
  themes: THEMES,
  exerciseFor: ({options: {size}, moves, solution, winIn}) =>
    new ProblemExercise({size, moves, solution, aim: winIn ? 'win' : 'hold', turns: winIn}),
  exerciseFrom({size}, moves, verdict) {
    const problem = problemFrom(boardOf({size, moves: moves.slice(0, verdict.index)}), verdict);
    return problem && new ProblemExercise(problem);
  },
};
