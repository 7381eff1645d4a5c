import {sum} from '../../../core/lists.ts';
import type {Column} from '../../../core/text/table.ts';
import {clip, count} from '../../../core/text/text.ts';
import {forEachSeat, otherSeat, SEATS, type Seat} from '../../rules.ts';
import type {Prose, Section, Sheet} from '../../stats.ts';
import type {Innings} from '../innings.ts';
import {inningsIn, isFinished, type Match, matchesOf, type Series, winsOf} from '../series.ts';
import {namesOf, type Team} from '../teams.ts';
import {matchResult, scoreWhenGivenUp, seriesScore, sideName} from '../wording.ts';
import {average, battingScore, bowlingFigures, NO_FIGURE, overs, teamScore} from './figures.ts';
import {BALLS, BATSMAN, BOWLER, ECONOMY, figure, heading, OVERS, RUNS, STRIKE_RATE, table, WICKETS} from './layout.ts';
import {superOverLine} from './scorecard.ts';
import {
  type BattingRecord,
  type BowlingRecord,
  battedBy,
  battingRecords,
  bowlingRecords,
  rankBatsmen,
  rankBowlers,
} from './statistics.ts';

/** Cuts the names that a player has chosen, so that a table's figures are not pushed out of a narrow window. */
function withNamesFitting(series: Series, width: number): Series {
  const cut = <Named extends {name: string}>(named: Named): Named => ({
    ...named,
    name: clip(named.name, Math.max(8, Math.floor((width - 22) / 2))),
  });
  const teams = forEachSeat((seat): Team => {
    const {batsmen, bowlers} = series.teams[seat];
    return {...cut(series.teams[seat]), batsmen: batsmen.map(cut), bowlers: [cut(bowlers[0]), cut(bowlers[1])]};
  });
  return {...series, teams};
}

function matchSummary(series: Series, match: Match): Section {
  const score = (innings: Innings): string =>
    `${series.teams[innings.batting].name} ${teamScore(innings)} in ${overs(innings.balls.length)} overs`;
  const scores = [...inningsIn(match).map(score), ...match.superOvers.map((contest) => superOverLine(series, contest))];
  return [
    {text: `Match ${match.number}: ${matchResult(match, series) ?? 'not finished'}`},
    ...scores.map((text): Prose => ({text: `  ${text}`, tone: 'muted'})),
  ];
}

export const seriesStats: Sheet<Series> = {
  tab: 'Series',
  title: 'Series stats',
  sections({view, isOver}, width) {
    const series = withNamesFitting(view, width);
    const total = (of: 'runs' | 'wickets', seat: Seat): number => sum(battedBy(series, seat).map((one) => one[of]));
    const columns: Column<Seat>[] = [
      {heading: 'Team', cell: (seat) => series.teams[seat].name},
      figure('Wins', 'Wins', (seat) => winsOf(series, seat)),
      figure('Runs', 'Runs', (seat) => total('runs', seat)),
      figure('Wickets taken', 'Wkts', (seat) => total('wickets', otherSeat(seat))),
      figure('Wickets lost', 'Lost', (seat) => total('wickets', seat)),
    ];
    const score = isOver && !isFinished(series) ? scoreWhenGivenUp(view) : seriesScore(view);
    return [[heading(score), table(columns, SEATS)], matchesOf(view).flatMap((match) => matchSummary(view, match))];
  },
};

const TEAM: Column<{team: Team}> = {heading: 'Team', cell: ({team}) => team.name};
const placeIn = <Row>(rows: readonly Row[]): Column<Row> => ({heading: '', cell: (row) => `${rows.indexOf(row) + 1}.`});

export const leaderboard: Sheet<Series> = {
  tab: 'Leaders',
  title: 'Leaderboard',
  sections({view, isOver}, width) {
    const series = withNamesFitting(view, width);
    const scorers = rankBatsmen(SEATS.flatMap((seat) => battingRecords(series, seat)));
    const takers = rankBowlers(SEATS.flatMap((seat) => bowlingRecords(series, seat)));
    if (scorers.length === 0) return [[{text: isOver ? 'No ball was bowled.' : 'No ball has been bowled yet.'}]];
    return [
      [heading('Run scorers'), table([placeIn(scorers), BATSMAN, TEAM, RUNS, BALLS], scorers)],
      [heading('Wicket takers'), table([placeIn(takers), BOWLER, TEAM, WICKETS, RUNS], takers)],
    ];
  },
};

export const teamStats: Sheet<Series> = {
  tab: 'Teams',
  title: 'Team stats',
  sections: ({view: series, names}) =>
    SEATS.map((seat) => {
      const {batsmen, bowlers} = series.teams[seat];
      const [batsman] = rankBatsmen(battingRecords(series, seat));
      const [bowler] = rankBowlers(bowlingRecords(series, seat));
      const facts = [
        `Batsmen: ${namesOf(batsmen)}`,
        `Bowlers: ${namesOf(bowlers)}`,
        `Wins: ${winsOf(series, seat)}`,
        `Best batsman: ${batsman ? `${batsman.batsman.name}, ${count(batsman.runs, 'run')}` : NO_FIGURE}`,
        `Best bowler: ${bowler ? `${bowler.bowler.name}, ${bowlingFigures(bowler)}` : NO_FIGURE}`,
      ];
      return [heading(sideName(series, seat, names)), ...facts.map((text) => ({text}))];
    }),
};

const AVERAGE = figure<BattingRecord>('Average', 'Avg', ({runs, dismissals}) => average(runs, dismissals));
const HIGHEST = figure<BattingRecord>('Highest', 'HS', ({highest}) => (highest ? battingScore(highest) : NO_FIGURE));
const BEST = figure<BowlingRecord>('Best', 'Best', ({best}) => (best ? bowlingFigures(best) : NO_FIGURE));

export const playerStats: Sheet<Series> = {
  tab: 'Players',
  title: 'Player stats',
  sections({view, names}, width) {
    const series = withNamesFitting(view, width);
    return SEATS.map((seat) => [
      heading(sideName(view, seat, names)),
      table([BATSMAN, RUNS, BALLS, STRIKE_RATE, AVERAGE, HIGHEST], battingRecords(series, seat)),
      table([BOWLER, OVERS, WICKETS, RUNS, ECONOMY, BEST], bowlingRecords(series, seat)),
    ]);
  },
};
