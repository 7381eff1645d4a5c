import {BALLS_PER_OVER} from '../innings.ts';

/** Shown in place of a figure that does not exist, such as the average of someone never out. */
export const NO_FIGURE = '-';

const ratio = (amount: number, per: number, decimals: number): string =>
  per === 0 ? NO_FIGURE : (amount / per).toFixed(decimals);

export const strikeRate = (runs: number, balls: number): string => ratio(runs * 100, balls, 1);

export const average = (runs: number, dismissals: number): string => ratio(runs, dismissals, 2);

/** Runs an over: a team's run rate, and a bowler's economy. */
export const perOver = (runs: number, balls: number): string => ratio(runs * BALLS_PER_OVER, balls, 2);

/** Whole overs, a point, then the balls left over: 20 balls are "3.2". */
export const overs = (balls: number): string => `${Math.floor(balls / BALLS_PER_OVER)}.${balls % BALLS_PER_OVER}`;

interface Tally {
  readonly runs: number;
  readonly wickets: number;
}

interface Score {
  readonly runs: number;
  readonly dismissal: unknown;
}

export const teamScore = ({runs, wickets}: Tally): string => `${runs}/${wickets}`;

export const bowlingFigures = ({runs, wickets}: Tally): string => `${wickets}/${runs}`;

export const battingScore = ({runs, dismissal}: Score): string => `${runs}${dismissal ? '' : '*'}`;

/** Higher is better: more runs, and then not out. */
export const battingMerit = ({runs, dismissal}: Score): number => runs * 2 + (dismissal ? 0 : 1);

/** More than anyone can concede in a series, so that one wicket outweighs any number of runs. */
const RUNS_PER_WICKET = 1000;

/** Higher is better: more wickets, and then fewer runs. */
export const bowlingMerit = ({runs, wickets}: Tally): number => wickets * RUNS_PER_WICKET - runs;

/** The item of highest merit, and the first of equals. */
export function bestOf<Item>(items: readonly Item[], merit: (item: Item) => number): Item | undefined {
  let [best] = items;
  for (const item of items) if (best !== undefined && merit(item) > merit(best)) best = item;
  return best;
}
