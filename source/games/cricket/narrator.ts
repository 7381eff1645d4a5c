import {capitalised, count} from '../../core/text/text.ts';
import type {Narrator} from '../narrator.ts';
import {otherSeat, type Pair, SEATS} from '../rules.ts';
import {formats} from './format.ts';
import {BALLS_PER_OVER, HIGHEST_PICK, type Innings, isClosed, isWicket} from './innings.ts';
import {matchesOf, matchesPlayed, type Series, stageOf} from './series.ts';
import {bowlerOf, type Delivery, lastDelivery} from './stats/card.ts';
import {overs} from './stats/figures.ts';
import {playerOfTheMatch} from './stats/records.ts';
import {namesOf} from './teams.ts';
import {
  matchResult,
  matchTitle,
  seriesScore,
  shoutFor,
  sideName,
  stillNeeded,
  superOverName,
  tossSum,
} from './wording.ts';

function spokenScore({teams}: Series, innings: Innings): string {
  const {batting, runs, wickets, balls, target} = innings;
  const score = `${teams[batting].name} ${runs} for ${wickets} after ${overs(balls.length)} overs.`;
  return target === undefined || isClosed(innings) ? score : `${score} Need ${stillNeeded(innings, target)}.`;
}

const batsmanIn = ({teams}: Series, {batting, wickets}: Innings): string => teams[batting].batsmen[wickets]?.name ?? '';

const nextBall = (series: Series, live: Innings): string =>
  `${bowlerOf(live, series.teams).name} bowls to ${batsmanIn(series, live)}.`;

/** "Match 2 of 3. ", or nothing where there is only one. */
const numbered = (series: Series): string => (series.format.matches > 1 ? `${matchTitle(series, series.match)}. ` : '');

function announcement(series: Series, live: Innings, names: Pair<string>): string {
  const side = sideName(series, live.batting, names);
  if (live.target) return `Innings break. ${side} bat now, and need ${stillNeeded(live, live.target)} to win.`;
  if (live.superOver) {
    return `The scores are level. ${capitalised(superOverName(live.superOver))}: one over and one wicket each. ${side} bat first.`;
  }
  return series.format.toss === 'coin'
    ? `${numbered(series)}${side} won the toss and bat first.`
    : `${side} bat first.`;
}

/** The latest toss of odd or even, as far as it has got. */
function tossLines(series: Series, names: Pair<string>): string[] {
  const {caller = 0, call, picks, winner = caller, choice} = series.calls.at(-1) ?? {};
  return [
    `${numbered(series)}The toss: ${names[caller]} calls odd or even, both pick a number, and the sum decides.`,
    call && `${names[caller]} calls ${call}.`,
    picks &&
      `${names[caller]} picked ${picks[0]}, ${names[otherSeat(caller)]} picked ${picks[1]}. ${tossSum(picks)}. ${names[winner]} wins the toss.`,
    choice && `${names[winner]} chooses to ${choice}.`,
  ].filter((line) => typeof line === 'string');
}

/** Introduces whatever is about to begin: an innings, or else a toss. */
function opening(series: Series, names: Pair<string>): string[] {
  if (series.live) return [announcement(series, series.live, names), nextBall(series, series.live)];
  return stageOf(series) === 'over' ? [] : tossLines(series, names);
}

function outcomeOf({ball, knock, bowler}: Delivery): string {
  const batsman = knock.name;
  if (isWicket(ball)) {
    return `OUT! ${batsman} is bowled by ${bowler.name} for ${knock.runs} from ${count(knock.balls, 'ball')}.`;
  }
  const shout = shoutFor(ball);
  return shout ? `${shout}!` : `${count(ball.batted, 'run')} to ${batsman}.`;
}

function changes(series: Series, {ball, innings}: Delivery): string[] {
  const lines = isWicket(ball) ? [`${batsmanIn(series, innings)} comes in.`] : [];
  const over = innings.balls.length / BALLS_PER_OVER;
  if (Number.isInteger(over))
    lines.push(`End of over ${over}. ${bowlerOf(innings, series.teams).name} comes on to bowl.`);
  return lines;
}

function resultLines(series: Series, closed: Innings): string[] {
  const match = matchesOf(series).find((each) => each.decider.chase === closed);
  if (!match) return [];
  const score = series.format.matches > 1 ? ` ${seriesScore(series, 'won the series')}.` : '';
  // Scripts parse the classic game's output, so the classic game gets no new lines.
  const star = formats.nameOf(series.format) === 'classic' ? undefined : playerOfTheMatch(match, series);
  return [`${matchResult(match, series)}.${score}`, ...(star ? [`Player of the match: ${star}.`] : [])];
}

export const narrator: Narrator<Series> = {
  position(series, names) {
    const {live, teams} = series;
    const sides = SEATS.map(
      (seat) =>
        `${sideName(series, seat, names)}: batsmen ${namesOf(teams[seat].batsmen)}; bowlers ${namesOf(teams[seat].bowlers)}.`,
    );
    const standing = matchesPlayed(series) === 0 || series.format.matches === 1 ? [] : [`${seriesScore(series)}.`];
    if (!live?.balls.length) return [...sides, ...standing, ...opening(series, names)];
    const superOver = live.superOver ? `${capitalised(superOverName(live.superOver))}. ` : '';
    const score = `${numbered(series)}${superOver}${spokenScore(series, live)}`;
    return [...sides, ...standing, score, nextBall(series, live)];
  },

  progress(before, after, names, isBrief) {
    if (!before.live) {
      const news = tossLines(after, names).slice(tossLines(before, names).length);
      return after.live ? [...news, ...opening(after, names)] : news;
    }
    const delivery = lastDelivery(after);
    if (!delivery) return [];
    const {ball, innings} = delivery;
    const picks = `${names[innings.batting]} batted ${ball.batted}, ${names[otherSeat(innings.batting)]} bowled ${ball.bowled}.`;
    const lines = [`${picks} ${outcomeOf(delivery)}`, spokenScore(after, innings)];
    if (!isClosed(innings)) return isBrief ? lines.slice(0, 1) : [...lines, ...changes(after, delivery)];
    const next = opening(after, names);
    return [...lines, ...resultLines(after, innings), ...(next.length > 0 ? ['', ...next] : [])];
  },

  prompt(view, seat, names) {
    const stage = stageOf(view);
    if (stage === 'call') return `${names[seat]}, call odd or even: `;
    if (stage === 'choice') return `${names[seat]}, bat or bowl: `;
    const job = view.live ? `you are ${view.live.batting === seat ? 'batting' : 'bowling'}` : 'this is the toss';
    return `${names[seat]}, ${job}. Pick a number (1-${HIGHEST_PICK}): `;
  },
};
