import {otherSeat, type Seat} from '../../rules.ts';
import type {Innings} from '../innings.ts';
import {inningsOf, type Match, type Series} from '../series.ts';
import type {Team} from '../teams.ts';
import {knocksIn, type Performance, spellsIn} from './card.ts';
import {battingMerit, battingScore, bestOf, bowlingFigures, bowlingMerit, type TimedScore, totalOf} from './figures.ts';

/** What a wicket is worth against a batsman's runs in choosing the player of the match: about its usual cost. */
const RUNS_A_WICKET = 18;

export interface PlayerRecord extends Performance {
  readonly team: Team;
  /** The best knock or spell. Absent for someone who has not batted or bowled. */
  readonly best: Performance | undefined;
}

/** The innings in which this seat batted, leaving out super overs and any innings with no balls. */
export const battedBy = (series: Series, seat: Seat): Innings[] =>
  inningsOf(series).filter(({batting, balls, superOver}) => batting === seat && !superOver && balls.length > 0);

/** Several times quicker than `flatMap`, which matters when a whole league is imported. */
const joined = <Item>(lists: readonly Item[][]): Item[] => ([] as Item[]).concat(...lists);

/** `matches` limits the knocks to the first so many matches. */
export function knocksBy(series: Series, seat: Seat, matches?: number): Performance[] {
  const batted = battedBy(series, seat).slice(0, matches);
  return joined(batted.map((innings) => knocksIn(innings, series.teams)));
}

export const spellsBy = (series: Series, seat: Seat): Performance[] =>
  joined(battedBy(series, otherSeat(seat)).map((innings) => spellsIn(innings, series.teams)));

type Job = 'batsmen' | 'bowlers';

export function recordsOf(series: Series, seat: Seat, job: Job): PlayerRecord[] {
  const team = series.teams[seat];
  const all = job === 'batsmen' ? knocksBy(series, seat) : spellsBy(series, seat);
  return team[job].map(({name}) => {
    const own = all.filter((performance) => performance.name === name);
    return {name, team, ...totalOf(own), best: bestOf(own, job === 'batsmen' ? battingMerit : bowlingMerit)};
  });
}

const BEST_FIRST: Readonly<Record<Job, (one: TimedScore, other: TimedScore) => number>> = {
  batsmen: (one, other) => other.runs - one.runs || one.wickets - other.wickets || one.balls - other.balls,
  bowlers: (one, other) => other.wickets - one.wickets || one.runs - other.runs,
};

/** The batsmen or the bowlers of these seats who have had a turn, best first. */
export const ranked = (series: Series, seats: readonly Seat[], job: Job): PlayerRecord[] =>
  seats.flatMap((seat) => recordsOf(series, seat, job).filter(({best}) => best)).sort(BEST_FIRST[job]);

/** "Sherbet, 34* off 9": the best batsman or bowler of the winning side, or after a tie of either side. */
export function playerOfTheMatch(match: Match, {teams}: Series): string | undefined {
  const winner = match.result?.winner;
  const feats = match.innings.flatMap((innings) => [
    ...(winner === otherSeat(innings.batting) ? [] : knocksIn(innings, teams)).map((knock) => ({
      merit: knock.runs,
      text: `${knock.name}, ${battingScore(knock)} off ${knock.balls}`,
    })),
    ...(winner === innings.batting ? [] : spellsIn(innings, teams)).map((spell) => ({
      merit: spell.wickets * RUNS_A_WICKET - spell.runs / 2,
      text: `${spell.name}, ${bowlingFigures(spell)}`,
    })),
  ]);
  return bestOf(feats, ({merit}) => merit)?.text;
}
