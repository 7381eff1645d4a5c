import {otherSeat, type Pair} from '../../rules.ts';
import {BALLS_PER_OVER, type Ball, type Innings, isClosed, isWicket, runsFrom, runsIn} from '../innings.ts';
import type {Series} from '../series.ts';
import type {Batsman, Bowler, Team} from '../teams.ts';
import type {TimedScore} from './figures.ts';

/** One player's part in an innings: a batsman's knock, or a bowler's spell. */
export interface Performance extends TimedScore {
  readonly name: string;
}

/** A ball that has been bowled. `innings` and `knock` are as this ball left them. */
export interface Delivery {
  readonly ball: Ball;
  readonly innings: Innings;
  readonly knock: Performance;
  readonly bowler: Bowler;
}

/** Who bowls the ball at this index in the innings, by default the next ball. The bowlers take alternate overs. */
export const bowlerOf = (innings: Innings, teams: Pair<Team>, index = innings.balls.length): Bowler =>
  teams[otherSeat(innings.batting)].bowlers[Math.floor(index / BALLS_PER_OVER) % 2 === 0 ? 0 : 1];

function performanceOf({name}: Batsman | Bowler, balls: readonly Ball[] = []): Performance {
  return {name, balls: balls.length, runs: runsIn(balls), wickets: balls.filter(isWicket).length};
}

/** A knock for each batsman who has come in, in order. */
export function knocksIn(innings: Innings, teams: Pair<Team>): Performance[] {
  const faced: Ball[][] = [[]];
  for (const ball of innings.balls) {
    faced.at(-1)?.push(ball);
    if (isWicket(ball)) faced.push([]);
  }
  // No batsman comes in before the first ball, or after a wicket that ends the innings.
  if (faced.at(-1)?.length === 0 && (innings.wickets === 0 || isClosed(innings))) faced.pop();
  const batsmen = teams[innings.batting].batsmen.slice(0, faced.length);
  return batsmen.map((batsman, place) => performanceOf(batsman, faced[place]));
}

export function spellOf(bowler: Bowler, innings: Innings, teams: Pair<Team>): Performance {
  const bowled = innings.balls.filter((_, index) => bowlerOf(innings, teams, index) === bowler);
  return performanceOf(bowler, bowled);
}

export const spellsIn = (innings: Innings, teams: Pair<Team>): Performance[] =>
  teams[otherSeat(innings.batting)].bowlers
    .map((bowler) => spellOf(bowler, innings, teams))
    .filter(({balls}) => balls > 0);

function lastBallOf(innings: Innings, teams: Pair<Team>): Delivery | undefined {
  const ball = innings.balls.at(-1);
  const knock = knocksIn(innings, teams).findLast(({balls}) => balls > 0);
  return ball && knock && {ball, innings, knock, bowler: bowlerOf(innings, teams, innings.balls.length - 1)};
}

/** The latest ball of the series, even when it closed an innings and the next innings has opened. */
export function lastDelivery({live, completed, teams}: Series): Delivery | undefined {
  const innings = live?.balls.length ? live : completed.at(-1);
  return innings && lastBallOf(innings, teams);
}

export const deliveriesIn = (innings: Innings, teams: Pair<Team>): Delivery[] =>
  innings.balls.flatMap((_, index) => {
    const balls = innings.balls.slice(0, index + 1);
    return lastBallOf({...innings, balls, runs: runsIn(balls), wickets: balls.filter(isWicket).length}, teams) ?? [];
  });

/** The multiple of 50 that this ball took its batsman to, if any. */
export function landmarkOf({ball, knock}: Delivery): number | undefined {
  const landmark = knock.runs - (knock.runs % 50);
  return knock.runs - runsFrom(ball) < landmark ? landmark : undefined;
}
