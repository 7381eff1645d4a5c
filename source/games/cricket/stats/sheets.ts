// The five pages of statistics, as paragraphs and tables that plain mode and the screens can both show.

import type {Column} from '../../../core/text/table.ts';
import {capitalised, clip, count} from '../../../core/text/text.ts';
import {otherSeat, SEATS, type Seat} from '../../rules.ts';
import {figure, heading, type Prose, type Section, type Sheet, type Snapshot, table} from '../../stats.ts';
import {type Innings, isClosed, isWicket} from '../innings.ts';
import {type Contest, isFinished, type Match, matchesOf, type Series, winsOf} from '../series.ts';
import {namesOf} from '../teams.ts';
import {matchResult, matchTitle, seriesScore, sideName, stillNeeded, superOverName} from '../wording.ts';
import {type Delivery, deliveriesIn, knocksIn, type Performance, spellsIn} from './card.ts';
import * as figures from './figures.ts';
import {NO_FIGURE, type Score} from './figures.ts';
import {knocksBy, type PlayerRecord, ranked, recordsOf} from './records.ts';

/** From this width, how a batsman was out has a column of its own. */
export const ROOMY = 52;

/** Clips a name that a player has chosen, so that it cannot push a table's figures out of a narrow window. */
const fitted = (name: string, width: number): string => clip(name, Math.max(8, Math.floor((width - 22) / 2)));

const namesUnder = (heading: string, width = Infinity): Column<Performance> => ({
  heading,
  cell: ({name}) => fitted(name, width),
});

const RUNS = figure<Performance>('Runs', ({runs}) => runs, 'R');
const SCORE = figure<Performance>('Runs', figures.battingScore, 'R');
const BALLS = figure<Performance>('Balls', ({balls}) => balls, 'B');
const STRIKE_RATE = figure<Performance>('Strike rate', ({runs, balls}) => figures.strikeRate(runs, balls), 'SR');
const OVERS = figure<Performance>('Overs', ({balls}) => figures.overs(balls), 'O');
const WICKETS = figure<Performance>('Wickets', ({wickets}) => wickets, 'W');
const ECONOMY = figure<Performance>('Economy', ({runs, balls}) => figures.perOver(runs, balls), 'Econ');
const AVERAGE = figure<Performance>('Average', figures.average, 'Avg');
const HIGHEST = figure<PlayerRecord>('Highest', ({best}) => (best ? figures.battingScore(best) : NO_FIGURE), 'HS');
const BEST = figure<PlayerRecord>('Best', ({best}) => (best ? figures.bowlingFigures(best) : NO_FIGURE));

const muted = (text: string): Prose => ({text, tone: 'muted'});

const scoreInOvers = (innings: Innings): string =>
  `${figures.teamScore(innings)} in ${figures.overs(innings.balls.length)} overs`;

/** A batsman's average over the matches up to and including this innings. */
const averageAfter = (series: Series, {batting, match}: Innings, {name}: Performance): string =>
  figures.average(figures.totalOf(knocksBy(series, batting, match).filter((knock) => knock.name === name)));

/** "Toffee and Humbug". */
const listed = (names: readonly string[]): string =>
  [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' and ');

/** A line breaks only between two wickets. */
function fallOfWickets(dismissals: readonly Delivery[], width: number): Prose[] {
  const lines = dismissals.length > 0 ? ['Fall of wickets:'] : [];
  for (const {innings, knock} of dismissals) {
    const comma = innings.wickets < dismissals.length ? ',' : '';
    const fall = `${figures.teamScore(innings)} (${knock.name}, ${figures.overs(innings.balls.length)})${comma}`;
    const longer = `${lines.at(-1)} ${fall}`;
    if (longer.length <= width) lines[lines.length - 1] = longer;
    else lines.push(`  ${fall}`);
  }
  return lines.map(muted);
}

export function inningsSection({view, names, isOver}: Snapshot<Series>, innings: Innings, width: number): Section {
  const side = sideName(view, innings.batting, names);
  const notIn = isOver || isClosed(innings) ? 'did not bat' : 'yet to bat';
  if (innings.balls.length === 0) return [heading(`${side} ${notIn}`)];
  const knocks = knocksIn(innings, view.teams);
  const dismissals = deliveriesIn(innings, view.teams).filter(({ball}) => isWicket(ball));
  const howOut = (knock: Performance): string =>
    knock.wickets > 0 ? `bowled ${dismissals[knocks.indexOf(knock)]?.bowler.name}` : 'not out';
  const average = figure<Performance>('Average', (knock) => averageAfter(view, innings, knock), 'Avg');
  const howOutColumn = width >= ROOMY ? [{heading: 'How out', cell: howOut}] : [];
  const waiting = listed(view.teams[innings.batting].batsmen.slice(knocks.length).map(({name}) => name));
  return [
    heading(`${side} ${scoreInOvers(innings)}`),
    table([namesUnder('Batsman'), ...howOutColumn, SCORE, BALLS, STRIKE_RATE, average], knocks),
    ...(width >= ROOMY ? [] : knocks.map((knock) => muted(`${knock.name} ${howOut(knock)}`))),
    ...(waiting ? [muted(`${waiting} ${notIn}`)] : []),
    ...fallOfWickets(dismissals, width),
    table([namesUnder('Bowler'), OVERS, RUNS, WICKETS, ECONOMY], spellsIn(innings, view.teams)),
  ];
}

