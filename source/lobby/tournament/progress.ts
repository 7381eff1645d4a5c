import {knockout} from './knockout.ts';
import {isSettled, type Pairing, type Round, type Slot} from './pairing.ts';
import {comparePlaces, type Place, placesAfter, roundRobin} from './round-robin.ts';
import type {Tournament} from './tournament.ts';

export interface Progress {
  readonly rounds: readonly Round[];
  /** A round robin's table. */
  readonly places?: readonly Place[];
  /** Undefined until it is over, and null if everyone left. */
  readonly champion: Slot;
}

export const pairingsOf = ({rounds}: Progress): Pairing[] => rounds.flatMap(({pairings}) => pairings);

function workOut(tournament: Tournament): Progress {
  if (!tournament.started) return {rounds: [], champion: undefined};
  if (tournament.format === 'knockout') {
    const seeds = tournament.entrants.map(({name}) => name);
    return knockout(tournament, seeds);
  }
  const rounds = roundRobin(tournament);
  const places = placesAfter(tournament, rounds);
  const [top] = places;
  if (!rounds.every(({pairings}) => pairings.every(isSettled))) return {rounds, places, champion: undefined};
  if (!top || top.hasLeft) return {rounds, places, champion: null};

  const leaders = places.filter((place) => comparePlaces(place, top) === 0).map(({name}) => name);
  const playOff = knockout(tournament, leaders);
  const extra = playOff.rounds.map((round) => ({...round, title: `Play-off ${round.title.toLowerCase()}`}));
  return {rounds: [...rounds, ...extra], places, champion: playOff.champion};
}

const known = new WeakMap<Tournament, Progress>();

/** Worked out once for each state of a tournament, however many people are looking at it. */
export function progressOf(tournament: Tournament): Progress {
  const progress = known.get(tournament) ?? workOut(tournament);
  known.set(tournament, progress);
  return progress;
}

export const isOver = (tournament: Tournament): boolean => progressOf(tournament).champion !== undefined;
