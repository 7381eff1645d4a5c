import {otherSeat, type Pair} from '../../rules.ts';
import {BALLS_PER_OVER, type Ball, type Innings, isClosed, isWicket, runsFrom, runsIn} from '../innings.ts';
import type {Series} from '../series.ts';
import type {Bowler, Team} from '../teams.ts';
import type {TimedScore} from './figures.ts';

/** One player's part in an innings: a batsman's knock, or a bowler's spell. */
export interface Performance extends TimedScore {
  readonly name: string;
  /** For a batsman who is out: who took the wicket, and the team's runs and balls when it fell. */
  readonly dismissal?: {readonly bowler: string; readonly runs: number; readonly balls: number};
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

/** A knock for each batsman who has come in, in order. There is none before the first ball. */
export function knocksIn(innings: Innings, teams: Pair<Team>): Performance[] {
  const knocks: Performance[] = [];
  let [total, runs, balls] = [0, 0, 0];
  const endKnock = (dismissal?: Performance['dismissal']): void => {
    const batsman = teams[innings.batting].batsmen[knocks.length];
    if (batsman) knocks.push({name: batsman.name, runs, balls, wickets: dismissal ? 1 : 0, dismissal});
    [runs, balls] = [0, 0];
  };
  innings.balls.forEach((ball, index) => {
    total += runsFrom(ball);
    runs += runsFrom(ball);
    balls += 1;
    if (isWicket(ball)) endKnock({bowler: bowlerOf(innings, teams, index).name, runs: total, balls: index + 1});
  });
  // No batsman comes in after a wicket that ends the innings.
  if (balls > 0 || (knocks.length > 0 && !isClosed(innings))) endKnock();
  return knocks;
}

export function spellOf(bowler: Bowler, innings: Innings, teams: Pair<Team>): Performance {
  const balls = innings.balls.filter((_, index) => bowlerOf(innings, teams, index) === bowler);
  return {name: bowler.name, balls: balls.length, runs: runsIn(balls), wickets: balls.filter(isWicket).length};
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
