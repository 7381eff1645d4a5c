import {BALLS_PER_OVER} from '../innings.ts';

/** Shown in place of a figure that does not exist, such as the average of someone never out. */
export const NO_FIGURE = '-';
/** More runs than anyone can concede in a series, so that one wicket outweighs any number of runs. */
const RUNS_PER_WICKET = 1000;

type RunsAndWickets = {readonly runs: number; readonly wickets: number};
type BatsmansScore = {readonly runs: number; readonly dismissal?: unknown};

const ratio = (amount: number, per: number, decimals: number): string =>
  per === 0 ? NO_FIGURE : (amount / per).toFixed(decimals);

export const strikeRate = (runs: number, balls: number): string => ratio(runs * 100, balls, 1);

export const average = (runs: number, dismissals: number): string => ratio(runs, dismissals, 2);

/** Runs an over: a team's run rate, and a bowler's economy. */
export const perOver = (runs: number, balls: number): string => ratio(runs * BALLS_PER_OVER, balls, 2);

/** Whole overs, a point, then the balls left over: 20 balls are "3.2". */
export const overs = (balls: number): string => `${Math.floor(balls / BALLS_PER_OVER)}.${balls % BALLS_PER_OVER}`;

export const teamScore = ({runs, wickets}: RunsAndWickets): string => `${runs}/${wickets}`;

export const bowlingFigures = ({runs, wickets}: RunsAndWickets): string => `${wickets}/${runs}`;

export const battingScore = ({runs, dismissal}: BatsmansScore): string => `${runs}${dismissal ? '' : '*'}`;

/** Higher is better: more runs, and then not out. */
export const battingMerit = ({runs, dismissal}: BatsmansScore): number => runs * 2 + (dismissal ? 0 : 1);

/** Higher is better: more wickets, and then fewer runs. */
export const bowlingMerit = ({runs, wickets}: RunsAndWickets): number => wickets * RUNS_PER_WICKET - runs;

/** The item with the highest merit. A tie goes to the earlier item. */
export function bestOf<Item>(items: readonly Item[], merit: (item: Item) => number): Item | undefined {
  let [best] = items;
  for (const item of items) if (best !== undefined && merit(item) > merit(best)) best = item;
  return best;
}
