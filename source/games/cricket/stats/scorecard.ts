import type {Sheet, SheetLine, Snapshot} from '../../game.ts';
import {type Innings, isClosed, type Match, matchesOf, type Series} from '../rules.ts';
import {matchResult, sideName, stillNeeded} from '../wording.ts';
import {type Card, cardOf, type Knock} from './card.ts';
import {average, battingScore, overs, perOver, strikeRate, teamScore} from './figures.ts';
import {
  AVERAGE,
  BALLS_FACED,
  BATSMAN,
  BOWLER,
  ECONOMY,
  list,
  OVERS_BOWLED,
  paragraph,
  RUNS,
  STRIKE_RATE,
  sections,
  table,
  WICKETS_TAKEN,
} from './layout.ts';
import {battingRecords} from './statistics.ts';

/** Narrower than this, how a batsman was out goes on a line of its own. */
const ROOM_FOR_HOW_OUT = 54;

const howOut = ({dismissal}: Knock): string => (dismissal ? `bowled ${dismissal.bowler.name}` : 'not out');

function batting({knocks}: Card, averages: readonly string[], width: number): SheetLine[] {
  const columns = [BATSMAN, RUNS, BALLS_FACED, STRIKE_RATE, AVERAGE];
  const cells = (knock: Knock, index: number): string[] => [
    knock.batsman.name,
    battingScore(knock),
    `${knock.balls}`,
    strikeRate(knock.runs, knock.balls),
    averages[index] ?? '',
  ];
  if (width >= ROOM_FOR_HOW_OUT) {
    const rows = knocks.map((knock, index) => cells(knock, index).toSpliced(1, 0, howOut(knock)));
    return table(columns.toSpliced(1, 0, {heading: 'How out', words: true}), rows, width);
  }
  return table(columns, knocks.map(cells), width).flatMap((line, index) => {
    const knock = knocks[index - 1];
    return knock ? [line, {text: `  ${howOut(knock)}`, tone: 'muted'}] : [line];
  });
}

const bowling = ({spells}: Card, width: number): SheetLine[] =>
  table(
    [BOWLER, OVERS_BOWLED, RUNS, WICKETS_TAKEN, ECONOMY],
    spells.map(({bowler, balls, runs, wickets}) => [
      bowler.name,
      overs(balls),
      `${runs}`,
      `${wickets}`,
      perOver(runs, balls),
    ]),
    width,
  );

const fallOfWickets = ({knocks}: Card): string[] =>
  knocks.flatMap(({batsman, dismissal}, index) =>
    dismissal ? [`${dismissal.runs}/${index + 1} (${batsman.name}, ${overs(dismissal.balls)})`] : [],
  );

function inningsLines(snapshot: Snapshot<Series>, match: Match, innings: Innings, width: number): SheetLine[] {
  const {view: series, names, isOver} = snapshot;
  const notIn = isOver || isClosed(innings) ? 'did not bat' : 'yet to bat';
  const side = sideName(series, innings.batting, names);
  if (innings.balls.length === 0) return paragraph(`${side} ${notIn}`, width, 'heading');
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
    ...paragraph(`${side} ${teamScore(innings)} in ${overs(innings.balls.length)} overs`, width, 'heading'),
    ...batting(card, averages, width),
    ...(waiting ? paragraph(`${waiting} ${notIn}`, width) : []),
    ...(falls.length > 0 ? list('Fall of wickets', falls, width) : []),
    ...bowling(card, width),
  ];
}

function matchLines(snapshot: Snapshot<Series>, match: Match, width: number): SheetLine[] {
  const {view: series, isOver} = snapshot;
  const {number, first, chase} = match;
  const result = matchResult(match, series);
  const notes = [`${series.teams[first.batting].name} won the toss and batted first.`];
  if (chase?.target !== undefined) {
    notes.push(`Target ${chase.target}.`);
    const need = isOver ? 'needed' : 'need';
    if (!result) notes.push(`${series.teams[chase.batting].name} ${need} ${stillNeeded(chase, chase.target)}.`);
  }
  return sections([
    [
      ...paragraph(`Match ${number} of ${series.format.matches}: ${result ?? 'not finished'}`, width, 'heading'),
      ...paragraph(notes.join(' '), width),
    ],
    ...(chase ? [first, chase] : [first]).map((innings) => inningsLines(snapshot, match, innings, width)),
  ]);
}

export const scorecard: Sheet<Series> = {
  tab: 'Scorecard',
  title: 'Match scorecard',
  key: 's',
  lines(snapshot, width) {
    const {view: series, isOver} = snapshot;
    // During the series, the match being played is the one that is wanted.
    const matches = isOver ? matchesOf(series) : matchesOf(series).reverse();
    return sections(matches.map((match) => matchLines(snapshot, match, width)));
  },
};
