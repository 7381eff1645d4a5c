import type {Cell, Move, Pair, Seat} from './rules.ts';

/** What the analysis board asks of a game that has no secrets. */
export interface Analyser<State = unknown> {
  /**
   * Proves every legal move, and reports each as soon as it has. A later report of a move replaces an earlier one.
   * It rejects once the signal aborts.
   */
  prove(state: State, found: (candidate: Candidate) => void, signal: AbortSignal): Promise<void>;
  /** The empty cells in which a seat would win. */
  threats(state: State): readonly (Cell & {readonly seat: Seat})[];
  /** Sentences on what can be seen in a position without searching it, the most pressing first. */
  notes(state: State, names: Pair<string>): readonly string[];
  /** Whether proofs about this position would help with a game that has reached `unfinished`. */
  helpsWith(state: State, unfinished: State): boolean;
}

export interface Candidate {
  readonly move: Move;
  /** For the player who makes it. */
  readonly result: 'win' | 'draw' | 'loss';
  /** The winner's moves, this one included if it is theirs. Absent for a draw, or where counting would be slow. */
  readonly within?: number;
}