function matchNotes({view: {teams, calls}, isOver}: Snapshot<Series>, {number, first, chase}: Match): string {
  const call = calls[number - 1];
  const choice = call?.choice ? `chose to ${call.choice}` : 'batted first';
  const toss = `${teams[call?.winner ?? first.batting].name} won the toss and ${choice}.`;
  if (chase?.target === undefined) return toss;
  const needed = ` ${teams[chase.batting].name} ${isOver ? 'needed' : 'need'} ${stillNeeded(chase, chase.target)}.`;
  return `${toss} Target ${chase.target}.${isClosed(chase) ? '' : needed}`;
}

export const matchSection = (snapshot: Snapshot<Series>, match: Match): Section => [
  heading(`${matchTitle(snapshot.view, match.number)}: ${matchResult(match, snapshot.view) ?? 'not finished'}`),
  {text: matchNotes(snapshot, match)},
];

/** "Super over: Badgers 9/1 (4 5 W), Kestrels 10/0 (6 4)." A super over is left out of every table. */
export function superOverLine({teams}: Series, contest: Contest): string {
  const scores = contest.innings.map((innings) => {
    const balls = innings.balls.map((ball) => (isWicket(ball) ? 'W' : ball.batted)).join(' ');
    return `${teams[innings.batting].name} ${figures.teamScore(innings)}${balls && ` (${balls})`}`;
  });
  return `${capitalised(superOverName(contest.first.superOver))}: ${scores.join(', ')}.`;
}

export const beforeFirstMatch = ({isOver}: Snapshot<Series>): string =>
  isOver ? 'The game was given up at the toss.' : 'The toss is still being called.';

function matchScorecard(snapshot: Snapshot<Series>, width: number): Section[] {
  const {view: series, isOver} = snapshot;
  // During the series, the match in play comes first.
  const matches = isOver ? matchesOf(series) : matchesOf(series).reverse();
  if (matches.length === 0) return [[{text: beforeFirstMatch(snapshot)}]];
  return matches.flatMap((match) => [
    matchSection(snapshot, match),
    ...match.innings.map((innings) => inningsSection(snapshot, innings, width)),
    ...match.superOvers.map((contest) => [{text: superOverLine(series, contest)}]),
  ]);
}

function matchSummary(series: Series, match: Match): Section {
  const scores = match.innings.map((innings) => `${series.teams[innings.batting].name} ${scoreInOvers(innings)}`);
  const superOvers = match.superOvers.map((contest) => superOverLine(series, contest));
  return [
    {text: `Match ${match.number}: ${matchResult(match, series) ?? 'not finished'}`},
    ...[...scores, ...superOvers].map((text) => muted(`  ${text}`)),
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
  const [scorers, takers] = [ranked(view, SEATS, 'batsmen'), ranked(view, SEATS, 'bowlers')];
  if (scorers.length === 0) return [[{text: isOver ? 'No ball was bowled.' : 'No ball has been bowled yet.'}]];
  const ranking = (title: string, who: string, rows: PlayerRecord[], ...scores: Column<Performance>[]): Section => {
    const place: Column<PlayerRecord> = {heading: '', cell: (row) => `${rows.indexOf(row) + 1}.`};
    const team: Column<PlayerRecord> = {heading: 'Team', cell: (row) => fitted(row.team.name, width)};
    return [heading(title), table([place, namesUnder(who, width), team, ...scores], rows)];
  };
  return [
    ranking('Run scorers', 'Batsman', scorers, RUNS, BALLS),
    ranking('Wicket takers', 'Bowler', takers, WICKETS, RUNS),
  ];
}

export const teamStats = ({view: series, names}: Snapshot<Series>): Section[] =>
  SEATS.map((seat) => {
    const [[batsman], [bowler]] = [ranked(series, [seat], 'batsmen'), ranked(series, [seat], 'bowlers')];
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
    table([namesUnder('Batsman', width), RUNS, BALLS, STRIKE_RATE, AVERAGE, HIGHEST], recordsOf(view, seat, 'batsmen')),
    table([namesUnder('Bowler', width), OVERS, WICKETS, RUNS, ECONOMY, BEST], recordsOf(view, seat, 'bowlers')),
  ]);

export const sheets: readonly Sheet<Series>[] = [
  {tab: 'Scorecard', title: 'Match scorecard', sections: matchScorecard},
  {tab: 'Series', title: 'Series stats', sections: seriesStats},
  {tab: 'Leaders', title: 'Leaderboard', sections: leaderboard},
  {tab: 'Teams', title: 'Team stats', sections: teamStats},
  {tab: 'Players', title: 'Player stats', sections: playerStats},
];
