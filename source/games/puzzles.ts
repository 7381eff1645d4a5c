import type {Move} from './rules.ts';

/** A position in which the side to move wins by force, with a single winning move at every step. */
export interface Puzzle<Options = unknown> {
  readonly id: string;
  readonly options: Options;
  /** The moves that lead to the position. */
  readonly moves: readonly Move[];
  /** The winner's moves with the longest defence between them: 2 x `winIn` - 1 moves, the last of which wins. */
  readonly solution: readonly Move[];
  readonly winIn: number;
}

export interface Puzzles<Options = unknown> {
  /** Always in the same order, because the daily puzzle is found by its place. */
  all(): readonly Puzzle<Options>[];
}
