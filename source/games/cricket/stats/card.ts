import {otherSeat, type Pair} from '../../rules.ts';
import {BALLS_PER_OVER, HIGHEST_PICK, type Innings, isClosed, isWicket, runsFrom} from '../innings.ts';
import type {Batsman, Bowler, Team} from '../teams.ts';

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
  readonly knocks: readonly Knock[];
  readonly spells: readonly Spell[];
}

/** The bowlers take alternate overs, one from each end. */
const endOf = (index: number): 0 | 1 => (Math.floor(index / BALLS_PER_OVER) % 2 === 0 ? 0 : 1);

/** Who bowls the ball at this place in the innings, counting from 0. */
export const bowlerOf = ({bowlers}: Team, index: number): Bowler => bowlers[endOf(index)];

/** Those who came in, in order. */
export function knocksIn(innings: Innings, teams: Pair<Team>): Knock[] {
  const {batsmen} = teams[innings.batting];
  const fielding = teams[otherSeat(innings.batting)];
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

/** Those who bowled, in order. */
export function spellsIn(innings: Innings, teams: Pair<Team>): Spell[] {
  const spells = teams[otherSeat(innings.batting)].bowlers.map((bowler) => ({bowler, balls: 0, runs: 0, wickets: 0}));
  innings.balls.forEach((ball, index) => {
    const spell = spells[endOf(index)];
    if (!spell) return;
    spell.balls += 1;
    spell.runs += runsFrom(ball);
    spell.wickets += Number(isWicket(ball));
  });
  return spells.filter(({balls}) => balls > 0);
}

/** Shares an innings out among the batsmen and the bowlers. It is empty before the first ball. */
export const cardOf = (innings: Innings, teams: Pair<Team>): Card => ({
  knocks: knocksIn(innings, teams),
  spells: spellsIn(innings, teams),
});

export const sixesIn = ({balls}: Innings): number => balls.filter((ball) => runsFrom(ball) === HIGHEST_PICK).length;
