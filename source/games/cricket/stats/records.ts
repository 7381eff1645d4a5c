// Each batsman's and bowler's figures over a series.

import {sum} from '../../../core/lists.ts';
import {otherSeat, type Seat} from '../../rules.ts';
import type {Innings} from '../innings.ts';
import {inningsIn, inningsOf, type Match, type Series} from '../series.ts';
import type {Team} from '../teams.ts';
import {type Knock, knocksIn, type Spell, spellsIn} from './card.ts';
import {battingMerit, battingScore, bestOf, bowlingFigures, bowlingMerit} from './figures.ts';

/** What a wicket is worth against a batsman's runs in choosing the player of the match: about its usual cost. */
const RUNS_A_WICKET = 18;

export interface BattingRecord extends Omit<Knock, 'dismissal'> {
  readonly team: Team;
  readonly dismissals: number;
  /** Absent for someone who has not batted. */
  readonly highest: Knock | undefined;
}

export interface BowlingRecord extends Spell {
  readonly team: Team;
  /** Absent for someone who has not bowled. */
  readonly best: Spell | undefined;
}

export const totalOf = <Field extends string>(items: readonly Record<Field, number>[], field: Field): number =>
  sum(items.map((item) => item[field]));

/** The innings in which this seat batted, leaving out super overs and any innings with no balls. */
export const battedBy = (series: Series, seat: Seat): Innings[] =>
  inningsOf(series).filter(({batting, balls, superOver}) => batting === seat && !superOver && balls.length > 0);

/** Several times quicker than `flatMap`, which matters when a whole league is imported. */
const joined = <Item>(lists: readonly Item[][]): Item[] => ([] as Item[]).concat(...lists);

/** `matches` limits the knocks to the first so many matches. */
export function knocksBy(series: Series, seat: Seat, matches?: number): Knock[] {
  const batted = battedBy(series, seat).slice(0, matches);
  return joined(batted.map((innings) => knocksIn(innings, series.teams)));
}

export const spellsBy = (series: Series, seat: Seat): Spell[] =>
  joined(battedBy(series, otherSeat(seat)).map((innings) => spellsIn(innings, series.teams)));

export function battingRecords(series: Series, seat: Seat): BattingRecord[] {
  const team = series.teams[seat];
  return team.batsmen.map((batsman) => {
    const knocks = knocksBy(series, seat).filter((knock) => knock.batsman === batsman);
    const [runs, balls] = [totalOf(knocks, 'runs'), totalOf(knocks, 'balls')];
    const dismissals = knocks.filter(({dismissal}) => dismissal).length;
    return {batsman, team, runs, balls, dismissals, highest: bestOf(knocks, battingMerit)};
  });
}

export function bowlingRecords(series: Series, seat: Seat): BowlingRecord[] {
  const team = series.teams[seat];
  return team.bowlers.map((bowler) => {
    const spells = spellsBy(series, seat).filter((spell) => spell.bowler === bowler);
    const [runs, balls, wickets] = [totalOf(spells, 'runs'), totalOf(spells, 'balls'), totalOf(spells, 'wickets')];
    return {bowler, team, runs, balls, wickets, best: bestOf(spells, bowlingMerit)};
  });
}

/** The batsmen of these seats who have batted: most runs first, then fewest dismissals, then fewest balls. */
export const rankBatsmen = (series: Series, ...seats: readonly Seat[]): BattingRecord[] =>
  seats
    .flatMap((seat) => battingRecords(series, seat).filter(({highest}) => highest))
    .sort((one, other) => other.runs - one.runs || one.dismissals - other.dismissals || one.balls - other.balls);

/** The bowlers of these seats who have bowled: most wickets first, then fewest runs. */
export const rankBowlers = (series: Series, ...seats: readonly Seat[]): BowlingRecord[] =>
  seats
    .flatMap((seat) => bowlingRecords(series, seat).filter(({best}) => best))
    .sort((one, other) => bowlingMerit(other) - bowlingMerit(one));

/** "Sherbet, 34* off 9": the best batsman or bowler of the winning side, or after a tie of either side. */
export function playerOfTheMatch(match: Match, {teams}: Series): string | undefined {
  const winner = match.result?.winner;
  const feats = inningsIn(match).flatMap((innings) => [
    ...(winner === otherSeat(innings.batting) ? [] : knocksIn(innings, teams)).map((knock) => ({
      merit: knock.runs,
      text: `${knock.batsman.name}, ${battingScore(knock)} off ${knock.balls}`,
    })),
    ...(winner === innings.batting ? [] : spellsIn(innings, teams)).map((spell) => ({
      merit: spell.wickets * RUNS_A_WICKET - spell.runs / 2,
      text: `${spell.bowler.name}, ${bowlingFigures(spell)}`,
    })),
  ]);
  return bestOf(feats, ({merit}) => merit)?.text;
}
