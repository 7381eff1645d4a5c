import {count} from '../../core/text.ts';
import type {Narrator} from '../narrator.ts';
import {otherSeat, type Pair, SEATS} from '../rules.ts';
import {type Delivery, lastDelivery} from './delivery.ts';
import {
  BALLS_PER_OVER,
  HIGHEST_PICK,
  type Innings,
  isClosed,
  isWicket,
  matchesOf,
  matchesPlayed,
  type Series,
} from './rules.ts';
import {bowlerOf} from './stats/card.ts';
import {overs} from './stats/figures.ts';
import {namesOf} from './teams.ts';
import {matchResult, seriesScore, shoutFor, sideName, stillNeeded} from './wording.ts';

const spokenScore = ({teams}: Series, {batting, runs, wickets, balls}: Innings): string =>
  `${teams[batting].name} ${runs} for ${wickets} after ${overs(balls.length)} overs.`;

const situation = (series: Series, innings: Innings): string =>
  innings.target === undefined || isClosed(innings)
    ? spokenScore(series, innings)
    : `${spokenScore(series, innings)} Need ${stillNeeded(innings, innings.target)}.`;

const batsmanIn = ({teams}: Series, {batting, wickets}: Innings): string => teams[batting].batsmen[wickets]?.name ?? '';

const bowlerOn = ({teams}: Series, {batting, balls}: Innings): string =>
  bowlerOf(teams[otherSeat(batting)], balls.length).name;

function opening(series: Series, live: Innings, names: Pair<string>): string[] {
  const side = sideName(series, live.batting, names);
  return [
    live.target === undefined
      ? `Match ${matchesOf(series).length} of ${series.format.matches}. ${side} won the toss and bat first.`
      : `Innings break. ${side} bat now, and need ${stillNeeded(live, live.target)} to win.`,
    `${bowlerOn(series, live)} bowls to ${batsmanIn(series, live)}.`,
  ];
}

function outcomeOf({ball, knock, bowler}: Delivery): string {
  const batsman = knock.batsman.name;
  if (isWicket(ball)) {
    return `OUT! ${batsman} is bowled by ${bowler.name} for ${knock.runs} from ${count(knock.balls, 'ball')}.`;
  }
  const shout = shoutFor(ball);
  return shout ? `${shout}!` : `${count(ball.batted, 'run')} to ${batsman}.`;
}

function changes(series: Series, {ball, innings}: Delivery): string[] {
  const lines = isWicket(ball) ? [`${batsmanIn(series, innings)} comes in.`] : [];
  const over = innings.balls.length / BALLS_PER_OVER;
  if (Number.isInteger(over)) lines.push(`End of over ${over}. ${bowlerOn(series, innings)} comes on to bowl.`);
  return lines;
}

function closing(series: Series, closed: Innings, names: Pair<string>): string[] {
  const match = matchesOf(series).find(({chase}) => chase === closed);
  const result = match ? [`${matchResult(match, series)}. ${seriesScore(series, 'won the series')}.`] : [];
  return series.live ? [...result, '', ...opening(series, series.live, names)] : result;
}

export const narrator: Narrator<Series> = {
  position(series, names) {
    const {live, teams} = series;
    const sides = SEATS.map(
      (seat) =>
        `${sideName(series, seat, names)}: batsmen ${namesOf(teams[seat].batsmen)}; bowlers ${namesOf(teams[seat].bowlers)}.`,
    );
    const standing = matchesPlayed(series) === 0 ? [] : [`${seriesScore(series)}.`];
    if (!live) return [...sides, ...standing];
    if (live.balls.length === 0) return [...sides, ...standing, ...opening(series, live, names)];
    return [
      ...sides,
      ...standing,
      `Match ${matchesOf(series).length} of ${series.format.matches}. ${situation(series, live)}`,
      `${bowlerOn(series, live)} bowls to ${batsmanIn(series, live)}.`,
    ];
  },

  progress(_before, after, names, isBrief) {
    const delivery = lastDelivery(after);
    if (!delivery) return [];
    const {ball, innings} = delivery;
    const picks = `${names[innings.batting]} batted ${ball.batted}, ${names[otherSeat(innings.batting)]} bowled ${ball.bowled}.`;
    if (isBrief && !isClosed(innings)) return [`${picks} ${outcomeOf(delivery)}`];
    return [
      `${picks} ${outcomeOf(delivery)}`,
      situation(after, innings),
      ...(isClosed(innings) ? closing(after, innings, names) : changes(after, delivery)),
    ];
  },

  prompt: ({live}, seat, names) =>
    `${names[seat]}, you are ${live?.batting === seat ? 'batting' : 'bowling'}. Pick a number (1-${HIGHEST_PICK}): `,
};
