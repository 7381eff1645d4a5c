import {sum} from '../../core/lists.ts';
import {otherSeat, type Seat} from '../rules.ts';
import {cardOf, type Knock, type Spell} from './card.ts';
import {battingMerit, bestFirst, bowlingMerit} from './figures.ts';
import {type Innings, inningsOf, type Series} from './rules.ts';
import type {Batsman, Bowler, Team} from './teams.ts';

export interface BattingRecord {
  readonly batsman: Batsman;
  readonly team: Team;
  readonly runs: number;
  readonly balls: number;
  readonly dismissals: number;
  /** Absent for someone who has not batted. */
  readonly highest: Knock | undefined;
}

export interface BowlingRecord {
  readonly bowler: Bowler;
  readonly team: Team;
  readonly balls: number;
  readonly runs: number;
  readonly wickets: number;
  /** Absent for someone who has not bowled. */
  readonly best: Spell | undefined;
}

/** This seat's innings with the bat, leaving out one in which no ball has been bowled. */
export const battedBy = (series: Series, seat: Seat): Innings[] =>
  inningsOf(series).filter(({batting, balls}) => batting === seat && balls.length > 0);

export const knocksBy = (series: Series, seat: Seat): Knock[] =>
  battedBy(series, seat).flatMap((innings) => cardOf(innings, series.teams).knocks);

export const spellsBy = (series: Series, seat: Seat): Spell[] =>
  battedBy(series, otherSeat(seat)).flatMap((innings) => cardOf(innings, series.teams).spells);

/** Each of a team's batsmen, in order, over its first so many matches or else all of them. */
export function battingRecords(series: Series, seat: Seat, matches?: number): BattingRecord[] {
  const team = series.teams[seat];
  const all = battedBy(series, seat)
    .slice(0, matches)
    .flatMap((innings) => cardOf(innings, series.teams).knocks);
  return team.batsmen.map((batsman) => {
    const knocks = all.filter((knock) => knock.batsman === batsman);
    return {
      batsman,
      team,
      runs: sum(knocks.map(({runs}) => runs)),
      balls: sum(knocks.map(({balls}) => balls)),
      dismissals: knocks.filter(({dismissal}) => dismissal).length,
      highest: bestFirst(knocks, battingMerit)[0],
    };
  });
}

export function bowlingRecords(series: Series, seat: Seat): BowlingRecord[] {
  const team = series.teams[seat];
  const all = spellsBy(series, seat);
  return team.bowlers.map((bowler) => {
    const spells = all.filter((spell) => spell.bowler === bowler);
    return {
      bowler,
      team,
      balls: sum(spells.map(({balls}) => balls)),
      runs: sum(spells.map(({runs}) => runs)),
      wickets: sum(spells.map(({wickets}) => wickets)),
      best: bestFirst(spells, bowlingMerit)[0],
    };
  });
}

/** Those who have batted: most runs first, then fewest dismissals, then fewest balls. */
export const rankBatsmen = (records: readonly BattingRecord[]): BattingRecord[] =>
  records
    .filter(({highest}) => highest)
    .sort((one, other) => other.runs - one.runs || one.dismissals - other.dismissals || one.balls - other.balls);

/** Those who have bowled: most wickets first, then fewest runs. */
export const rankBowlers = (records: readonly BowlingRecord[]): BowlingRecord[] =>
  bestFirst(
    records.filter(({best}) => best),
    bowlingMerit,
  );
