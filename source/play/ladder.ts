// A player's climb through the computer's levels, worked out from their finished games.

import {clamp, sum} from '../core/lists.ts';
import {computer, LEVELS, type Level, levelNamed} from '../core/players/players.ts';
import type {Game, GameLevel} from '../games/game.ts';
import {otherSeat} from '../games/rules.ts';
import type {League, WinDrawLoss} from '../league/league.ts';
import {NEWCOMER} from '../league/standings/ratings.ts';
import {seatOf} from './finished.ts';

/** A level, and the player's results against it in games that count. */
export interface Rung extends GameLevel, WinDrawLoss {}

export interface Ladder {
  /** Weakest first. */
  readonly rungs: readonly Rung[];
  /** The highest level that the player has beaten. */
  readonly beaten?: Level;
  /**
   * The player plays the computer, and either has not beaten `medium` or has a rating that is still falling from 1500.
   * Screens show a beginner this ladder in place of a rating.
   */
  readonly isBeginner: boolean;
}

/** Whether a game's levels go by numbers, as well as by names. */
export const isNumbered = ({levels}: Game): boolean => levels.length === LEVELS.length;

export function ladderOf(league: League, name: string, game: Game): Ladder {
  const rivals = league.standings.rivals(name, game.id);
  const rungs = game.levels.map((each) => {
    const {won = 0, drawn = 0, lost = 0} = rivals.find(({name}) => name === computer(each.level).name) ?? {};
    return {...each, won, drawn, lost};
  });
  const top = rungs.findLastIndex(({won}) => won > 0);
  const {rating = 0, provisional} = league.standings.ratingOf(name, game.id) ?? {};
  const isFalling = provisional && rating < NEWCOMER.rating;
  const isSettled = !isFalling && top >= rungs.findIndex(({level}) => level === 'medium');
  return {rungs, beaten: rungs[top]?.level, isBeginner: !isSettled && rivals.some(({name}) => levelNamed(name))};
}

const RECENT_GAMES = 40;
const GAMES_THAT_DECIDE = 12;
const LOSSES_IN_A_RUN = 2;

/** A game against the computer. `rank` is the index of its level, and `score` is 1 for a win and 0.5 for a draw. */
interface Attempt {
  readonly rank: number;
  readonly score: number;
  readonly rated: boolean;
}

/** Newest first. */
function attemptsBy(league: League, name: string, game: Game): Attempt[] {
  return [...league.games.history({player: name, game: game.id}, {limit: RECENT_GAMES})].flatMap((finished) => {
    const {players, winner, rated} = finished;
    const opponent = players[otherSeat(seatOf(finished, name))];
    const rank = game.levels.findIndex(({level}) => level === levelNamed(opponent));
    const score = winner === null ? 0.5 : Number(winner !== opponent);
    return rank < 0 ? [] : {rank, score, rated: rated && !finished.void};
  });
}

const expectedScore = (rating: number, against: number): number => 1 / (1 + 10 ** ((against - rating) / 400));

const leastBy = ({levels}: Game, cost: (rating: number) => number): GameLevel =>
  levels.reduce((best, each) => (cost(each.rating) < cost(best.rating) ? each : best));

/**
 * The level that would have scored about as the player has in their latest games. The result rises by at most one
 * level at a time, and always rises after a win. The player's rating is not used, as it takes many games to leave 1500.
 */
export function evenLevel(league: League, name: string, game: Game): Level {
  const {levels} = game;
  const attempts = attemptsBy(league, name, game)
    .filter(({rated}) => rated)
    .slice(0, GAMES_THAT_DECIDE);
  const [last] = attempts;
  if (!last) {
    const known = league.standings.ratingOf(name, game.id);
    return (known && !known.provisional ? leastBy(game, (rating) => Math.abs(rating - known.rating)) : levels[0]).level;
  }
  // A made-up draw is added, so that a single loss does not send the player to the lowest level.
  const results = [...attempts, {...last, score: 0.5}];
  const fitted = leastBy(game, (rating) =>
    Math.abs(sum(results.map(({rank, score}) => score - expectedScore(rating, levels[rank]?.rating ?? rating)))),
  );
  const earnedBy = ({rank, score}: Attempt): number => Math.min(rank + Math.floor(score), levels.length - 1);
  const lowest = last.score === 1 ? earnedBy(last) : 0;
  const highest = Math.max(...attempts.map(earnedBy));
  return (levels[clamp(levels.indexOf(fitted), lowest, highest)] ?? fitted).level;
}

/** The level to offer after a game: one level up after a win, or one level down after a run of losses. */
export function stepAfter(league: League, name: string, game: Game): {level: Level; isUp: boolean} | undefined {
  const run = attemptsBy(league, name, game).slice(0, LOSSES_IN_A_RUN);
  const [last] = run;
  if (!last) return undefined;
  const isUp = last.score === 1;
  const isStuck = run.length === LOSSES_IN_A_RUN && run.every(({score}) => score === 0);
  const level = isUp || isStuck ? game.levels[last.rank + (isUp ? 1 : -1)]?.level : undefined;
  return level && {level, isUp};
}
