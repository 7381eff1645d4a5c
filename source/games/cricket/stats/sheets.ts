// The five pages of statistics, as paragraphs and tables that plain mode and the screens can both show.

import type {Column} from '../../../core/text/table.ts';
import {clip, count} from '../../../core/text/text.ts';
import {otherSeat, SEATS, type Seat} from '../../rules.ts';
import {figure, heading, type Prose, type Section, type Sheet, type Snapshot, table} from '../../stats.ts';
import type {Innings} from '../innings.ts';
import {inningsIn, isFinished, type Match, matchesOf, type Series, winsOf} from '../series.ts';
import {namesOf} from '../teams.ts';
import {matchResult, seriesScore, sideName} from '../wording.ts';
import {type Knock, knocksIn, type Spell, spellsIn} from './card.ts';
import {average, battingScore, bowlingFigures, NO_FIGURE, overs, perOver, strikeRate, teamScore} from './figures.ts';
import {
  type BattingRecord,
  type BowlingRecord,
  battedBy,
  battingRecords,
  bowlingRecords,
  rankBatsmen,
  rankBowlers,
  totalOf,
} from './records.ts';
import * as scorecard from './scorecard.ts';

/** Clips the names that a player has chosen, so that they cannot push a table's figures out of a narrow window. */
const nameColumn = <Row>(heading: string, width: number, of: (row: Row) => {readonly name: string}): Column<Row> => ({
  heading,
  cell: (row) => clip(of(row).name, Math.max(8, Math.floor((width - 22) / 2))),
});

const batsmen = (width = Infinity): Column<Knock> => nameColumn('Batsman', width, ({batsman}) => batsman);
const bowlers = (width = Infinity): Column<Spell> => nameColumn('Bowler', width, ({bowler}) => bowler);

const RUNS = figure<Knock | Spell>('Runs', ({runs}) => runs, 'R');
const BALLS = figure<Knock>('Balls', ({balls}) => balls, 'B');
const STRIKE_RATE = figure<Knock>('Strike rate', ({runs, balls}) => strikeRate(runs, balls), 'SR');
const AVERAGE = figure<BattingRecord>('Average', ({runs, dismissals}) => average(runs, dismissals), 'Avg');
const HIGHEST = figure<BattingRecord>('Highest', ({highest}) => (highest ? battingScore(highest) : NO_FIGURE), 'HS');
const OVERS = figure<Spell>('Overs', ({balls}) => overs(balls), 'O');
const WICKETS = figure<Spell>('Wickets', ({wickets}) => wickets, 'W');
const ECONOMY = figure<Spell>('Economy', ({runs, balls}) => perOver(runs, balls), 'Econ');
const BEST = figure<BowlingRecord>('Best', ({best}) => (best ? bowlingFigures(best) : NO_FIGURE));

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
  const howOut = ({dismissal}: Knock): string => (dismissal ? `bowled ${dismissal.bowler.name}` : 'not out');
  const scores = [figure('Runs', battingScore, 'R'), BALLS, STRIKE_RATE];
  const averages = figure<Knock>('Average', (knock) => scorecard.averageAfter(view, innings, knock), 'Avg');
  return [
    title,
    table([batsmen(), {heading: 'How out', cell: howOut}, ...scores, averages], knocksIn(innings, view.teams)),
    ...(waiting ? [{text: waiting}] : []),
    ...(falls.length > 0 ? list('Fall of wickets', falls, width) : []),
    table<Spell>([bowlers(), OVERS, RUNS, WICKETS, ECONOMY], spellsIn(innings, view.teams)),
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
    `${series.teams[innings.batting].name} ${teamScore(innings)} in ${overs(innings.balls.length)} overs`;
  const superOvers = match.superOvers.map((contest) => scorecard.superOverLine(series, contest));
  return [
    {text: `Match ${match.number}: ${matchResult(match, series) ?? 'not finished'}`},
    ...[...inningsIn(match).map(score), ...superOvers].map((text): Prose => ({text: `  ${text}`, tone: 'muted'})),
  ];
}

function seriesStats({view: series, isOver}: Snapshot<Series>, width: number): Section[] {
  const columns: Column<Seat>[] = [
    nameColumn('Team', width, (seat) => series.teams[seat]),
    figure('Wins', (seat) => winsOf(series, seat)),
    figure('Runs', (seat) => totalOf(battedBy(series, seat), 'runs')),
    figure('Wickets taken', (seat) => totalOf(battedBy(series, otherSeat(seat)), 'wickets'), 'Wkts'),
    figure('Wickets lost', (seat) => totalOf(battedBy(series, seat), 'wickets'), 'Lost'),
  ];
  const wins = SEATS.map((seat) => `${series.teams[seat].name} ${winsOf(series, seat)}`);
  const score = isOver && !isFinished(series) ? `Given up at ${wins.join(', ')}` : seriesScore(series);
  return [[heading(score), table(columns, SEATS)], matchesOf(series).flatMap((match) => matchSummary(series, match))];
}

function leaderboard({view, isOver}: Snapshot<Series>, width: number): Section[] {
  const [scorers, takers] = [rankBatsmen(view, ...SEATS), rankBowlers(view, ...SEATS)];
  if (scorers.length === 0) return [[{text: isOver ? 'No ball was bowled.' : 'No ball has been bowled yet.'}]];
  const placeIn = <Row>(rows: Row[]): Column<Row> => ({heading: '', cell: (row) => `${rows.indexOf(row) + 1}.`});
  const teams = nameColumn<BattingRecord | BowlingRecord>('Team', width, ({team}) => team);
  return [
    [heading('Run scorers'), table([placeIn(scorers), batsmen(width), teams, RUNS, BALLS], scorers)],
    [heading('Wicket takers'), table([placeIn(takers), bowlers(width), teams, WICKETS, RUNS], takers)],
  ];
}

const teamStats = ({view: series, names}: Snapshot<Series>): Section[] =>
  SEATS.map((seat) => {
    const [[batsman], [bowler]] = [rankBatsmen(series, seat), rankBowlers(series, seat)];
    const facts = [
      `Batsmen: ${namesOf(series.teams[seat].batsmen)}`,
      `Bowlers: ${namesOf(series.teams[seat].bowlers)}`,
      `Wins: ${winsOf(series, seat)}`,
      `Best batsman: ${batsman ? `${batsman.batsman.name}, ${count(batsman.runs, 'run')}` : NO_FIGURE}`,
      `Best bowler: ${bowler ? `${bowler.bowler.name}, ${bowlingFigures(bowler)}` : NO_FIGURE}`,
    ];
    return [heading(sideName(series, seat, names)), ...facts.map((text) => ({text}))];
  });

const playerStats = ({view, names}: Snapshot<Series>, width: number): Section[] =>
  SEATS.map((seat) => [
    heading(sideName(view, seat, names)),
    table([batsmen(width), RUNS, BALLS, STRIKE_RATE, AVERAGE, HIGHEST], battingRecords(view, seat)),
    table([bowlers(width), OVERS, WICKETS, RUNS, ECONOMY, BEST], bowlingRecords(view, seat)),
  ]);

export const sheets: readonly Sheet<Series>[] = [
  {tab: 'Scorecard', title: 'Match scorecard', sections: matchScorecard},
  {tab: 'Series', title: 'Series stats', sections: seriesStats},
  {tab: 'Leaders', title: 'Leaderboard', sections: leaderboard},
  {tab: 'Teams', title: 'Team stats', sections: teamStats},
  {tab: 'Players', title: 'Player stats', sections: playerStats},
];
