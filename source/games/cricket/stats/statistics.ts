import {sum} from '../../../core/lists.ts';
import {otherSeat, type Seat} from '../../rules.ts';
import type {Innings} from '../innings.ts';
import {inningsIn, inningsOf, type Match, resultOf, type Series} from '../series.ts';
import type {Batsman, Team} from '../teams.ts';
import {type Knock, knocksIn, type Spell, spellsIn} from './card.ts';
import {battingMerit, battingScore, bestOf, bowlingFigures, bowlingMerit} from './figures.ts';

export interface BattingRecord {
  readonly batsman: Batsman;
  readonly team: Team;
  readonly runs: number;
  readonly balls: number;
  readonly dismissals: number;
  /** Absent for someone who has not batted. */
  readonly highest: Knock | undefined;
}

export interface BowlingRecord extends Spell {
  readonly team: Team;
  /** Absent for someone who has not bowled. */
  readonly best: Spell | undefined;
}

/** This seat's innings with the bat, leaving out super overs and one in which no ball has been bowled. */
export const battedBy = (series: Series, seat: Seat): Innings[] =>
  inningsOf(series).filter(({batting, balls, superOver}) => batting === seat && !superOver && balls.length > 0);

/** Several times quicker than `flat`, which counts when a whole league is imported. */
const joined = <Item>(lists: readonly Item[][]): Item[] => ([] as Item[]).concat(...lists);

export const knocksBy = (series: Series, seat: Seat): Knock[] =>
  joined(battedBy(series, seat).map((innings) => knocksIn(innings, series.teams)));

export const spellsBy = (series: Series, seat: Seat): Spell[] =>
  joined(battedBy(series, otherSeat(seat)).map((innings) => spellsIn(innings, series.teams)));

/** Each of a team's batsmen, in order, over its first so many matches or else all of them. */
export function battingRecords(series: Series, seat: Seat, matches?: number): BattingRecord[] {
  const team = series.teams[seat];
  const all = battedBy(series, seat)
    .slice(0, matches)
    .flatMap((innings) => knocksIn(innings, series.teams));
  return team.batsmen.map((batsman) => {
    const knocks = all.filter((knock) => knock.batsman === batsman);
    return {
      batsman,
      team,
      runs: sum(knocks.map(({runs}) => runs)),
      balls: sum(knocks.map(({balls}) => balls)),
      dismissals: knocks.filter(({dismissal}) => dismissal).length,
      highest: bestOf(knocks, battingMerit),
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
      best: bestOf(spells, bowlingMerit),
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
  records.filter(({best}) => best).sort((one, other) => bowlingMerit(other) - bowlingMerit(one));

/** What a wicket is worth beside a batsman's runs: about what one usually costs. */
const RUNS_A_WICKET = 18;

/** "Sherbet, 34* off 9": the best batsman or bowler of the winning side, or after a tie of either. */
export function playerOfTheMatch(match: Match, {teams}: Series): string | undefined {
  const winner = resultOf(match)?.winner;
  const feats = inningsIn(match).flatMap((innings) => [
    ...knocksIn(innings, teams).map((knock) => ({
      seat: innings.batting,
      merit: knock.runs,
      text: `${knock.batsman.name}, ${battingScore(knock)} off ${knock.balls}`,
    })),
    ...spellsIn(innings, teams).map((spell) => ({
      seat: otherSeat(innings.batting),
      merit: spell.wickets * RUNS_A_WICKET - spell.runs / 2,
      text: `${spell.bowler.name}, ${bowlingFigures(spell)}`,
    })),
  ]);
  return bestOf(
    feats.filter(({seat}) => seat === (winner ?? seat)),
    ({merit}) => merit,
  )?.text;
}
