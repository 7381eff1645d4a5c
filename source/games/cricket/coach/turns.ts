import type {Move, Seat} from '../../rules.ts';
import {type Position, positionAfter, positionOf} from '../equilibrium.ts';
import {type Ball, inningsOf, openInnings, runsFrom, type Series} from '../rules.ts';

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
  if (!live) throw new RangeError('The series is over, so there is nothing to pick.');
  const role = live.batting === seat ? 'batting' : 'bowling';
  return {role, position: positionOf(live)};
}

/** Every ball so far, from this seat's side. */
export const turnsPlayed = (series: Series, seat: Seat): PlayedTurn[] =>
  inningsOf(series).flatMap(({limits, batting, target, balls}) => {
    const role = batting === seat ? 'batting' : 'bowling';
    let next = positionOf(openInnings(limits, batting, target));
    return balls.map((ball): PlayedTurn => {
      const position = next;
      next = positionAfter(position, runsFrom(ball));
      const [pick, answer] = role === 'batting' ? [ball.batted, ball.bowled] : [ball.bowled, ball.batted];
      return {role, position, ball, pick, answer};
    });
  });
