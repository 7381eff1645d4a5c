import {capitalised, count} from '../../../core/text/text.ts';
import {moveName} from '../../moves.ts';
import {otherSeat, type Seat} from '../../rules.ts';
import {ballsLeftIn, type Innings, wicketsLeftIn} from '../innings.ts';
import {cricketRules} from '../rules.ts';
import {
  type Contest,
  deciderOf,
  inningsIn,
  isFinished,
  justClosed,
  type Match,
  matchesOf,
  matchNumber,
  resultOf,
  type Series,
} from '../series.ts';
import {overs, perOver, teamScore} from '../stats/figures.ts';
import {playerOfTheMatch} from '../stats/statistics.ts';
import {CALLS, CHOICES, parityOf, type Toss, tossWinner} from '../toss.ts';
import {matchResult, matchTitle, seriesScore, superOverName, tossSum} from '../wording.ts';

/** What the scoreboard says while no innings is under way. */
export interface Moment {
  readonly kind: 'toss' | 'break' | 'tie' | 'result' | 'end';
  readonly title: string;
  /** In block letters, unless there is a cup to show. */
  readonly big?: string;
  /** Up to three, to go beside it. */
  readonly notes: readonly (readonly [label: string, figure: string | number])[];
  readonly headline: string;
  /** Whose news it is. */
  readonly seat: Seat | undefined;
  readonly lines: readonly string[];
  /** The player of the match. */
  readonly star?: string;
}

function calledToss({teams}: Series, toss: Toss): Pick<Moment, 'big' | 'headline' | 'seat' | 'lines'> {
  const {caller, call, picks, choice} = toss;
  const calling = teams[caller].name;
  if (!call) {
    const lines = [`${calling} call. Then both pick 1 to 6,`, 'and the sum decides the toss.'];
    return {big: 'TOSS', headline: 'Odd or even?', seat: caller, lines};
  }
  const called = moveName(call, CALLS);
  const winner = tossWinner(toss);
  if (!picks || winner === undefined) {
    const lines = [`An ${called} sum: ${calling} win the toss.`, `Otherwise ${teams[otherSeat(caller)].name} do.`];
    return {big: 'TOSS', headline: `${calling} call ${called}`, seat: caller, lines};
  }
  return {
    big: moveName(parityOf(picks), CALLS),
    headline: `${teams[winner].name} ${choice ? `choose to ${moveName(choice, CHOICES)}` : 'win the toss'}`,
    seat: winner,
    lines: [
      `${calling} called ${called}. ${tossSum(picks)}.`,
      choice ? `${teams[winner].name} won the toss.` : 'Bat first, or bowl?',
    ],
  };
}

function tossMoment(series: Series): Moment {
  const {format, teams, live, calls} = series;
  const number = matchNumber(series);
  const toss = calls.at(-1);
  const batting = teams[live?.batting ?? 0].name;
  const lines = [`${batting} bat first.`, 'Matching numbers take a wicket.'];
  return {
    kind: 'toss',
    title: format.matches > 1 ? `${matchTitle(series, number)}: the toss` : 'The toss',
    notes: [
      ['Overs', format.overs],
      ['Wickets', format.wickets],
      ['A tie', format.tie.replace('-', ' ')],
    ],
    ...(toss
      ? calledToss(series, toss)
      : {big: 'TOSS', headline: `${batting} win the toss`, seat: live?.batting, lines}),
  };
}

const scoresIn = ({teams}: Series, contest: Contest): Moment['notes'] =>
  inningsIn(contest).map((innings) => [teams[innings.batting].name, teamScore(innings)]);

const titleOf = (series: Series, {match, superOver}: Innings): string =>
  superOver ? capitalised(superOverName(superOver)) : matchTitle(series, match);

function breakMoment(series: Series, closed: Innings, chase: Innings): Moment {
  const {runs, balls, batting} = closed;
  return {
    kind: 'break',
    title: titleOf(series, closed),
    big: teamScore(closed),
    notes: [
      [series.teams[batting].name, wicketsLeftIn(closed) === 0 ? 'all out' : teamScore(closed)],
      ['Overs', overs(balls.length)],
      ['Run rate', perOver(runs, balls.length)],
    ],
    headline: 'Innings break',
    seat: chase.batting,
    lines: [`${series.teams[chase.batting].name} need ${runs + 1} from ${count(ballsLeftIn(chase), 'ball')}.`],
  };
}

const tieMoment = (series: Series, level: Contest, next: Innings): Moment => ({
  kind: 'tie',
  title: titleOf(series, level.first),
  big: 'TIE!',
  notes: scoresIn(series, level),
  headline: capitalised(superOverName(next.superOver)),
  seat: undefined,
  lines: ['One over and one wicket each.', `${series.teams[next.batting].name} bat first.`],
});

function resultMoment(series: Series, match: Match): Moment {
  const decider = deciderOf(match);
  const seat = resultOf(match)?.winner;
  const result = matchResult(match, series) ?? '';
  const moment = {
    notes: [[titleOf(series, decider.first), ''] as const, ...scoresIn(series, decider)],
    star: playerOfTheMatch(match, series),
  };
  if (!isFinished(series)) {
    const title = `${matchTitle(series, match.number)}: the result`;
    const big =
      seat === undefined ? 'TIE' : teamScore(inningsIn(decider).find(({batting}) => batting === seat) ?? match.first);
    return {...moment, kind: 'result', title, big, headline: result, seat, lines: [`${seriesScore(series)}.`]};
  }
  const winner = cricketRules.outcome(series)?.winner;
  const isSeries = series.format.matches > 1;
  return {
    ...moment,
    kind: 'end',
    title: isSeries ? 'The series' : 'The result',
    big: winner === undefined ? (isSeries ? 'DRAW' : 'TIE') : undefined,
    headline: isSeries ? seriesScore(series, 'won the series') : result,
    seat: winner,
    lines: isSeries ? [`Match ${match.number}: ${result}.`] : [],
  };
}

function afterInnings(series: Series, closed: Innings): Moment | undefined {
  const {live} = series;
  const match = matchesOf(series)[closed.match - 1];
  if (!match) return undefined;
  if (live?.match !== closed.match) return resultMoment(series, match);
  return live.target ? breakMoment(series, closed, live) : tieMoment(series, match.superOvers.at(-2) ?? match, live);
}

export function momentIn(series: Series, isResumed = false): Moment | undefined {
  const {live} = series;
  const closed = justClosed(series);
  if (closed && (!isResumed || isFinished(series))) return afterInnings(series, closed);
  const isOpening = !live || (live.balls.length === 0 && !live.target && !live.superOver);
  return isOpening ? tossMoment(series) : undefined;
}

/** Through a pause, the board stays on the innings that has just closed. */
export const inningsShown = (series: Series, isResumed = false): Innings | undefined =>
  (isResumed && !isFinished(series) ? undefined : justClosed(series)) ?? series.live;
