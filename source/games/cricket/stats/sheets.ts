// The five pages of statistics, as paragraphs and tables that plain mode and the screens can both show.

import type {Column} from '../../../core/text/table.ts';
import {clip, count} from '../../../core/text/text.ts';
import {otherSeat, SEATS, type Seat} from '../../rules.ts';
import {
  type Figures,
  figure,
  heading,
  type Prose,
  type Section,
  type Sheet,
  type Snapshot,
  table,
} from '../../stats.ts';
import type {Innings} from '../innings.ts';
import {inningsIn, isFinished, type Match, matchesOf, type Series, winsOf} from '../series.ts';
import {namesOf} from '../teams.ts';
import {matchResult, seriesScore, sideName} from '../wording.ts';
import {knocksIn, type Performance, spellsIn} from './card.ts';
import * as figures from './figures.ts';
import {NO_FIGURE, type Score} from './figures.ts';
import {battingRecords, bowlingRecords, knocksBy, type PlayerRecord, rankBatsmen, rankBowlers} from './records.ts';
import * as scorecard from './scorecard.ts';

/** Clips a name that a player has chosen, so that it cannot push a table's figures out of a narrow window. */
const fitted = (name: string, width: number): string => clip(name, Math.max(8, Math.floor((width - 22) / 2)));

const namesUnder = (heading: string, width = Infinity): Column<Performance> => ({
  heading,
  cell: ({name}) => fitted(name, width),
});

const RUNS = figure<Performance>('Runs', ({runs}) => runs, 'R');
const BALLS = figure<Performance>('Balls', ({balls}) => balls, 'B');
const STRIKE_RATE = figure<Performance>('Strike rate', ({runs, balls}) => figures.strikeRate(runs, balls), 'SR');
const OVERS = figure<Performance>('Overs', ({balls}) => figures.overs(balls), 'O');
const WICKETS = figure<Performance>('Wickets', ({wickets}) => wickets, 'W');
const ECONOMY = figure<Performance>('Economy', ({runs, balls}) => figures.perOver(runs, balls), 'Econ');
const AVERAGE = figure<Performance>('Average', figures.average, 'Avg');
const HIGHEST = figure<PlayerRecord>('Highest', ({best}) => (best ? figures.battingScore(best) : NO_FIGURE), 'HS');
const BEST = figure<PlayerRecord>('Best', ({best}) => (best ? figures.bowlingFigures(best) : NO_FIGURE));

/** A scorecard's columns of figures, for the text here and for the full screen. */
export const SPELL_COLUMNS = [OVERS, RUNS, WICKETS, ECONOMY];
export const knockColumns = (series: Series, innings: Innings): Column<Performance>[] => [
  figure('Runs', figures.battingScore, 'R'),
  BALLS,
  STRIKE_RATE,
  figure('Average', (knock) => scorecard.averageAfter(series, innings, knock), 'Avg'),
];

/** A label and its items with commas between them. A line breaks only between two items. */
function list(label: string, items: readonly string[], width: number): Prose[] {
  const lines = [`${label}:`];
  items.forEach((item, index) => {
    const text = index < items.length - 1 ? `${item},` : item;
    const longer = `${lines.at(-1)} ${text}`;
    if (longer.length <= width) lines[lines.length - 1] = longer;
    else lines.push(`  ${text}`);
  });
  return lines.map((text) => ({text}));
}

function inningsSection(snapshot: Snapshot<Series>, innings: Innings, width: number): Section {
  const {view} = snapshot;
  const title = heading(scorecard.inningsHeading(snapshot, innings));
  if (innings.balls.length === 0) return [title];
  const waiting = scorecard.stillToBat(snapshot, innings);
  const falls = scorecard.fallOfWickets(view, innings);
  const howOut = ({dismissal}: Performance): string => (dismissal ? `bowled ${dismissal.bowler}` : 'not out');
  const batting = [namesUnder('Batsman'), {heading: 'How out', cell: howOut}, ...knockColumns(view, innings)];
  return [
    title,
    table(batting, knocksIn(innings, view.teams)),
    ...(waiting ? [{text: waiting}] : []),
    ...(falls.length > 0 ? list('Fall of wickets', falls, width) : []),
    table([namesUnder('Bowler'), ...SPELL_COLUMNS], spellsIn(innings, view.teams)),
  ];
}

