import type {Move, Seat} from '../../rules.ts';
import {type Ball, opened, runsFrom} from '../innings.ts';
import {inningsOf, type Series} from '../series.ts';
import {type Position, positionAfter, positionOf} from '../solver/values.ts';

export type Role = 'batting' | 'bowling';

export const otherRole = (role: Role): Role => (role === 'batting' ? 'bowling' : 'batting');

/** A ball about to be bowled, as one side faces it. */
export interface Turn {
  readonly role: Role;
  readonly position: Position;
}

export interface PlayedTurn extends Turn {
  readonly ball: Ball;
  readonly pick: Move;
  /** The other side's pick. */
  readonly answer: Move;
}

export function turnInPlay({live}: Series, seat: Seat): Turn {
  if (!live) throw new RangeError('No ball is about to be bowled.');
  const role = live.batting === seat ? 'batting' : 'bowling';
  return {role, position: positionOf(live)};
}

/** Every ball so far, from this seat's side. */
export const turnsPlayed = (series: Series, seat: Seat): PlayedTurn[] =>
  inningsOf(series).flatMap((innings) => {
    const role = innings.batting === seat ? 'batting' : 'bowling';
    let next = positionOf(opened(innings));
    return innings.balls.map((ball): PlayedTurn => {
      const position = next;
      next = positionAfter(position, runsFrom(ball));
      const [pick, answer] = role === 'batting' ? [ball.batted, ball.bowled] : [ball.bowled, ball.batted];
      return {role, position, ball, pick, answer};
    });
  });
