import type {Level} from '../../source/core/players/players.ts';
import {pickOne, pickWeighted, type Random} from '../../source/core/random.ts';
import {oddsFor} from '../../source/games/cricket/coach/coach.ts';
import {habitOdds, PEOPLES_LEANINGS} from '../../source/games/cricket/coach/habits.ts';
import type {PastGames} from '../../source/games/cricket/coach/hard.ts';
import {bestPick, blend, combined, only, payoffs} from '../../source/games/cricket/coach/odds.ts';
import {type Prediction, Reader} from '../../source/games/cricket/coach/reader.ts';
import {type PlayedTurn, turnInPlay, turnsPlayed} from '../../source/games/cricket/coach/turns.ts';
import {PICKS} from '../../source/games/cricket/innings.ts';
import type {Series} from '../../source/games/cricket/series.ts';
import {
  EVEN_ODDS,
  equilibriumValue,
  normalised,
  type Odds,
  solve,
} from '../../source/games/cricket/solver/equilibrium.ts';
import {stakesAt} from '../../source/games/cricket/solver/values.ts';
import {type Move, otherSeat, type Seat} from '../../source/games/rules.ts';
import {runToEnd} from './run-to-end.ts';

/** Makes a fresh picker for one series. `past` is the other side's earlier games, and `own` is this side's. */
export interface Player {
  (random: Random, past: PastGames, own: PastGames): (view: Series, seat: Seat) => Move;
  /** The others are asked only for balls, and have their tosses played perfectly for them. */
  readonly tosses?: boolean;
}

export function computerAt(level: Level): Player {
  const player: Player = (random, past) => (view, seat) =>
    pickWeighted(runToEnd(oddsFor(level, view, seat, () => past)), random) + 1;
  return Object.assign(player, {tosses: true});
}

/** Plays one list of picks round and round. */
const reciting =
  (listFor: (random: Random) => readonly Move[]): Player =>
  (random) => {
    const list = listFor(random);
    let played = 0;
    return () => list[played++ % list.length] ?? 1;
  };

export const oneNumber: Player = reciting((random) => [pickOne(PICKS, random)]);

export const cycling: Player = reciting((random) =>
  Array.from({length: pickOne([2, 3, 4, 5, 6, 7, 8], random)}, () => pickOne(PICKS, random)),
);

/** Enough people's rolls, one after another, to last the longest series. */
export const rolling = (people: readonly (readonly Move[])[]): Player =>
  reciting((random) => Array.from({length: 15}, () => pickOne(people, random)).flat());

/** A made-up person: the habits of people in general, among the numbers that suit the score. */
export const playingForRuns: Player = (random) => (view, seat) => {
  const {role, situation} = turnInPlay(view, seat);
  const picks = turnsPlayed(view, seat).map(({pick}) => pick);
  const sensible = blend(solve(situation)[role], EVEN_ODDS, 0.25);
  return pickWeighted(combined(habitOdds(PEOPLES_LEANINGS, picks), sensible), random) + 1;
};

function bestReply(view: Series, seat: Seat, expected: Odds): Move {
  const {role, situation} = turnInPlay(view, seat);
  return bestPick(payoffs(role, stakesAt(situation, equilibriumValue).gains, expected));
}

/** Counts what followed the other side's last `order` picks in this role, starting from the equilibrium. */
export const counting =
  (order: number, fading: number): Player =>
  () =>
  (view, seat) => {
    const {role, situation} = turnInPlay(view, otherSeat(seat));
    const picks = turnsPlayed(view, otherSeat(seat))
      .filter((turn) => turn.role === role)
      .map(({pick}) => pick);
    const before = (index: number): string => picks.slice(Math.max(0, index - order), index).join('');
    const counts = [...solve(situation)[role]];
    picks.forEach((pick, index) => {
      const weight = before(index) === before(picks.length) ? fading ** (picks.length - index) : 0;
      counts[pick - 1] = (counts[pick - 1] ?? 0) + weight;
    });
    return bestReply(view, seat, normalised(counts));
  };

/** Turns the computer's own reader on it, and always makes the best reply. */
export const mirroring: Player = () => {
  const reader = new Reader();
  let prediction: Prediction | undefined;
  return (view, seat) => {
    const last = turnsPlayed(view, otherSeat(seat)).at(-1);
    if (last) prediction?.reveal(last.pick, last.answer);
    prediction = reader.predict(turnInPlay(view, otherSeat(seat)));
    return bestReply(view, seat, prediction.odds);
  };
};

/** Knows what people's habits would make of its own picks, and counters the best reply to that. */
export const secondGuessing =
  (share: number): Player =>
  (random) =>
  (view, seat) => {
    const {role, situation} = turnInPlay(view, seat);
    if (random() >= share) return pickWeighted(solve(situation)[role], random) + 1;
    const picks = turnsPlayed(view, seat).map(({pick}) => pick);
    return bestReply(view, seat, only(bestReply(view, otherSeat(seat), habitOdds(PEOPLES_LEANINGS, picks))));
  };

/** Learns, over every series so far, how long ago it used the number that the other side picks next. */
export const studying: Player = (_random, past) => {
  const counts = {batting: PICKS.map(() => 1), bowling: PICKS.map(() => 1)};
  const follow = (order: readonly Move[], {role, pick, answer}: PlayedTurn): Move[] => {
    const place = order.indexOf(pick);
    counts[role][place] = (counts[role][place] ?? 0) + 1;
    return [answer, ...order.filter((number) => number !== answer)];
  };
  for (const {state, seat} of past) turnsPlayed(state, seat).reduce(follow, PICKS);
  let latestFirst = PICKS;
  return (view, seat) => {
    const last = turnsPlayed(view, otherSeat(seat)).at(-1);
    if (last) latestFirst = follow(latestFirst, last);
    const byPlace = counts[turnInPlay(view, otherSeat(seat)).role];
    return bestReply(view, seat, normalised(PICKS.map((pick) => byPlace[latestFirst.indexOf(pick)] ?? 0)));
  };
};

/** The worst case: runs the computer's code to learn its exact odds on every ball. */
export const knowing =
  (level: Level): Player =>
  (_random, _past, own) =>
  (view, seat) =>
    bestReply(view, seat, runToEnd(oddsFor(level, view, otherSeat(seat), () => own)));
