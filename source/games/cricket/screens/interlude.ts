import {capitalised, count} from '../../../core/text/text.ts';
import {otherSeat, type Seat} from '../../rules.ts';
import {ballsLeftIn, type Innings, wicketsLeftIn} from '../innings.ts';
import {cricketRules} from '../rules.ts';
import {type Contest, isFinished, justClosed, type Match, matchesOf, parityOf, type Series} from '../series.ts';
import {overs, perOver, teamScore} from '../stats/figures.ts';
import {playerOfTheMatch} from '../stats/records.ts';
import {matchResult, matchTitle, seriesScore, superOverName, tossSum} from '../wording.ts';

/** What the scoreboard says while no innings is under way. */
export interface Interlude {
  readonly kind: 'toss' | 'break' | 'tie' | 'result';
  readonly title: string;
  /** Drawn in block letters. Without it, a cup is drawn. */
  readonly big?: string;
  /** Up to three figures, shown beside the block letters. */
  readonly notes: readonly (readonly [label: string, figure: string | number])[];
  readonly headline: string;
  /** The seat whose colour the headline takes. */
  readonly seat: Seat | undefined;
  readonly lines: readonly string[];
  /** The player of the match. */
  readonly star?: string;
}

function tossNews({teams, live, calls}: Series): Pick<Interlude, 'big' | 'headline' | 'seat' | 'lines'> {
  const {caller, call, picks, winner, choice} = calls.at(-1) ?? {};
  if (caller === undefined) {
    const batting = teams[live?.batting ?? 0].name;
    const lines = [`${batting} bat first.`, 'Matching numbers take a wicket.'];
    return {headline: `${batting} win the toss`, seat: live?.batting, lines};
  }
  const calling = teams[caller].name;
  if (!call) {
    const lines = [`${calling} call. Then both pick 1 to 6,`, 'and the sum decides the toss.'];
    return {headline: 'Odd or even?', seat: caller, lines};
  }
  if (!picks || winner === undefined) {
    const lines = [`An ${call} sum: ${calling} win the toss.`, `Otherwise ${teams[otherSeat(caller)].name} do.`];
    return {headline: `${calling} call ${call}`, seat: caller, lines};
  }
  const {name} = teams[winner];
  return {
    big: parityOf(picks),
    headline: choice ? `${name} choose to ${choice}` : `${name} win the toss`,
    seat: winner,
    lines: [`${calling} called ${call}. ${tossSum(picks)}.`, choice ? `${name} won the toss.` : 'Bat first, or bowl?'],
  };
}

const tossInterlude = (series: Series): Interlude => ({
  kind: 'toss',
  title: series.format.matches > 1 ? `${matchTitle(series, series.match)}: the toss` : 'The toss',
  notes: [
    ['Overs', series.format.overs],
    ['Wickets', series.format.wickets],
    ['A tie', series.format.tie.replace('-', ' ')],
  ],
  big: 'TOSS',
  ...tossNews(series),
});

const scoresIn = ({teams}: Series, contest: Contest): Interlude['notes'] =>
  contest.innings.map((innings) => [teams[innings.batting].name, teamScore(innings)]);

const titleOf = (series: Series, {match, superOver}: Innings): string =>
  superOver ? capitalised(superOverName(superOver)) : matchTitle(series, match);

function breakInterlude(series: Series, closed: Innings, chase: Innings): Interlude {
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

const tieInterlude = (series: Series, level: Contest, next: Innings): Interlude => ({
  kind: 'tie',
  title: titleOf(series, level.first),
  big: 'TIE!',
  notes: scoresIn(series, level),
  headline: capitalised(superOverName(next.superOver)),
  seat: undefined,
  lines: ['One over and one wicket each.', `${series.teams[next.batting].name} bat first.`],
});

function resultInterlude(series: Series, match: Match): Interlude {
  const {decider} = match;
  const seat = match.result?.winner;
  const result = matchResult(match, series) ?? '';
  const shared = {
    kind: 'result' as const,
    notes: [[titleOf(series, decider.first), ''] as const, ...scoresIn(series, decider)],
    star: playerOfTheMatch(match, series),
  };
  if (!isFinished(series)) {
    const title = `${matchTitle(series, match.number)}: the result`;
    const big =
      seat === undefined ? 'TIE' : teamScore(decider.innings.find(({batting}) => batting === seat) ?? match.first);
    return {...shared, title, big, headline: result, seat, lines: [`${seriesScore(series)}.`]};
  }
  const winner = cricketRules.outcome(series)?.winner;
  const isSeries = series.format.matches > 1;
  return {
    ...shared,
    title: isSeries ? 'The series' : 'The result',
    big: winner === undefined ? (isSeries ? 'DRAW' : 'TIE') : undefined,
    headline: isSeries ? seriesScore(series, 'won the series') : result,
    seat: winner,
    lines: isSeries ? [`Match ${match.number}: ${result}.`] : [],
  };
}

/** The innings on the board. During a pause, that is the innings that has just closed. */
export const inningsShown = (series: Series, isResumed = false): Innings | undefined =>
  (isResumed && !isFinished(series) ? undefined : justClosed(series)) ?? series.live;

export function interludeIn(series: Series, isResumed = false): Interlude | undefined {
  const {live} = series;
  const shown = inningsShown(series, isResumed);
  const match = shown && shown !== live && matchesOf(series)[shown.match - 1];
  if (!match) return live?.balls.length || live?.target || live?.superOver ? undefined : tossInterlude(series);
  if (live?.match !== match.number) return resultInterlude(series, match);
  if (live.target) return breakInterlude(series, shown, live);
  return tieInterlude(series, match.superOvers.at(-2) ?? match, live);
}
