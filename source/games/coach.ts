import type {Level} from '../core/players/players.ts';
import type {Random} from '../core/random.ts';
import type {Explanation, Oversight, Proof} from './explanation.ts';
import type {Words} from './moves.ts';
import type {Move, Seat} from './rules.ts';
import type {Section} from './stats.ts';

/** Plays the computer's seats, gives hints and reviews finished games. Its sentences call the players `NAMES`. */
export interface Coach<Options = unknown, State = unknown> {
  /** Gets a view and never the state, so no level can see a secret. */
  choose(view: State, seat: Seat, level: Level, thinking: Thinking<State>): Promise<Move>;
  /** Answers within a second, with a guess if no move is proved by then. */
  hint(view: State, seat: Seat, thinking: Thinking<State>): Promise<Hint>;
  /** The proved hint that replaces a guess, however long it takes. */
  proveHint?(view: State, seat: Seat, thinking: Thinking<State>): Promise<Hint>;
  /** The few mistakes that each player should learn from, as they are found. Each list replaces the one before. */
  moments?(options: Options, moves: readonly Move[], signal: AbortSignal, loser?: Seat): AsyncIterable<FoundMoments>;
  /** Gives a verdict on every move, in any order. It has no time limit, and goes on until the signal aborts. */
  review(options: Options, moves: readonly Move[], signal: AbortSignal): AsyncIterable<Verdict>;
  /** The verdict on one legal move, with its explanation, however long it takes. */
  judge?(view: State, move: Move, signal: AbortSignal): Promise<Verdict>;
  /** An exercise to improve on the moment's move, which was made in `before`. Without this, `judge` grades tries. */
  askForBetter?(before: State, moment: Moment): Exercise<Options, State>;
  /** An exercise in which the learner plays one side of a proof against the coach. */
  playOut?(start: State, proof: Proof, side: 'winner' | 'loser'): Exercise<Options, State>;
  /** Remarks on the game as a whole, such as how predictable each player was. */
  remarks?(finished: State): Promise<readonly string[]>;
  summary?(finished: State): Promise<readonly Section[]>;
  readonly words: ReviewWords;
}

/** The game's own part of a review's sentences. */
export interface ReviewWords {
  /** Worded to follow a name: "played column 4", "added 12". */
  played(move: string): string;
  /** Worded to follow a name, for the last move of a winning line: "made four". */
  readonly won: string;
  readonly help: readonly string[];
  /** What the marks on the full screen's board mean. */
  readonly legend?: string;
}

export interface Thinking<State = unknown> {
  readonly random: Random;
  /** Aborted when the answer is no longer wanted. The search stops, and the promise may reject. */
  readonly signal: AbortSignal;
  /** The other player's latest finished games, newest first, with the seat that they had in each. */
  opponentsGames(): readonly {readonly state: State; readonly seat: Seat}[];
  warn(message: string): void;
}

export interface Hint {
  readonly move: Move;
  /** A few words: "blocks column 5", "wins in 7", "leaves 71". */
  readonly reason: string;
  /** A hint that is not proved is shown as a guess. */
  readonly proved: boolean;
  /** Set where players know the move by a word, such as "bat". */
  readonly words?: Words;
}

/** A mistake throws away a win or a draw. A blunder turns a win into a loss, or overlooks a win in one move. */
export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

export interface Verdict extends Explanation {
  /** The move's place in the game's list, from 0. */
  readonly index: number;
  readonly seat: Seat;
  readonly move: Move;
  readonly grade: Grade;
  readonly better?: Move;
  readonly oversight?: Oversight;
  /** The move is not an oversight, but the player could still have seen that `better` was better. */
  readonly isFlagged?: boolean;
  /** There is nothing to learn from the move, so a screen leaves out its grade and comment. */
  readonly isRoutine?: boolean;
  /** For a game in which only a mix of picks is good or bad: the share of the mover's chances that this pick keeps. */
  readonly kept?: number;
  /** Set where players know the move by a word, such as "bat". */
  readonly words?: Words;
  /** The first seat's prospects after the move: 1 is a sure win, 0 a sure loss. */
  readonly chance?: number;
}

export interface Moment extends Verdict {
  readonly better: Move;
  readonly oversight: Oversight;
  /** The loser's last move that allowed a win which a person could see, when another move would have stopped it. */
  readonly isTurningPoint?: boolean;
}

export interface FoundMoments {
  /** The most instructive first, with at most three for each player. */
  readonly moments: readonly Moment[];
  /** No more moments will be found, though a later list may still name a sounder `better` move. */
  readonly isComplete: boolean;
}

/** A position, a goal, and the judge of each move towards it. Its sentences call the players `NAMES`. */
export interface Exercise<Options = unknown, State = unknown> {
  readonly options: Options;
  readonly moves: readonly Move[];
  /** The learner's seat, where both seats move at once. By default the learner is whoever is to move. */
  readonly seat?: Seat;
  /** Advice for this position, which is shown in place of the text that introduced the exercise. */
  guide?(state: State): string | undefined;
  /** What is left to do from here, to follow a colon: "win in 3". */
  goal(state: State): string;
  /** Rules on a legal move. Gives a promise only if it must search, so that most moves are judged before the next key. */
  judge(state: State, move: Move, signal: AbortSignal): Ruling | Promise<Ruling>;
  /** Why a move that was judged wrong is wrong, and the line that follows. This should not give away the right move. */
  refute(state: State, move: Move, signal: AbortSignal): Explanation | Promise<Explanation>;
  hint(state: State, signal: AbortSignal): Hint | Promise<Hint>;
}

export interface Ruling {
  readonly isRight: boolean;
  /** The opponent's answer to a right move. */
  readonly reply?: Move;
  readonly isSolved?: boolean;
  /** Said in place of "That works." or "Solved!" */
  readonly verdict?: string;
  readonly explanation?: Explanation;
}
