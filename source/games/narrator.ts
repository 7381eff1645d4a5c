import type {Random} from '../core/random.ts';
import type {Result} from '../core/result.ts';
import type {Cell, Move, Pair, Seat} from './rules.ts';

/** Plain mode's words for a game, in lines that read well aloud. A narrator only gets a spectator's view. */
export interface Narrator<State = unknown> {
  /** How the game stands: said at the start, on continuing and after an undo. `isBrief` leaves out any drawn board. */
  position(view: State, names: Pair<string>, isBrief?: boolean): readonly string[];
  /** What has just happened, starting with the move. Called whenever the list of moves grows: once a ball at cricket. */
  progress(before: State, after: State, names: Pair<string>, isBrief?: boolean): readonly string[];
  /** The board alone, with its rows numbered and these cells marked. */
  marked?(view: State, cells: readonly Cell[]): readonly string[];
  column?(view: State, names: Pair<string>, typed: string): Result<string>;
  /** Asks for a move, and ends with ": ". */
  prompt(view: State, seat: Seat, names: Pair<string>): string;
  /** The game's own dialogue for a person against the computer, which replaces plain mode's usual one. */
  script?(host: Host): Promise<void>;
}

/** Says lines and reads answers. `ask` throws when the input has ended, which ends the game's dialogue. */
export interface Voice {
  say(line: string): void;
  ask(prompt: string): Promise<string>;
}

/** What plain mode provides to a game that has its own dialogue (`Narrator.script`). */
export interface Host extends Voice {
  /** The options of every round. */
  readonly options: unknown;
  readonly random: Random;
  /** Set when the command line has already said who goes first. */
  readonly personStarts?: boolean;
  /** Whether the player asked for one of the computer's levels. */
  readonly hasLevel: boolean;
  startRound(personStarts: boolean): ScriptRound;
}

/** One refereed game. Its `ask` also handles the words `hint`, `undo`, `resign`, `help` and `quit`. */
export interface ScriptRound extends Voice {
  moves(): readonly Move[];
  isOver(): boolean;
  /** The computer's move, at the level that the player asked for. */
  think(): Promise<Move>;
  /** Plays the move for whoever's turn it is, after any quiz for a person. Resolves once any result is stored. */
  play(move: Move): Promise<void>;
  /** Asks whether to play another round, until the answer is yes or no. The end of input is a no. */
  wantsAnother(): Promise<boolean>;
}

/** Thrown by a round when an undo, a resignation or a forfeit changes the game while a question is being asked. */
export class RoundChanged extends Error {}
