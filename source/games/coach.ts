import type {Level} from '../core/players.ts';
import type {Random} from '../core/random.ts';
import type {Explanation} from './explanation.ts';
import type {Section, Words} from './game.ts';
import type {Move, Pair, Seat} from './rules.ts';

/** A game's judgement: it plays the computer's seats, gives hints and grades finished games. */
export interface Coach<Options = unknown, State = unknown> {
  /** Gets a view and never the state, so no level can see a secret. */
  choose(view: State, seat: Seat, level: Level, thinking: Thinking<State>): Promise<Move>;
  /** Answers within a second, with a guess if it must. */
  hint(view: State, seat: Seat, thinking: Thinking<State>): Promise<Hint>;
  /** The proved hint that replaces a guess, however long it takes. */
  proveHint?(view: State, seat: Seat, thinking: Thinking<State>): Promise<Hint>;
  /**
   * Gives a verdict on every move, each as soon as it is found and in any order. A later one replaces an earlier. It
   * has no time limit, and goes on until every move is proved or the signal aborts.
   */
  review(options: Options, moves: readonly Move[], signal: AbortSignal, names?: Pair<string>): AsyncIterable<Verdict>;
  /** The verdict on one legal move, with its explanation, however long it takes. */
  judge?(view: State, move: Move, signal: AbortSignal, names: Pair<string>): Promise<Verdict>;
  /** What is wrong with a legal move, and what follows it, without naming the better one. */
  refute?(view: State, move: Move, signal: AbortSignal, names: Pair<string>): Promise<Explanation>;
  /** Remarks on the game as a whole, such as how predictable each player was. */
  remarks?(finished: State, names: Pair<string>): Promise<readonly string[]>;
  /** Tables and paragraphs of the game's own for the review's summary. */
  summary?(finished: State, names: Pair<string>): Promise<readonly Section[]>;
}

export interface Thinking<State = unknown> {
  readonly random: Random;
  /** Aborted when the answer is no longer wanted. The search stops, and the promise may reject. */
  readonly signal: AbortSignal;
  /** The other player's latest finished games, newest first, with the seat that they had in each. */
  opponentsGames(): readonly {readonly state: State; readonly seat: Seat}[];
  /** Tells the player about trouble that the game has carried on through. */
  warn(message: string): void;
}

export interface Hint {
  readonly move: Move;
  /** A few words: "blocks column 5", "wins in 7", "leaves 71". */
  readonly reason: string;
  /** Otherwise it is shown as a guess. */
  readonly proved: boolean;
  /** Where the move goes by a word. */
  readonly words?: Words;
}

/** A mistake throws away a win or a draw, and a blunder turns a win into a loss. */
export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

export interface Verdict extends Explanation {
  /** The move's place in the game's list, from 0. */
  readonly index: number;
  readonly seat: Seat;
  readonly move: Move;
  readonly grade: Grade;
  readonly better?: Move;
  /** Where picks are only good or bad as a mix: the share of the mover's chances that this one keeps. */
  readonly kept?: number;
  /** Where the move goes by a word. */
  readonly words?: Words;
  /** The first seat's prospects after the move: 1 is a sure win, 0 a sure loss. */
  readonly chance?: number;
}
