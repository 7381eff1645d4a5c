import {capitalised} from '../core/text/text.ts';
import type {Cell, Move, Pair} from './rules.ts';

/** What went wrong with a move on a board. Where several are true, the first is given. */
export const REASONS = [
  'missed-win',
  'missed-block',
  'under-threat',
  'allowed-double',
  'missed-double',
  'allowed-forcing',
  'missed-forcing',
  'spent-threat',
  'zugzwang',
  'deep',
] as const;

export type Reason = (typeof REASONS)[number];

export const REASON_TITLES: Readonly<Record<Reason, string>> = {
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
};

export interface Explanation {
  readonly reason?: Reason;
  /** A sentence or two that teach. */
  readonly comment: string;
  /** The cells that the comment is about. */
  readonly cells?: readonly Cell[];
  /** The moves that follow this one, up to the opponent's win. Each of the opponent's keeps the win. */
  readonly line?: readonly Move[];
  /** The win that was passed up, from the move that should have taken this one's place. */
  readonly missed?: readonly Move[];
}

/** A win that a person can follow, and that holds against every defence. A game adds what each of its kinds needs. */
export interface Proof {
  readonly kind: string;
  readonly move: Move;
}

/** A move at which the player could have seen better: it allowed the opponent such a win, or missed one. */
export interface Oversight {
  readonly kind: 'allowed' | 'missed';
  /** It starts after the move if it was allowed, and in the move's place if it was missed. */
  readonly proof: Proof;
  /** How many moves of its line are sure to be played, where the rest are only an example. */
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

/** The name for whoever is reading. */
export const YOU = 'You';

/** A coach otherwise keeps to verbs that suit any subject, such as "can" and "played". */
const YOUR_VERBS: Readonly<Record<string, string>> = {
  is: 'are',
  was: 'were',
  has: 'have',
  does: 'do',
  adds: 'add',
  drops: 'drop',
  plays: 'play',
};

/** Like "You", these have a capital only at the start of a sentence. */
const COMMON_NOUNS = ['The computer', 'The bot', 'The opponent'];

/** Puts the names into a coach's words. */
export const withNames = (text: string, names: Pair<string>): string =>
  text.replace(/\{([01])\}('s| [a-z]+)?/g, (_, seat: string, after = '', offset: number) => {
    const name = names[seat === '0' ? 0 : 1];
    if (name !== YOU && !COMMON_NOUNS.includes(name)) return name + after;
    const verb = Object.hasOwn(YOUR_VERBS, after.trim()) ? ` ${YOUR_VERBS[after.trim()]}` : after;
    const words = name !== YOU ? name.toLowerCase() + after : after === "'s" ? 'your' : `you${verb}`;
    return /(^|[.?!] )$/.test(text.slice(0, offset)) ? capitalised(words) : words;
  });
