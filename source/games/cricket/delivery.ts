import {otherSeat, type Pair} from '../rules.ts';
import {type Ball, type Innings, opened, runsFrom, withBall} from './innings.ts';
import type {Series} from './series.ts';
import {bowlerOf, type Knock, knocksIn} from './stats/card.ts';
import type {Bowler, Team} from './teams.ts';

/** A ball that has been bowled, with who was in it. */
export interface Delivery {
  readonly ball: Ball;
  /** The innings and the batsman's knock, both as this ball left them. */
  readonly innings: Innings;
  readonly knock: Knock;
  readonly bowler: Bowler;
}

function lastBallOf(innings: Innings, teams: Pair<Team>): Delivery | undefined {
  const ball = innings.balls.at(-1);
  const knock = knocksIn(innings, teams).findLast(({balls}) => balls > 0);
  if (!ball || !knock) return undefined;
  return {ball, innings, knock, bowler: bowlerOf(teams[otherSeat(innings.batting)], innings.balls.length - 1)};
}

/** The latest ball of the series, even when it closed an innings and the next has opened. */
export function lastDelivery({live, completed, teams}: Series): Delivery | undefined {
  const innings = live?.balls.length ? live : completed.at(-1);
  return innings && lastBallOf(innings, teams);
}

const FIFTY = 50;

/** The 50, 100 or further fifty that this ball took its batsman to, if it did. */
export function landmarkOf({ball, knock}: Delivery): number | undefined {
  const landmark = knock.runs - (knock.runs % FIFTY);
  return knock.runs - runsFrom(ball) < landmark ? landmark : undefined;
}

export function deliveriesIn(innings: Innings, teams: Pair<Team>): Delivery[] {
  let soFar = opened(innings);
  return innings.balls.flatMap((ball) => {
    soFar = withBall(soFar, ball);
    return lastBallOf(soFar, teams) ?? [];
  });
}
