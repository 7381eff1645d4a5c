import type {Move, Seat} from '../../rules.ts';
import {type Ball, opened, runsFrom} from '../innings.ts';
import {inningsOf, type Series} from '../series.ts';
import {type Situation, situationAfter, situationOf} from '../solver/values.ts';

export type Role = 'batting' | 'bowling';

export const otherRole = (role: Role): Role => (role === 'batting' ? 'bowling' : 'batting');

/** A ball about to be bowled, as one side faces it. */
export interface BallTurn {
  readonly role: Role;
  readonly situation: Situation;
}

export interface PlayedTurn extends BallTurn {
  readonly ball: Ball;
  readonly pick: Move;
  /** The other side's pick. */
  readonly answer: Move;
}

export function turnInPlay({live}: Series, seat: Seat): BallTurn {
  if (!live) throw new RangeError('No ball is about to be bowled.');
  return {role: live.batting === seat ? 'batting' : 'bowling', situation: situationOf(live)};
}

/** Every ball so far, from this seat's side. */
export const turnsPlayed = (series: Series, seat: Seat): PlayedTurn[] =>
  inningsOf(series).flatMap((innings) => {
    const role = innings.batting === seat ? 'batting' : 'bowling';
    let next = situationOf(opened(innings));
    return innings.balls.map((ball): PlayedTurn => {
      const situation = next;
      next = situationAfter(situation, runsFrom(ball));
      const [pick, answer] = role === 'batting' ? [ball.batted, ball.bowled] : [ball.bowled, ball.batted];
      return {role, situation, ball, pick, answer};
    });
  });
