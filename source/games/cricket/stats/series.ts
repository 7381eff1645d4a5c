import {sum} from '../../../core/lists.ts';
import {count} from '../../../core/text.ts';
import type {Sheet, SheetLine} from '../../game.ts';
import {otherSeat, SEATS} from '../../rules.ts';
import {type Innings, type Match, matchesOf, type Series, winsOf} from '../rules.ts';
import {namesOf} from '../teams.ts';
import {matchResult, scoreWhenGivenUp, seriesScore, sideName} from '../wording.ts';
import {average, battingScore, bowlingFigures, NO_FIGURE, overs, perOver, strikeRate, teamScore} from './figures.ts';
import {
  AVERAGE,
  BALLS_FACED,
  BATSMAN,
  BOWLER,
  ECONOMY,
  OVERS_BOWLED,
  paragraph,
  RUNS,
  STRIKE_RATE,
  sections,
  TEAM,
  table,
  WICKETS_TAKEN,
} from './layout.ts';
import {
  type BattingRecord,
  type BowlingRecord,
  battedBy,
  battingRecords,
  bowlingRecords,
  rankBatsmen,
  rankBowlers,
} from './statistics.ts';

function matchSummary(series: Series, match: Match, width: number): SheetLine[] {
  const score = (innings: Innings): string =>
    `${series.teams[innings.batting].name} ${teamScore(innings)} in ${overs(innings.balls.length)} overs`;
  const scores = (match.chase ? [match.first, match.chase] : [match.first]).map(score);
  return [
    ...paragraph(`Match ${match.number}: ${matchResult(match, series) ?? 'not finished'}`, width),
    ...scores.map((text): SheetLine => ({text: `  ${text}`, tone: 'muted'})),
  ];
}

export const seriesStats: Sheet<Series> = {
  tab: 'Series',
  title: 'Series stats',
  key: 't',
  lines({view: series, isOver}, width) {
    const totals = SEATS.map((seat) => [
      series.teams[seat].name,
      `${winsOf(series, seat)}`,
      `${sum(battedBy(series, seat).map(({runs}) => runs))}`,
      `${sum(battedBy(series, otherSeat(seat)).map(({wickets}) => wickets))}`,
      `${sum(battedBy(series, seat).map(({wickets}) => wickets))}`,
    ]);
    const columns = [
      TEAM,
      {heading: 'Wins'},
      {heading: 'Runs'},
      {heading: 'Wickets taken', short: 'Wkts'},
      {heading: 'Wickets lost', short: 'Lost'},
    ];
    const score = isOver && series.live ? scoreWhenGivenUp(series) : seriesScore(series);
    return sections([
      [...paragraph(score, width, 'heading'), ...table(columns, totals, width)],
      matchesOf(series).flatMap((match) => matchSummary(series, match, width)),
    ]);
  },
};

export const leaderboard: Sheet<Series> = {
  tab: 'Leaders',
  title: 'Leaderboard',
  lines({view: series, isOver}, width) {
    const scorers = rankBatsmen(SEATS.flatMap((seat) => battingRecords(series, seat)));
    const takers = rankBowlers(SEATS.flatMap((seat) => bowlingRecords(series, seat)));
    if (scorers.length === 0) return paragraph(isOver ? 'No ball was bowled.' : 'No ball has been bowled yet.', width);
    const place = {heading: '', words: true};
    const runs = scorers.map((record, index) => [
      `${index + 1}.`,
      record.batsman.name,
      record.team.name,
      `${record.runs}`,
      `${record.balls}`,
    ]);
    const wickets = takers.map((record, index) => [
      `${index + 1}.`,
      record.bowler.name,
      record.team.name,
      `${record.wickets}`,
      `${record.runs}`,
    ]);
    return sections([
      [...paragraph('Run scorers', width, 'heading'), ...table([place, BATSMAN, TEAM, RUNS, BALLS_FACED], runs, width)],
      [
        ...paragraph('Wicket takers', width, 'heading'),
        ...table([place, BOWLER, TEAM, WICKETS_TAKEN, RUNS], wickets, width),
      ],
    ]);
  },
};

export const teamStats: Sheet<Series> = {
  tab: 'Teams',
  title: 'Team stats',
  lines: ({view: series, names}, width) =>
    sections(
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
        return [
          ...paragraph(sideName(series, seat, names), width, 'heading'),
          ...facts.flatMap((fact) => paragraph(fact, width)),
        ];
      }),
    ),
};

const battingRow = ({batsman, runs, balls, dismissals, highest}: BattingRecord): string[] => [
  batsman.name,
  `${runs}`,
  `${balls}`,
  strikeRate(runs, balls),
  average(runs, dismissals),
  highest ? battingScore(highest) : NO_FIGURE,
];

const bowlingRow = ({bowler, balls, runs, wickets, best}: BowlingRecord): string[] => [
  bowler.name,
  overs(balls),
  `${wickets}`,
  `${runs}`,
  perOver(runs, balls),
  best ? bowlingFigures(best) : NO_FIGURE,
];

const BATTING_COLUMNS = [BATSMAN, RUNS, BALLS_FACED, STRIKE_RATE, AVERAGE, {heading: 'Highest', short: 'HS'}];
const BOWLING_COLUMNS = [BOWLER, OVERS_BOWLED, WICKETS_TAKEN, RUNS, ECONOMY, {heading: 'Best'}];

export const playerStats: Sheet<Series> = {
  tab: 'Players',
  title: 'Player stats',
  lines: ({view: series, names}, width) =>
    sections(
      SEATS.map((seat) => [
        ...paragraph(sideName(series, seat, names), width, 'heading'),
        ...table(BATTING_COLUMNS, battingRecords(series, seat).map(battingRow), width),
        ...table(BOWLING_COLUMNS, bowlingRecords(series, seat).map(bowlingRow), width),
      ]),
    ),
};
