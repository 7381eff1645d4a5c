import {otherSeat} from '../rules.ts';
import {bowlerOf, cardOf, type Knock} from './card.ts';
import type {Ball, Innings, Series} from './rules.ts';
import type {Bowler} from './teams.ts';

/** A ball that has been bowled, with who was in it. */
export interface Delivery {
  readonly ball: Ball;
  /** The innings and the batsman's knock, both as this ball left them. */
  readonly innings: Innings;
  readonly knock: Knock;
  readonly bowler: Bowler;
}

/** The latest ball of the series, even when it closed an innings and the next has opened. */
export function lastDelivery({live, completed, teams}: Series): Delivery | undefined {
  const innings = live?.balls.length ? live : completed.at(-1);
  const ball = innings?.balls.at(-1);
  const knock = innings && cardOf(innings, teams).knocks.findLast(({balls}) => balls > 0);
  if (!innings || !ball || !knock) return undefined;
  return {ball, innings, knock, bowler: bowlerOf(teams[otherSeat(innings.batting)], innings.balls.length - 1)};
}
