import type {Cell, Move, Seat} from './rules.ts';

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
  zugzwang: 'Lost the waiting game',
  deep: 'A long way ahead',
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

/** Moves to play out on the board. */
export interface Demonstration {
  readonly moves: readonly Move[];
  /** They take the place of the move, rather than follow it. */
  readonly isInstead: boolean;
}

/** An explanation's lines, first the one that its comment speaks of. */
export function demonstrationsOf({reason, line, missed}: Explanation): Demonstration[] {
  const lines = [
    ...(line ? [{moves: line, isInstead: false}] : []),
    ...(missed ? [{moves: missed, isInstead: true}] : []),
  ];
  const isAboutMiss = reason === 'missed-win' || reason === 'missed-double' || reason === 'missed-forcing';
  return isAboutMiss ? lines.reverse() : lines;
}

export type Prospect = 'win' | 'draw' | 'loss';

/** What best play gave the mover before a move and after it, in a game with no luck in it. */
export function prospectsOf(verdict: {seat: Seat; grade: string; chance?: number}): {was: Prospect; now: Prospect} {
  const {seat, grade, chance = 0.5} = verdict;
  const now = chance === 0.5 ? 'draw' : chance > 0.5 === (seat === 0) ? 'win' : 'loss';
  if (grade === 'mistake') return {was: now === 'loss' ? 'draw' : 'win', now};
  return {was: grade === 'blunder' ? 'win' : now, now};
}
