import {sum} from '../../../core/lists.ts';
import {BALLS_PER_OVER} from '../innings.ts';

/** Shown in place of a figure that does not exist, such as the average of someone never out. */
export const NO_FIGURE = '-';
/** More runs than anyone can concede in a series, so that one wicket outweighs any number of runs. */
const RUNS_PER_WICKET = 1000;

/** For a team or a batsman, the runs scored and the wickets lost. For a bowler, the runs conceded and the wickets taken. */
export interface Score {
  readonly runs: number;
  readonly wickets: number;
}

export interface TimedScore extends Score {
  readonly balls: number;
}

export const totalOf = (scores: readonly TimedScore[]): TimedScore => ({
  runs: sum(scores.map(({runs}) => runs)),
  wickets: sum(scores.map(({wickets}) => wickets)),
  balls: sum(scores.map(({balls}) => balls)),
});

const ratio = (amount: number, per: number, decimals: number): string =>
  per === 0 ? NO_FIGURE : (amount / per).toFixed(decimals);

export const strikeRate = (runs: number, balls: number): string => ratio(runs * 100, balls, 1);

export const average = ({runs, wickets}: Score): string => ratio(runs, wickets, 2);

/** Runs an over: a team's run rate, and a bowler's economy. */
export const perOver = (runs: number, balls: number): string => ratio(runs * BALLS_PER_OVER, balls, 2);

/** Whole overs, a point, then the balls left over: 20 balls are "3.2". */
export const overs = (balls: number): string => `${Math.floor(balls / BALLS_PER_OVER)}.${balls % BALLS_PER_OVER}`;

export const teamScore = ({runs, wickets}: Score): string => `${runs}/${wickets}`;

export const bowlingFigures = ({runs, wickets}: Score): string => `${wickets}/${runs}`;

export const battingScore = ({runs, wickets}: Score): string => `${runs}${wickets > 0 ? '' : '*'}`;

/** Higher is better: more runs, and then not out. */
export const battingMerit = ({runs, wickets}: Score): number => runs * 2 + 1 - wickets;

/** Higher is better: more wickets, and then fewer runs. */
export const bowlingMerit = ({runs, wickets}: Score): number => wickets * RUNS_PER_WICKET - runs;

/** The item with the highest merit. A tie goes to the earlier item. */
export const bestOf = <Item>(items: readonly Item[], merit: (item: Item) => number): Item | undefined =>
  items.toSorted((one, other) => merit(other) - merit(one))[0];
