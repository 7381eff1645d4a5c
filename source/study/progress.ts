import {sum} from '../core/lists.ts';
import {games} from '../games/catalogue.ts';
import {type Moment, REASONS, type Reason} from '../games/coach.ts';
import type {FinishedGame, League} from '../league/league.ts';
import {seatOf} from '../play/finished.ts';
import {accuracyOf, storedReview} from './review.ts';

/** Progress and a player's own mistakes are taken from this many of their latest games of each kind. */
const RECENT_GAMES = 50;
/** "Lately" means this many of the latest reviewed games, or half of the reviewed games if that is fewer. */
const LATELY = 10;
const PLAN_WEIGHT = 0.25;

interface RecentGame {
  readonly finished: FinishedGame;
  readonly isReviewed: boolean;
  /** The player's own moments. */
  readonly moments: readonly Moment[];
  readonly accuracy?: number;
}

export interface Accuracy {
  readonly game: string;
  /** The accuracy in each reviewed game, oldest first. */
  readonly scores: readonly number[];
  /** The average of the latest `latelyGames` scores. */
  readonly lately: number;
  readonly latelyGames: number;
  /** The average of the earlier scores. */
  readonly before?: number;
}

/** What a player's reviewed games say about them. */
export interface Progress {
  readonly accuracy: readonly Accuracy[];
  /** How often each reason was given for the player's moments, the commonest first. */
  readonly mistakes: readonly {readonly reason: Reason; readonly times: number}[];
  /** The kind of mistake to work on. */
  readonly weakness?: Reason;
  /** Newest first. */
  readonly unreviewed: readonly FinishedGame[];
}

/** A player's latest games of one kind, newest first. Practice games are included, since they teach as much. */
export function recentGames(league: League, name: string, game: string, limit = RECENT_GAMES): RecentGame[] {
  return [...league.games.history({player: name, game}, {limit})].flatMap((finished) => {
    const seat = seatOf(finished, name);
    if (finished.moves.length <= seat) return [];
    const review = storedReview(league, finished);
    const moments = review?.moments.filter((moment) => moment.seat === seat) ?? [];
    return {finished, isReviewed: review !== undefined, moments, accuracy: accuracyOf(review?.verdicts ?? [], seat)};
  });
}

const averageOf = (scores: readonly number[]): number => Math.round(sum(scores) / scores.length);

function accuracyIn(game: string, recent: readonly RecentGame[]): Accuracy[] {
  const scores = recent.flatMap(({accuracy}) => accuracy ?? []).reverse();
  if (scores.length === 0) return [];
  const split = scores.length - Math.min(LATELY, Math.ceil(scores.length / 2));
  const before = split > 0 ? averageOf(scores.slice(0, split)) : undefined;
  return [{game, scores, lately: averageOf(scores.slice(split)), latelyGames: scores.length - split, before}];
}

/** Nearly every game has a missed or allowed plan, so plans count for less than mistakes that lose quickly. */
const urgencyOf = ({reason, times}: Progress['mistakes'][number]): number =>
  reason === 'zugzwang' ? times * PLAN_WEIGHT : times;

export function progressOf(league: League, name: string, limit = RECENT_GAMES): Progress {
  const byGame = games.map(({id}) => ({id, recent: recentGames(league, name, id, limit)}));
  const all = byGame.flatMap(({recent}) => recent);
  const errors = all.flatMap(({moments}) => moments);
  const mistakes = REASONS.map((reason) => ({reason, times: errors.filter((error) => error.reason === reason).length}))
    .filter(({times}) => times > 0)
    .sort((one, other) => other.times - one.times);
  return {
    accuracy: byGame.flatMap(({id, recent}) => accuracyIn(id, recent)),
    mistakes,
    weakness: mistakes.toSorted((one, other) => urgencyOf(other) - urgencyOf(one))[0]?.reason,
    unreviewed: all
      .flatMap(({finished, isReviewed}) => (isReviewed ? [] : finished))
      .sort((one, other) => Date.parse(other.endedAt) - Date.parse(one.endedAt)),
  };
}
