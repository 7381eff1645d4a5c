// What a coach is asked for, and the terms in which it explains a move.

import type {Level} from '../core/players/players.ts';
import type {Random} from '../core/random.ts';
import {capitalised} from '../core/text/text.ts';
import type {Words} from './moves.ts';
import type {Cell, Move, Pair, Seat} from './rules.ts';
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
interface ReviewWords {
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

/** What can go wrong with a move on a board. Where several reasons are true, a review gives the first in this list. */
export const REASON_TITLES = {
  'missed-win': 'Missed four',
  'missed-block': 'Missed block',
  'under-threat': 'Played under a threat',
  'allowed-double': 'Allowed a double threat',
  'missed-double': 'Missed a double threat',
  'allowed-forcing': 'Allowed forcing moves',
  'missed-forcing': 'Missed forcing moves',
  'spent-threat': 'Wasted a threat',
  zugzwang: 'The waiting game',
  deep: 'Too deep to see',
} as const;

export type Reason = keyof typeof REASON_TITLES;

export const REASONS = Object.keys(REASON_TITLES) as readonly Reason[];

/** Each reason as a theme of puzzles. `idea` is the advice that follows a moment or a puzzle with that reason. */
export const THEMES: Readonly<Record<Reason, {title: string; idea: string}>> = {
  'missed-win': {title: 'Make four', idea: 'Before anything else, check whether you can make four.'},
  'missed-block': {title: 'Block', idea: 'After each of their moves, check whether they can make four.'},
  'under-threat': {
    title: 'Look above',
    idea: 'Before you drop a counter, picture one of theirs on top of it, and what that would make.',
  },
  'allowed-double': {
    title: 'Stop a double threat',
    idea: 'Ask where they could make two threats with one move, and stop it first.',
  },
  'missed-double': {title: 'Double threat', idea: 'Look for one move that makes two threats. Only one can be blocked.'},
  'allowed-forcing': {
    title: 'Stop forcing moves',
    idea: 'If they can make three, picture your block, and then their next move.',
  },
  'missed-forcing': {
    title: 'Forcing moves',
    idea: 'If you can make three, picture their block, and then your next move.',
  },
  'spent-threat': {title: 'Keep your threat', idea: 'Do not play under your own winning cell. Make them do it.'},
  zugzwang: {
    title: 'Zugzwang',
    idea: 'Three in a line counts even when its fourth cell is too high to reach. Make yours, and stop theirs.',
  },
  deep: {title: 'Quiet move', idea: 'Watch for a move that gets two double threats ready at once.'},
};

export interface Explanation {
  readonly reason?: Reason;
  /** A sentence or two that teach. */
  readonly comment: string;
  readonly cells?: readonly Cell[];
  /** The moves that follow the explained move, up to the opponent's win. */
  readonly line?: readonly Move[];
  /** The moves of the win that was passed up, starting with the move that should have been played. */
  readonly missed?: readonly Move[];
}

/** A win that a person can follow, and that holds against every defence. Each game adds its own fields. */
export interface Proof {
  readonly kind: string;
  readonly move: Move;
}

/** A move at which the player could have seen better: the move allowed the opponent a `Proof`, or missed one. */
interface Oversight {
  readonly kind: 'allowed' | 'missed';
  /** An allowed win starts after the move, and a missed win starts in place of the move. */
  readonly proof: Proof;
  /** For a plan: how many of the line's first moves are certain. The later moves are only an example. */
  readonly sure?: number;
  readonly title: string;
  /** What to look for, without the answer. */
  readonly clue: string;
  /** Names the better move, where the comment does not. */
  readonly instead?: string;
  /** What to do differently in the next game. */
  readonly advice: string;
}

/** A coach writes these in place of the players' names, so that its words can be stored and said to anyone. */
export const NAMES: Pair<string> = ['{0}', '{1}'];

export const YOU = 'You';

/** Verbs that change after "you". A coach's other verbs, such as "can" and "played", must suit any subject. */
const YOUR_VERBS: Readonly<Record<string, string>> = {
  is: 'are',
  was: 'were',
  has: 'have',
  does: 'do',
  adds: 'add',
  drops: 'drop',
  plays: 'play',
};

/** Like "You", these names have a capital only at the start of a sentence. */
const COMMON_NOUNS = ['The computer', 'The bot', 'The opponent'];

export const withNames = (text: string, names: Pair<string>): string =>
  text.replace(/\{([01])\}('s| [a-z]+)?/g, (_, seat: string, after = '', offset: number) => {
    const name = names[seat === '0' ? 0 : 1];
    if (name !== YOU && !COMMON_NOUNS.includes(name)) return name + after;
    const verb = Object.hasOwn(YOUR_VERBS, after.trim()) ? ` ${YOUR_VERBS[after.trim()]}` : after;
    const words = name !== YOU ? name.toLowerCase() + after : after === "'s" ? 'your' : `you${verb}`;
    return /(^|[.?!] )$/.test(text.slice(0, offset)) ? capitalised(words) : words;
  });
