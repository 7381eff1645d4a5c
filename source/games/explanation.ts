import {capitalised} from '../core/text/text.ts';
import type {Cell, Move, Pair} from './rules.ts';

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
export interface Oversight {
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
