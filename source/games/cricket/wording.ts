import {count} from '../../core/text.ts';
import {otherSeat, type Pair, SEATS, type Seat} from '../rules.ts';
import {
  type Ball,
  ballsLeftIn,
  type Innings,
  isWicket,
  type Match,
  matchesPlayed,
  resultOf,
  type Series,
  wicketsLeftIn,
  winsOf,
} from './rules.ts';

/** The word that a crowd would shout, for the balls that get one. */
export function shoutFor(ball: Ball): string | undefined {
  if (isWicket(ball)) return 'OUT';
  return {4: 'FOUR', 6: 'SIX'}[ball.batted];
}

/** "Kestrels won by 2 wickets", or nothing while the match is being played. */
export function matchResult(match: Match, {teams}: Series): string | undefined {
  const {first, chase} = match;
  const result = resultOf(match);
  if (!result || !chase) return undefined;
  if (result.winner === undefined) return 'Match tied';
  const margin =
    result.winner === first.batting ? count(first.runs - chase.runs, 'run') : count(wicketsLeftIn(chase), 'wicket');
  return `${teams[result.winner].name} won by ${margin}`;
}

/** "Kestrels lead 1-0", "Series level 1-1", "Badgers won 2-1" or "Series drawn 1-1". */
export function seriesScore(series: Series, won = 'won'): string {
  const leader = winsOf(series, 1) > winsOf(series, 0) ? 1 : 0;
  const [most, fewest] = [winsOf(series, leader), winsOf(series, otherSeat(leader))];
  const state = series.live ? ['Series level', 'lead'] : ['Series drawn', won];
  return `${most === fewest ? state[0] : `${series.teams[leader].name} ${state[1]}`} ${most}-${fewest}`;
}

export const scoreWhenGivenUp = (series: Series): string =>
  `Given up at ${SEATS.map((seat) => `${series.teams[seat].name} ${winsOf(series, seat)}`).join(', ')}`;

export const matchInPlay = (series: Series): string => `match ${matchesPlayed(series) + 1} of ${series.format.matches}`;

/** "Ann's Kestrels". */
export const sideName = ({teams}: Series, seat: Seat, names: Pair<string>): string =>
  `${names[seat]}'s ${teams[seat].name}`;

/** "9 runs from 4 balls": what a chase still needs. */
export const stillNeeded = (innings: Innings, target: number): string =>
  `${count(target - innings.runs, 'run')} from ${count(ballsLeftIn(innings), 'ball')}`;
