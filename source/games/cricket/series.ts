import {type GameOutcome, type Move, otherSeat, type Pair, type Seat} from '../rules.ts';
import type {Format} from './format.ts';
import {type Innings, isClosed} from './innings.ts';
import type {Team} from './teams.ts';

/** A call and a choice are moves like any other, so each is a number: 1 for the first of its words, 2 for the second. */
export const CALLS = ['odd', 'even'] as const;
export const CHOICES = ['bat', 'bowl'] as const;

/** A toss of odd or even, as far as it has got. */
export interface Toss {
  readonly caller: Seat;
  readonly call?: (typeof CALLS)[number];
  /** The caller's pick comes first. */
  readonly picks?: Pair<Move>;
  readonly winner?: Seat;
  readonly choice?: (typeof CHOICES)[number];
}

export const parityOf = ([one, other]: Pair<Move>): string => ((one + other) % 2 === 1 ? 'odd' : 'even');

export interface Series {
  readonly format: Format;
  readonly teams: Pair<Team>;
  /** The number of the match being played or tossed for, or of the last match once the series is over. */
  readonly match: number;
  /** Who wins each toss of a coin. A view holds only the tosses made so far. */
  readonly tosses: readonly Seat[];
  /** Each toss of odd or even that has begun. */
  readonly calls: readonly Toss[];
  readonly completed: readonly Innings[];
  /** The innings in play, which opens as soon as the last one closes. Absent while a toss is being called, and when the series is over. */
  readonly live: Innings | undefined;
  /** The side that has picked for the coming ball or toss. Only that side's view holds the pick. */
  readonly pending: {readonly seat: Seat; readonly pick?: Move} | undefined;
}

/** One innings for each side: the main part of a match, or a super over. */
export interface Contest {
  readonly first: Innings;
  /** Absent until the first innings is over. */
  readonly chase: Innings | undefined;
  /** The first innings, and the chase if there is one. */
  readonly innings: readonly Innings[];
}

export interface Match extends Contest {
  /** From 1. */
  readonly number: number;
  readonly superOvers: readonly Contest[];
  /** The latest super over, or the match's own two innings if there is none. */
  readonly decider: Contest;
  /** Absent while the match is being played. A tie has no winner. */
  readonly result: GameOutcome | undefined;
}

/** What the series is waiting for. At a toss, both sides `throw` a number between the call and the choice. */
export type Stage = 'call' | 'throw' | 'choice' | 'ball' | 'over';

export function stageOf({live, calls}: Series): Stage {
  const toss = calls.at(-1);
  if (live) return 'ball';
  if (!toss || toss.choice) return 'over';
  if (toss.picks) return 'choice';
  return toss.call ? 'throw' : 'call';
}

export const isFinished = (series: Series): boolean => stageOf(series) === 'over';

export const matchesPlayed = (series: Series): number => series.match - Number(!isFinished(series));

/** Every innings that has opened, in order, super overs included. */
export const inningsOf = ({completed, live}: Series): readonly Innings[] => (live ? [...completed, live] : completed);

export function movesOf(series: Series): Move[] {
  const moves: Move[] = [];
  for (let match = 1; match <= series.match; match++) {
    const {call, picks = [], choice} = series.calls[match - 1] ?? {};
    if (call) moves.push(CALLS.indexOf(call) + 1, ...picks);
    if (choice) moves.push(CHOICES.indexOf(choice) + 1);
    for (const {balls} of inningsOf(series).filter((innings) => innings.match === match))
      for (const {batted, bowled} of balls) moves.push(batted, bowled);
  }
  return moves;
}

function resultOf({first, chase}: Contest): GameOutcome | undefined {
  if (!chase || !isClosed(chase)) return undefined;
  return chase.runs === first.runs ? {} : {winner: chase.runs > first.runs ? chase.batting : first.batting};
}

/** Every match that has had its toss. */
export function matchesOf(series: Series): Match[] {
  const all = inningsOf(series);
  const contests = all.flatMap((first, index) =>
    first.target === undefined ? {first, chase: all[index + 1], innings: all.slice(index, index + 2)} : [],
  );
  return contests
    .filter(({first}) => !first.superOver)
    .map((main) => {
      const number = main.first.match;
      const superOvers = contests.filter(({first}) => first.superOver && first.match === number);
      const decider = superOvers.at(-1) ?? main;
      return {number, superOvers, decider, result: resultOf(decider), ...main};
    });
}

export const winsOf = (series: Series, seat: Seat): number =>
  matchesOf(series).filter(({result}) => result?.winner === seat).length;

export const leadOf = (series: Series, seat: Seat): number => winsOf(series, seat) - winsOf(series, otherSeat(seat));

export function outcomeOf(series: Series): GameOutcome | undefined {
  if (!isFinished(series)) return undefined;
  const lead = leadOf(series, 0);
  return lead === 0 ? {} : {winner: lead > 0 ? 0 : 1};
}

/** The innings that has just closed, until the next ball or toss has been played. */
export function justClosed({live, completed, calls}: Series): Innings | undefined {
  const closed = completed.at(-1);
  return closed && !live?.balls.length && !calls[closed.match]?.picks ? closed : undefined;
}
