import {count} from '../../core/text/text.ts';
import type {Pause} from '../game.ts';
import {type Move, otherSeat, type Pair, type Seat} from '../rules.ts';
import {type Ball, ballsLeftIn, type Innings, isWicket, wicketsLeftIn} from './innings.ts';
import {isFinished, justClosed, type Match, matchesOf, parityOf, type Series, winsOf} from './series.ts';

/** "3 + 4 = 7, odd". */
export const tossSum = (picks: Pair<Move>): string =>
  `${picks.join(' + ')} = ${picks[0] + picks[1]}, ${parityOf(picks)}`;

/** The word that a crowd would shout, for a wicket, a four or a six. */
export function shoutFor(ball: Ball): string | undefined {
  if (isWicket(ball)) return 'OUT';
  return {4: 'FOUR', 6: 'SIX'}[ball.batted];
}

/** "super over", or after a tie in that, "second super over". */
export const superOverName = (number: number): string => `${['', 'second ', 'third '][number - 1]}super over`;

/** "Kestrels won by 2 wickets", or nothing while the match is being played. */
export function matchResult(match: Match, {teams}: Series): string | undefined {
  const {first, chase, superOvers, result} = match;
  if (!result || !chase) return undefined;
  if (result.winner === undefined)
    return superOvers.length > 0 ? `Tied after ${superOvers.length} super overs` : 'Match tied';
  const {name} = teams[result.winner];
  if (superOvers.length > 0) return `${name} won the ${superOverName(superOvers.length)}`;
  const isDefended = result.winner === first.batting;
  return `${name} won by ${isDefended ? count(first.runs - chase.runs, 'run') : count(wicketsLeftIn(chase), 'wicket')}`;
}

/** "Kestrels lead 1-0", "Series level 1-1", "Badgers won 2-1" or "Series drawn 1-1". */
export function seriesScore(series: Series, won = 'won'): string {
  const leader = winsOf(series, 1) > winsOf(series, 0) ? 1 : 0;
  const [most, fewest] = [winsOf(series, leader), winsOf(series, otherSeat(leader))];
  const state = isFinished(series) ? ['Series drawn', won] : ['Series level', 'lead'];
  return `${most === fewest ? state[0] : `${series.teams[leader].name} ${state[1]}`} ${most}-${fewest}`;
}

/** "Match 2 of 3", or "The match" where there is only one. */
export const matchTitle = ({format: {matches}}: Series, number: number): string =>
  matches === 1 ? 'The match' : `Match ${number} of ${matches}`;

export function describeSeries(series: Series): string {
  const {format, live} = series;
  if (format.matches > 1) {
    if (isFinished(series)) return seriesScore(series);
    const match = `match ${series.match} of ${format.matches}`;
    return series.match === 1 ? match : `${match}, ${seriesScore(series)}`;
  }
  if (live) return live.superOver ? superOverName(live.superOver) : `${live.target ? 'second' : 'first'} innings`;
  const [match] = matchesOf(series);
  return (match && matchResult(match, series)) ?? 'the toss';
}

/** "Ann's Kestrels". */
export const sideName = ({teams}: Series, seat: Seat, names: Pair<string>): string =>
  `${names[seat]}'s ${teams[seat].name}`;

/** "9 runs from 4 balls": what a chase still needs. */
export const stillNeeded = (innings: Innings, target: number): string =>
  `${count(target - innings.runs, 'run')} from ${count(ballsLeftIn(innings), 'ball')}`;

export function pauseIn(series: Series): Pause | undefined {
  const {live, completed, format} = series;
  const closed = justClosed(series);
  if (!closed || isFinished(series)) return undefined;
  const status = `match ${closed.match} of ${format.matches}`;
  const id = completed.length;
  if (live?.match !== closed.match) return {id, status, next: `start match ${closed.match + 1}`};
  if (!live.target) return {id, status: format.matches > 1 ? status : 'scores level', next: 'start the super over'};
  return {id, status: format.matches > 1 ? status : 'innings break', next: 'start the chase'};
}