function matchScorecard(snapshot: Snapshot<Series>, width: number): Section[] {
  const {view: series, isOver} = snapshot;
  // During the series, the match in play comes first.
  const matches = isOver ? matchesOf(series) : matchesOf(series).reverse();
  if (matches.length === 0) return [[{text: scorecard.beforeFirstMatch(snapshot)}]];
  return matches.flatMap((match) => [
    [heading(scorecard.matchHeading(series, match)), {text: scorecard.matchNotes(snapshot, match)}],
    ...inningsIn(match).map((innings) => inningsSection(snapshot, innings, width)),
    ...match.superOvers.map((contest) => [{text: scorecard.superOverLine(series, contest)}]),
  ]);
}

function matchSummary(series: Series, match: Match): Section {
  const score = (innings: Innings): string =>
    `${series.teams[innings.batting].name} ${figures.teamScore(innings)} in ${figures.overs(innings.balls.length)} overs`;
  const superOvers = match.superOvers.map((contest) => scorecard.superOverLine(series, contest));
  return [
    {text: `Match ${match.number}: ${matchResult(match, series) ?? 'not finished'}`},
    ...[...inningsIn(match).map(score), ...superOvers].map((text): Prose => ({text: `  ${text}`, tone: 'muted'})),
  ];
}

function seriesStats({view: series, isOver}: Snapshot<Series>, width: number): Section[] {
  const batted = (seat: Seat): Score => figures.totalOf(knocksBy(series, seat));
  const columns: Column<Seat>[] = [
    {heading: 'Team', cell: (seat) => fitted(series.teams[seat].name, width)},
    figure('Wins', (seat) => winsOf(series, seat)),
    figure('Runs', (seat) => batted(seat).runs),
    figure('Wickets taken', (seat) => batted(otherSeat(seat)).wickets, 'Wkts'),
    figure('Wickets lost', (seat) => batted(seat).wickets, 'Lost'),
  ];
  const wins = SEATS.map((seat) => `${series.teams[seat].name} ${winsOf(series, seat)}`);
  const score = isOver && !isFinished(series) ? `Given up at ${wins.join(', ')}` : seriesScore(series);
  return [[heading(score), table(columns, SEATS)], matchesOf(series).flatMap((match) => matchSummary(series, match))];
}

function leaderboard({view, isOver}: Snapshot<Series>, width: number): Section[] {
  const [scorers, takers] = [rankBatsmen(view, ...SEATS), rankBowlers(view, ...SEATS)];
  if (scorers.length === 0) return [[{text: isOver ? 'No ball was bowled.' : 'No ball has been bowled yet.'}]];
  const ranking = (who: string, rows: PlayerRecord[], ...scores: Column<Performance>[]): Figures => {
    const place: Column<PlayerRecord> = {heading: '', cell: (row) => `${rows.indexOf(row) + 1}.`};
    const team: Column<PlayerRecord> = {heading: 'Team', cell: (row) => fitted(row.team.name, width)};
    return table([place, namesUnder(who, width), team, ...scores], rows);
  };
  return [
    [heading('Run scorers'), ranking('Batsman', scorers, RUNS, BALLS)],
    [heading('Wicket takers'), ranking('Bowler', takers, WICKETS, RUNS)],
  ];
}

const teamStats = ({view: series, names}: Snapshot<Series>): Section[] =>
  SEATS.map((seat) => {
    const [[batsman], [bowler]] = [rankBatsmen(series, seat), rankBowlers(series, seat)];
    const facts = [
      `Batsmen: ${namesOf(series.teams[seat].batsmen)}`,
      `Bowlers: ${namesOf(series.teams[seat].bowlers)}`,
      `Wins: ${winsOf(series, seat)}`,
      `Best batsman: ${batsman ? `${batsman.name}, ${count(batsman.runs, 'run')}` : NO_FIGURE}`,
      `Best bowler: ${bowler ? `${bowler.name}, ${figures.bowlingFigures(bowler)}` : NO_FIGURE}`,
    ];
    return [heading(sideName(series, seat, names)), ...facts.map((text) => ({text}))];
  });

const playerStats = ({view, names}: Snapshot<Series>, width: number): Section[] =>
  SEATS.map((seat) => [
    heading(sideName(view, seat, names)),
    table([namesUnder('Batsman', width), RUNS, BALLS, STRIKE_RATE, AVERAGE, HIGHEST], battingRecords(view, seat)),
    table([namesUnder('Bowler', width), OVERS, WICKETS, RUNS, ECONOMY, BEST], bowlingRecords(view, seat)),
  ]);

export const sheets: readonly Sheet<Series>[] = [
  {tab: 'Scorecard', title: 'Match scorecard', sections: matchScorecard},
  {tab: 'Series', title: 'Series stats', sections: seriesStats},
  {tab: 'Leaders', title: 'Leaderboard', sections: leaderboard},
  {tab: 'Teams', title: 'Team stats', sections: teamStats},
  {tab: 'Players', title: 'Player stats', sections: playerStats},
];
