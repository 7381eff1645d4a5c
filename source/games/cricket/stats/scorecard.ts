import type {Prose, Section, Sheet, Snapshot} from '../../game.ts';
import {type Innings, isClosed, type Match, matchesOf, type Series} from '../rules.ts';
import {matchResult, sideName, stillNeeded} from '../wording.ts';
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

/** Narrower than this, how a batsman was out goes on a line of its own. */
const ROOM_FOR_HOW_OUT = 54;

const howOut = ({dismissal}: Knock): string => (dismissal ? `bowled ${dismissal.bowler.name}` : 'not out');

function batting({knocks}: Card, averages: readonly string[], width: number): Section {
  const figures = [
    figure<Knock>('Runs', 'R', battingScore),
    BALLS,
    STRIKE_RATE,
    figure<Knock>('Average', 'Avg', (knock) => averages[knocks.indexOf(knock)] ?? ''),
  ];
  if (width >= ROOM_FOR_HOW_OUT) return [table([BATSMAN, {heading: 'How out', cell: howOut}, ...figures], knocks)];
  const notes = knocks.map((knock): Prose => ({text: `${knock.batsman.name} ${howOut(knock)}`, tone: 'muted'}));
  return [table([BATSMAN, ...figures], knocks), ...notes];
}

const fallOfWickets = ({knocks}: Card): string[] =>
  knocks.flatMap(({batsman, dismissal}, index) =>
    dismissal ? [`${dismissal.runs}/${index + 1} (${batsman.name}, ${overs(dismissal.balls)})`] : [],
  );

function inningsSection(snapshot: Snapshot<Series>, match: Match, innings: Innings, width: number): Section {
  const {view: series, names, isOver} = snapshot;
  const notIn = isOver || isClosed(innings) ? 'did not bat' : 'yet to bat';
  const side = sideName(series, innings.batting, names);
  if (innings.balls.length === 0) return [heading(`${side} ${notIn}`)];
  const card = cardOf(innings, series.teams);
  const averages = battingRecords(series, innings.batting, match.number).map(({runs, dismissals}) =>
    average(runs, dismissals),
  );
  const waiting = series.teams[innings.batting].batsmen
    .slice(card.knocks.length)
    .map(({name}) => name)
    .join(' and ');
  const falls = fallOfWickets(card);
  return [
    heading(`${side} ${teamScore(innings)} in ${overs(innings.balls.length)} overs`),
    ...batting(card, averages, width),
    ...(waiting ? [{text: `${waiting} ${notIn}`}] : []),
    ...(falls.length > 0 ? list('Fall of wickets', falls, width) : []),
    table([BOWLER, OVERS, RUNS, WICKETS, ECONOMY], card.spells),
  ];
}

function matchSections(snapshot: Snapshot<Series>, match: Match, width: number): Section[] {
  const {view: series, isOver} = snapshot;
  const {number, first, chase} = match;
  const result = matchResult(match, series);
  const notes = [`${series.teams[first.batting].name} won the toss and batted first.`];
  if (chase?.target !== undefined) {
    notes.push(`Target ${chase.target}.`);
    const need = isOver ? 'needed' : 'need';
    if (!result) notes.push(`${series.teams[chase.batting].name} ${need} ${stillNeeded(chase, chase.target)}.`);
  }
  return [
    [heading(`Match ${number} of ${series.format.matches}: ${result ?? 'not finished'}`), {text: notes.join(' ')}],
    ...(chase ? [first, chase] : [first]).map((innings) => inningsSection(snapshot, match, innings, width)),
  ];
}

export const scorecard: Sheet<Series> = {
  tab: 'Scorecard',
  title: 'Match scorecard',
  key: 's',
  sections(snapshot, width) {
    const {view: series, isOver} = snapshot;
    // During the series, the match being played is the one that is wanted.
    const matches = isOver ? matchesOf(series) : matchesOf(series).reverse();
    return matches.flatMap((match) => matchSections(snapshot, match, width));
  },
};
