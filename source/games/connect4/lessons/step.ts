import type {Lesson, LessonStep} from '../../teaching.ts';
import {type Problem, problemExercise} from '../exercises/problem.ts';
import type {Board, BoardSize, Connect4Options} from '../rules.ts';

export type Connect4Lesson = Lesson<Connect4Options, Board>;

interface Written extends Omit<LessonStep, 'exercise' | 'cells'> {
  readonly size?: BoardSize;
  /** The columns played so far. */
  readonly after: string;
  /** A number is a win in that many moves. */
  readonly aim: Problem['aim'] | number;
  /** Hints give this first move, and after that they answer on top of the opponent. */
  readonly onTopAfter?: number;
}

const NAMED_CELL = /column (\d), row (\d)/gi;

/** Each cell that the text names is marked on the board. */
export function step({size = '7x7', after, aim, onTopAfter, ...words}: Written): LessonStep<Connect4Options, Board> {
  const goal = typeof aim === 'number' ? {aim: 'win' as const, turns: aim} : {aim};
  const plan = onTopAfter && ({kind: 'plan', move: onTopAfter, pick: 'on-top', leave: null, prefer: null} as const);
  const named = [...words.text.matchAll(NAMED_CELL)];
  return {
    ...words,
    cells: named.map(([, column, row]) => ({column: Number(column), row: Number(row) - 1})),
    exercise: problemExercise({size, moves: Array.from(after, Number), ...goal, plan: plan || undefined}),
  };
}
