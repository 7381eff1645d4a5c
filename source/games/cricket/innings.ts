import {range, sum} from '../../core/lists.ts';
import {type Move, otherSeat, type Seat} from '../rules.ts';
import type {Format} from './format.ts';

export const BALLS_PER_OVER = 6;
export const HIGHEST_PICK = 6;
export const PICKS: readonly Move[] = range(1, HIGHEST_PICK);
const MOST_SUPER_OVERS = 3;

/** An innings ends when its overs or its wickets run out. */
export interface InningsLimits {
  readonly overs: number;
  readonly wickets: number;
  /** How many super overs may still follow, if the scores finish level. */
  readonly superOvers: number;
}

export const limitsOf = ({overs, wickets, tie}: Format): InningsLimits => ({
  overs,
  wickets,
  superOvers: tie === 'super-over' ? MOST_SUPER_OVERS : 0,
});

export const superOverAfter = ({superOvers}: InningsLimits): InningsLimits => ({
  overs: 1,
  wickets: 1,
  superOvers: superOvers - 1,
});

export interface Ball {
  readonly batted: Move;
  readonly bowled: Move;
}

export interface Innings {
  /** The number of the match, from 1. */
  readonly match: number;
  /** The number of the super over, or 0 for an innings of the match itself. */
  readonly superOver: number;
  readonly limits: InningsLimits;
  readonly batting: Seat;
  /** Only a chase has a target. */
  readonly target: number | undefined;
  readonly balls: readonly Ball[];
  /** Both could be derived from the balls, but are kept because the rules read them after every ball. */
  readonly runs: number;
  readonly wickets: number;
}

export const isWicket = ({batted, bowled}: Ball): boolean => batted === bowled;

export const runsFrom = (ball: Ball): number => (isWicket(ball) ? 0 : ball.batted);

export const runsIn = (balls: readonly Ball[]): number => sum(balls.map(runsFrom));

export const sixesIn = (balls: readonly Ball[]): number => balls.filter((ball) => runsFrom(ball) === 6).length;

export const ballsLeftIn = ({limits, balls}: Innings): number => limits.overs * BALLS_PER_OVER - balls.length;

export const wicketsLeftIn = ({limits, wickets}: Innings): number => limits.wickets - wickets;

export const isClosed = (innings: Innings): boolean =>
  ballsLeftIn(innings) === 0 ||
  wicketsLeftIn(innings) === 0 ||
  innings.runs >= (innings.target ?? Number.POSITIVE_INFINITY);

export const opened = (terms: Omit<Innings, 'balls' | 'runs' | 'wickets'>): Innings => ({
  ...terms,
  balls: [],
  runs: 0,
  wickets: 0,
});

export const withBall = (innings: Innings, ball: Ball): Innings => ({
  ...innings,
  balls: [...innings.balls, ball],
  runs: innings.runs + runsFrom(ball),
  wickets: innings.wickets + Number(isWicket(ball)),
});

export const chaseOf = (first: Innings): Innings =>
  opened({...first, batting: otherSeat(first.batting), target: first.runs + 1});

/** The innings that follows a closed one in its match, if any. Whoever batted second opens a super over. */
export function inningsAfter(closed: Innings): Innings | undefined {
  const {limits, target, runs, superOver} = closed;
  if (target === undefined) return chaseOf(closed);
  if (runs + 1 !== target || limits.superOvers === 0) return undefined;
  return opened({...closed, superOver: superOver + 1, limits: superOverAfter(limits), target: undefined});
}
