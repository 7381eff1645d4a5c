// The sentences of a match scorecard, which its text and its screen share.

import {capitalised} from '../../../core/text/text.ts';
import {moveName} from '../../moves.ts';
import type {Snapshot} from '../../stats.ts';
import {type Innings, isClosed, isWicket} from '../innings.ts';
import {CHOICES, type Contest, inningsIn, type Match, type Series, tossWinner} from '../series.ts';
import {matchResult, matchTitle, sideName, stillNeeded, superOverName} from '../wording.ts';
import {knocksIn, type Performance} from './card.ts';
import {average, overs, teamScore, totalOf} from './figures.ts';
import {knocksBy} from './records.ts';

export const fallOfWickets = ({teams}: Series, innings: Innings): string[] =>
  knocksIn(innings, teams).flatMap(({name, dismissal}, index) =>
    dismissal ? [`${dismissal.runs}/${index + 1} (${name}, ${overs(dismissal.balls)})`] : [],
  );

/** A batsman's average over the matches up to and including this innings. */
export const averageAfter = (series: Series, {batting, match}: Innings, {name}: Performance): string =>
  average(totalOf(knocksBy(series, batting, match).filter((knock) => knock.name === name)));

const notIn = (innings: Innings, isOver: boolean): string =>
  isOver || isClosed(innings) ? 'did not bat' : 'yet to bat';

/** "Toffee and Humbug did not bat", or nothing if everyone has batted. */
export function stillToBat({view: {teams}, isOver}: Snapshot<Series>, innings: Innings): string {
  const names = teams[innings.batting].batsmen.slice(knocksIn(innings, teams).length).map(({name}) => name);
  const listed = [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' and ');
  return listed && `${listed} ${notIn(innings, isOver)}`;
}

export function inningsHeading({view, names, isOver}: Snapshot<Series>, innings: Innings): string {
  const side = sideName(view, innings.batting, names);
  const {length} = innings.balls;
  return length === 0 ? `${side} ${notIn(innings, isOver)}` : `${side} ${teamScore(innings)} in ${overs(length)} overs`;
}

export const matchHeading = (series: Series, match: Match): string =>
  `${matchTitle(series, match.number)}: ${matchResult(match, series) ?? 'not finished'}`;

/** The toss, the target, and the runs still needed. */
export function matchNotes({view: {teams, calls}, isOver}: Snapshot<Series>, {number, first, chase}: Match): string {
  const call = calls[number - 1];
  const choice = call?.choice ? `chose to ${moveName(call.choice, CHOICES)}` : 'batted first';
  const toss = `${teams[(call && tossWinner(call)) ?? first.batting].name} won the toss and ${choice}.`;
  if (chase?.target === undefined) return toss;
  const needed = ` ${teams[chase.batting].name} ${isOver ? 'needed' : 'need'} ${stillNeeded(chase, chase.target)}.`;
  return `${toss} Target ${chase.target}.${isClosed(chase) ? '' : needed}`;
}

/** "Super over: Badgers 9/1 (4 5 W), Kestrels 10/0 (6 4)." A super over is left out of every table. */
export function superOverLine({teams}: Series, contest: Contest): string {
  const scores = inningsIn(contest).map((innings) => {
    const balls = innings.balls.map((ball) => (isWicket(ball) ? 'W' : ball.batted)).join(' ');
    return `${teams[innings.batting].name} ${teamScore(innings)}${balls && ` (${balls})`}`;
  });
  return `${capitalised(superOverName(contest.first.superOver))}: ${scores.join(', ')}.`;
}

export const beforeFirstMatch = ({isOver}: Snapshot<Series>): string =>
  isOver ? 'The game was given up at the toss.' : 'The toss is still being called.';
