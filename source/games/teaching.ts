import type {Hint, Verdict} from './coach.ts';
import type {Explanation, Reason} from './explanation.ts';
import type {Cell, Move, Pair, Seat} from './rules.ts';

/** A position, a goal, and the judge of each move towards it. Puzzles and lessons are both made of these. */
export interface Exercise<Options = unknown, State = unknown> {
  readonly options: Options;
  /** The moves that lead to the position. */
  readonly moves: readonly Move[];
  /** The learner's, where both seats move at once. Otherwise it is whoever is to move. */
  readonly seat?: Seat;
  /** What is left to do from here, to follow a colon: "win in 3". */
  goal(state: State): string;
  /** Answers at once where it can, so that a key typed ahead finds the move judged. */
  judge(trial: Trial<State>): Ruling | Promise<Ruling>;
  /** Why a move that was judged wrong is wrong, and the line that follows it. It keeps the answer back if it can. */
  refute(trial: Trial<State>): Explanation | Promise<Explanation>;
  hint(state: State, signal: AbortSignal): Hint | Promise<Hint>;
}

/** A legal move that has been offered. */
export interface Trial<State = unknown> {
  readonly state: State;
  readonly move: Move;
  readonly names: Pair<string>;
  readonly signal: AbortSignal;
}

export interface Ruling {
  readonly isRight: boolean;
  /** The opponent's answer to a right move. */
  readonly reply?: Move;
  readonly isSolved?: boolean;
  readonly comment?: string;
}

/** A position with a single right move at every step. */
export interface Puzzle<Options = unknown> {
  readonly id: string;
  readonly options: Options;
  readonly moves: readonly Move[];
  /** One move for a defence. For a win, the winner's moves with the longest defence between them. */
  readonly solution: readonly Move[];
  /** Absent where the task is to find the only defence. */
  readonly winIn?: number;
  /** What a review would say of someone who got it wrong. */
  readonly theme: Reason;
  /** An estimate, on the scale of a player's puzzle rating. */
  readonly rating: number;
}

export interface Theme {
  readonly title: string;
  readonly idea: string;
}

export interface Puzzles<Options = unknown, State = unknown> {
  readonly all: readonly Puzzle<Options>[];
  readonly themes: Readonly<Record<Reason, Theme>>;
  exerciseFor(puzzle: Puzzle<Options>): Exercise<Options, State>;
  /** The position before a move of a reviewed game, if the move was an error that can fairly be asked again. */
  exerciseFrom(options: Options, moves: readonly Move[], verdict: Verdict): Exercise<Options, State> | undefined;
}

export interface Lesson<Options = unknown, State = unknown> {
  /** One word, for the command line. It is stored once the lesson is done. */
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  /** The kinds of mistake that it is the answer to. */
  readonly cures?: readonly Reason[];
  readonly steps: readonly LessonStep<Options, State>[];
}

export interface LessonStep<Options = unknown, State = unknown> {
  /** Said before the first move. */
  readonly text: string;
  /** The cells that the text is about. */
  readonly cells?: readonly Cell[];
  readonly showsThreats?: boolean;
  readonly exercise: Exercise<Options, State>;
  /** Said once it is solved. */
  readonly moral: string;
}
