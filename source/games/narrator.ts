import type {Result} from '../core/result.ts';
import type {Cell, Pair, Seat} from './rules.ts';

/** Tells a game in lines that read well aloud. It is only ever given a spectator's view. */
export interface Narrator<State = unknown> {
  /** How things stand: said at the start, on coming back to a game, and after an undo. `isBrief` asks for words alone. */
  position(view: State, names: Pair<string>, isBrief?: boolean): readonly string[];
  /** What has just happened. Called when the list of moves has grown, so once a ball at cricket. The first line is the move. */
  progress(before: State, after: State, names: Pair<string>, isBrief?: boolean): readonly string[];
  /** The board alone, with its rows numbered and these cells picked out. */
  marked?(view: State, cells: readonly Cell[]): readonly string[];
  /** What is in one column of the board, where there is one. */
  column?(view: State, names: Pair<string>, typed: string): Result<string>;
  /** Asks for a move, and ends with ": ". */
  prompt(view: State, seat: Seat, names: Pair<string>): string;
}
