import {range} from '../../core/lists.ts';
import {accept, refuse} from '../../core/result.ts';
import {type Move, otherSeat, type Pair, type Rules, type Seat} from '../rules.ts';
import {TEAMS, type Team} from './teams.ts';

export const BALLS_PER_OVER = 6;
export const HIGHEST_PICK = 6;
export const PICKS: readonly Move[] = range(1, HIGHEST_PICK);

/** An innings ends when either runs out. */
export interface Limits {
  readonly overs: number;
  readonly wickets: number;
}

export interface Format extends Limits {
  readonly matches: number;
}

export const CLASSIC: Format = {matches: 3, overs: 4, wickets: 3};

/** Whatever is left out of the format is as in the classic game. */
export interface CricketOptions extends Partial<Format> {
  /** The first seat's team, by its id. */
  readonly team: string;
  /** Who wins each match's toss, and so bats first. */
  readonly tosses: readonly Seat[];
}

/** The two picks. */
export interface Ball {
  readonly batted: Move;
  readonly bowled: Move;
}

export interface Innings {
  readonly limits: Limits;
  readonly batting: Seat;
  /** Only a chase has one. */
  readonly target: number | undefined;
  readonly balls: readonly Ball[];
  /** Both follow from the balls. They are carried along because every ball asks whether the innings is over. */
  readonly runs: number;
  readonly wickets: number;
}

export interface Match {
  /** From 1. */
  readonly number: number;
  /** Batted by whoever won the toss. */
  readonly first: Innings;
  /** Absent until the first innings is over. */
  readonly chase: Innings | undefined;
}

export interface Series {
  readonly format: Format;
  readonly teams: Pair<Team>;
  /** A view holds only the tosses that have been made. */
  readonly tosses: readonly Seat[];
  readonly completed: readonly Innings[];
  /** Opens the moment that the one before it closes. Absent when the series is over. */
  readonly live: Innings | undefined;
  /** The side that has picked for the coming ball. Only its own view holds the pick. */
  readonly pending: {readonly seat: Seat; readonly pick?: Move} | undefined;
}

export const isWicket = ({batted, bowled}: Ball): boolean => batted === bowled;

export const runsFrom = (ball: Ball): number => (isWicket(ball) ? 0 : ball.batted);

export const ballsLeftIn = ({limits, balls}: Innings): number => limits.overs * BALLS_PER_OVER - balls.length;

export const wicketsLeftIn = ({limits, wickets}: Innings): number => limits.wickets - wickets;

export const isClosed = (innings: Innings): boolean =>
  ballsLeftIn(innings) === 0 ||
  wicketsLeftIn(innings) === 0 ||
  innings.runs >= (innings.target ?? Number.POSITIVE_INFINITY);

export const openInnings = (limits: Limits, batting: Seat, target?: number): Innings => ({
  limits,
  batting,
  target,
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

/** Every innings that has opened, in order. */
export const inningsOf = ({completed, live}: Series): readonly Innings[] => (live ? [...completed, live] : completed);

export const matchesPlayed = ({completed}: Series): number => Math.floor(completed.length / 2);

/** Every match that has had its toss. */
export function matchesOf(series: Series): Match[] {
  const all = inningsOf(series);
  return all
    .filter(({target}) => target === undefined)
    .map((first, index) => ({number: index + 1, first, chase: all[2 * index + 1]}));
}

/** Absent while the match is being played. A tie has no winner. */
export function resultOf({first, chase}: Match): {readonly winner?: Seat} | undefined {
  if (!chase || !isClosed(chase)) return undefined;
  return chase.runs === first.runs ? {} : {winner: chase.runs > first.runs ? chase.batting : first.batting};
}

export const winsOf = (series: Series, seat: Seat): number =>
  matchesOf(series).filter((match) => resultOf(match)?.winner === seat).length;

function inningsAfter(closed: Innings, nextToss: Seat | undefined): Innings | undefined {
  if (closed.target === undefined) return openInnings(closed.limits, otherSeat(closed.batting), closed.runs + 1);
  return nextToss === undefined ? undefined : openInnings(closed.limits, nextToss);
}

function afterBall(series: Series, innings: Innings): Series {
  const {tosses, completed} = series;
  if (!isClosed(innings)) return {...series, live: innings, pending: undefined};
  const live = inningsAfter(innings, tosses[matchesPlayed(series) + 1]);
  return {...series, completed: [...completed, innings], live, pending: undefined};
}

const isSeat = (value: unknown): value is Seat => value === 0 || value === 1;

export const cricketRules: Rules<CricketOptions, Series> = {
  checkOptions(stored) {
    const fields: Record<string, unknown> = typeof stored === 'object' ? {...stored} : {};
    const team = TEAMS.find(({id}) => id === fields.team);
    if (!team) return refuse(`The team must be ${TEAMS.map(({id}) => id).join(' or ')}.`);
    const {tosses} = fields;
    if (!Array.isArray(tosses) || tosses.length !== CLASSIC.matches || !tosses.every(isSeat)) {
      return refuse(`There must be ${CLASSIC.matches} tosses, each won by seat 0 or seat 1.`);
    }
    return accept({team: team.id, tosses: [...tosses]});
  },

  start: ({team, tosses, ...format}) => ({
    format: {...CLASSIC, ...format},
    teams: team === TEAMS[0].id ? TEAMS : [TEAMS[1], TEAMS[0]],
    tosses,
    completed: [],
    live: openInnings({...CLASSIC, ...format}, tosses[0] ?? 0),
    pending: undefined,
  }),

  waitingFor({live, pending}) {
    if (!live) return [];
    return pending ? [otherSeat(pending.seat)] : [live.batting, otherSeat(live.batting)];
  },

  legalMoves: ({live}) => (live ? PICKS : []),

  play(series, seat, pick) {
    const {live, pending} = series;
    if (pending?.seat === seat) return refuse('You have already picked for this ball.');
    if (!live) return refuse('The game is over.');
    if (!PICKS.includes(pick)) return refuse(`Pick a whole number from 1 to ${HIGHEST_PICK}.`);
    if (!pending) return accept({...series, pending: {seat, pick}});
    if (pending.pick === undefined) throw new RangeError('A ball cannot be played on a view that hides a pick.');
    const ball = seat === live.batting ? {batted: pick, bowled: pending.pick} : {batted: pending.pick, bowled: pick};
    return accept(afterBall(series, withBall(live, ball)));
  },

  movesOf(series) {
    const moves: Move[] = [];
    for (const {balls} of inningsOf(series)) for (const {batted, bowled} of balls) moves.push(batted, bowled);
    return moves;
  },

  viewFor(series, viewer) {
    const {tosses, pending} = series;
    return {
      ...series,
      tosses: tosses.slice(0, matchesPlayed(series) + 1),
      pending: pending && pending.seat !== viewer ? {seat: pending.seat} : pending,
    };
  },

  outcome(series) {
    if (series.live) return undefined;
    const lead = winsOf(series, 0) - winsOf(series, 1);
    return lead === 0 ? {} : {winner: lead > 0 ? 0 : 1};
  },
};
