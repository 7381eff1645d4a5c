import {capitalised} from '../../../core/text/text.ts';
import type {Section, Sheet, Snapshot} from '../../stats.ts';
import {type Innings, isClosed, isWicket} from '../innings.ts';
import {type Contest, inningsIn, type Match, matchesOf, type Series} from '../series.ts';
import {matchResult, matchTitle, sideName, stillNeeded, superOverName, tossResult} from '../wording.ts';
import {type Card, cardOf, type Knock} from './card.ts';
import {average, battingScore, overs, teamScore} from './figures.ts';
import {
  BALLS,
  BATSMAN,
  BOWLER,
  ECONOMY,
  figure,
  heading,
  list,
  OVERS,
  RUNS,
  STRIKE_RATE,
  table,
  WICKETS,
} from './layout.ts';
import {battingRecords} from './statistics.ts';

export const howOut = ({dismissal}: Knock): string => (dismissal ? `bowled ${dismissal.bowler.name}` : 'not out');

export const fallOfWickets = ({knocks}: Card): string[] =>
  knocks.flatMap(({batsman, dismissal}, index) =>
    dismissal ? [`${dismissal.runs}/${index + 1} (${batsman.name}, ${overs(dismissal.balls)})`] : [],
  );

/** A batsman's average over the matches up to this innings. */
export function averageAfter(series: Series, {batting, match}: Innings, {batsman}: Knock): string {
  const record = battingRecords(series, batting, match).find((each) => each.batsman === batsman);
  return average(record?.runs ?? 0, record?.dismissals ?? 0);
}

const notIn = (innings: Innings, isOver: boolean): string =>
  isOver || isClosed(innings) ? 'did not bat' : 'yet to bat';

/** "Toffee and Humbug did not bat", unless everyone has. */
export function stillToBat(
  {view: {teams}, isOver}: Snapshot<Series>,
  innings: Innings,
  {knocks}: Card,
): string | undefined {
  const names = teams[innings.batting].batsmen.slice(knocks.length).map(({name}) => name);
  const listed = [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' and ');
  return listed ? `${listed} ${notIn(innings, isOver)}` : undefined;
}

export function inningsHeading({view, names, isOver}: Snapshot<Series>, innings: Innings): string {
  const side = sideName(view, innings.batting, names);
  const {length} = innings.balls;
  return length === 0 ? `${side} ${notIn(innings, isOver)}` : `${side} ${teamScore(innings)} in ${overs(length)} overs`;
}

export const matchHeading = (series: Series, match: Match): string =>
  `${matchTitle(series, match.number)}: ${matchResult(match, series) ?? 'not finished'}`;

/** The toss, the target, and what is still needed. */
export function matchNotes({view: series, isOver}: Snapshot<Series>, {number, first, chase}: Match): string {
  const toss = series.calls[number - 1];
  const notes = [
    `${(toss && tossResult(series, toss)) ?? `${series.teams[first.batting].name} won the toss and batted first`}.`,
  ];
  if (chase?.target === undefined) return notes.join('');
  notes.push(`Target ${chase.target}.`);
  if (!isClosed(chase)) {
    notes.push(
      `${series.teams[chase.batting].name} ${isOver ? 'needed' : 'need'} ${stillNeeded(chase, chase.target)}.`,
    );
  }
  return notes.join(' ');
}

/** "Super over: Badgers 9/1 (4 5 W), Kestrels 10/0 (6 4)." It is in nobody's figures, so this is all of it. */
export function superOverLine({teams}: Series, contest: Contest): string {
  const told = inningsIn(contest).map((innings) => {
    const balls = innings.balls.map((ball) => (isWicket(ball) ? 'W' : ball.batted)).join(' ');
    return `${teams[innings.batting].name} ${teamScore(innings)}${balls && ` (${balls})`}`;
  });
  return `${capitalised(superOverName(contest.first.superOver))}: ${told.join(', ')}.`;
}

export const beforeFirstMatch = ({isOver}: Snapshot<Series>): string =>
  isOver ? 'The game was given up at the toss.' : 'The toss is still being called.';

function inningsSection(snapshot: Snapshot<Series>, innings: Innings, width: number): Section {
  const title = heading(inningsHeading(snapshot, innings));
  if (innings.balls.length === 0) return [title];
  const card = cardOf(innings, snapshot.view.teams);
  const waiting = stillToBat(snapshot, innings, card);
  const falls = fallOfWickets(card);
  const averages = figure<Knock>('Average', 'Avg', (knock) => averageAfter(snapshot.view, innings, knock));
  return [
    title,
    table(
      [BATSMAN, {heading: 'How out', cell: howOut}, figure('Runs', 'R', battingScore), BALLS, STRIKE_RATE, averages],
      card.knocks,
    ),
    ...(waiting ? [{text: waiting}] : []),
    ...(falls.length > 0 ? list('Fall of wickets', falls, width) : []),
    table([BOWLER, OVERS, RUNS, WICKETS, ECONOMY], card.spells),
  ];
}

export const scorecard: Sheet<Series> = {
  tab: 'Scorecard',
  title: 'Match scorecard',
  sections(snapshot, width) {
    const {view: series, isOver} = snapshot;
    // During the series, the match being played is the one that is wanted.
    const matches = isOver ? matchesOf(series) : matchesOf(series).reverse();
    if (matches.length === 0) return [[{text: beforeFirstMatch(snapshot)}]];
    return matches.flatMap((match) => [
      [heading(matchHeading(series, match)), {text: matchNotes(snapshot, match)}],
      ...inningsIn(match).map((innings) => inningsSection(snapshot, innings, width)),
      ...match.superOvers.map((contest) => [{text: superOverLine(series, contest)}]),
    ]);
  },
};
