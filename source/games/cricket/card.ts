import {otherSeat, type Pair} from '../rules.ts';
import {BALLS_PER_OVER, type Innings, isClosed, isWicket, runsFrom} from './rules.ts';
import type {Batsman, Bowler, Team} from './teams.ts';

/** One batsman's part in one innings. */
export interface Knock {
  readonly batsman: Batsman;
  readonly runs: number;
  readonly balls: number;
  /** Absent when not out. */
  readonly dismissal: Dismissal | undefined;
}

export interface Dismissal {
  readonly bowler: Bowler;
  /** The team's runs and balls when the wicket fell. */
  readonly runs: number;
  readonly balls: number;
}

/** One bowler's part in one innings. */
export interface Spell {
  readonly bowler: Bowler;
  readonly balls: number;
  readonly runs: number;
  readonly wickets: number;
}

export interface Card {
  /** Those who came in, in order. */
  readonly knocks: readonly Knock[];
  /** Those who bowled, in order. */
  readonly spells: readonly Spell[];
}

/** Who bowls the ball at this place in the innings, counting from 0. */
export const bowlerOf = ({bowlers}: Team, index: number): Bowler =>
  bowlers[Math.floor(index / BALLS_PER_OVER) % 2 === 0 ? 0 : 1];

function knocksOf(innings: Innings, {batsmen}: Team, fielding: Team): Knock[] {
  const knocks: Knock[] = [];
  let total = 0;
  let runs = 0;
  let balls = 0;
  const close = (dismissal?: Dismissal): void => {
    const batsman = batsmen[knocks.length];
    if (batsman) knocks.push({batsman, runs, balls, dismissal});
    runs = 0;
    balls = 0;
  };
  innings.balls.forEach((ball, index) => {
    total += runsFrom(ball);
    runs += runsFrom(ball);
    balls += 1;
    if (isWicket(ball)) close({bowler: bowlerOf(fielding, index), runs: total, balls: index + 1});
  });
  // Nobody walks out after a wicket that ends the innings.
  if (balls > 0 || (knocks.length > 0 && !isClosed(innings))) close();
  return knocks;
}

function spellOf(innings: Innings, fielding: Team, bowler: Bowler): Spell {
  const spell = {bowler, balls: 0, runs: 0, wickets: 0};
  innings.balls.forEach((ball, index) => {
    if (bowlerOf(fielding, index) !== bowler) return;
    spell.balls += 1;
    spell.runs += runsFrom(ball);
    spell.wickets += Number(isWicket(ball));
  });
  return spell;
}

/** Shares an innings out among the batsmen and the bowlers. It is empty before the first ball. */
export function cardOf(innings: Innings, teams: Pair<Team>): Card {
  const fielding = teams[otherSeat(innings.batting)];
  return {
    knocks: knocksOf(innings, teams[innings.batting], fielding),
    spells: fielding.bowlers.map((bowler) => spellOf(innings, fielding, bowler)).filter(({balls}) => balls > 0),
  };
}
