import type {Exercise, Proof, Reason} from './coach.ts';
import type {Cell, Move, Pair, Seat} from './rules.ts';

/** A position with a single right move. */
export interface Puzzle<Options = unknown, State = unknown> extends Exercise<Options, State> {
  readonly id: string;
  /** One move for a defence. For a win, the winner's moves with the longest defence between them. */
  readonly solution: readonly Move[];
  /** Absent where the task is to find the only defence, or a plan. */
  readonly winIn?: number;
  /** The answer is one move and then a rule to follow, so `solution` has only that move. */
  readonly plan?: Proof;
  /** The reason that a review would give for a wrong move in this position. */
  readonly theme: Reason;
  /** An estimate, on the scale of a player's puzzle rating. */
  readonly rating: number;
}

export interface Lesson<Options = unknown, State = unknown> {
  /** One word, for the command line and for the player's stored list of finished lessons. */
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  /** Listed after all the other lessons, so that the numbers by which scripts choose those lessons do not change. */
  readonly isExtra?: boolean;
  /** The kinds of mistake for which this lesson is suggested. */
  readonly cures?: readonly Reason[];
  readonly steps: readonly LessonStep<Options, State>[];
}

export interface LessonStep<Options = unknown, State = unknown> {
  /** Said before the first move. */
  readonly text: string;
  readonly cells?: readonly Cell[];
  readonly showsThreats?: boolean;
  readonly exercise: Exercise<Options, State>;
  /** Said once the step is solved. */
  readonly moral: string;
}

/** What the analysis board asks of a game that has no secrets. */
export interface Analyser<State = unknown> {
  /**
   * Calls `found` with each legal move as soon as that move is proved. A later report of a move replaces an earlier
   * report. Rejects once the signal aborts.
   */
  prove(state: State, found: (candidate: Candidate) => void, signal: AbortSignal): Promise<void>;
  threats(state: State): readonly Threat[];
  /** Sentences on what can be seen in a position without searching it, the most pressing first. */
  notes(state: State, names: Pair<string>): readonly string[];
  /** Whether proofs about this position would help with a game that has reached `unfinished`. */
  helpsWith(state: State, unfinished: State): boolean;
}

/** An empty cell in which this seat would win. */
export type Threat = Cell & {readonly seat: Seat};

export interface Candidate {
  readonly move: Move;
  /** The result for the player who makes the move. */
  readonly result: 'win' | 'draw' | 'loss';
  /** How many moves the winner needs, counting this move if it is theirs. Absent for a draw, or if slow to count. */
  readonly within?: number;
}
