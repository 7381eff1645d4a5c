import {knockout} from './knockout.ts';
import {isSettled, type Pairing, type Round, type Slot} from './pairing.ts';
import {comparePlaces, type Place, placesAfter} from './places.ts';
import {roundRobin} from './round-robin.ts';
import {swiss} from './swiss.ts';
import {isEntered, type Tournament} from './tournament.ts';

export interface Progress {
  readonly rounds: readonly Round[];
  /** The table of a round robin or a Swiss. */
  readonly places?: readonly Place[];
  /** Who topped a round robin, once its rounds are over. */
  readonly leaders?: string[];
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
  const rounds = tournament.format === 'swiss' ? swiss(tournament) : roundRobin(tournament);
  const places = placesAfter(tournament, rounds);
  const [top] = places;
  if (!rounds.every(({pairings}) => pairings.every(isSettled))) return {rounds, places, champion: undefined};
  // A play-off could repeat a pairing.
  if (tournament.format === 'swiss') return {rounds, places, champion: top && !top.hasLeft ? top.name : null};

  const level = places.filter((place) => top && !top.hasLeft && comparePlaces(place, top) === 0);
  const leaders = tournament.leaders ?? level.map(({name}) => name);
  if (leaders.length === 0) return {rounds, places, champion: null};
  const playOff = knockout(tournament, leaders);
  const extra = playOff.rounds.map((round) => ({...round, title: `Play-off ${round.title.toLowerCase()}`}));
  return {rounds: [...rounds, ...extra], places, leaders, champion: playOff.champion};
}

const known = new WeakMap<Tournament, Progress>();

/** Worked out once for each state of a tournament, however many people are looking at it. */
export function progressOf(tournament: Tournament): Progress {
  const progress = known.get(tournament) ?? workOut(tournament);
  known.set(tournament, progress);
  return progress;
}

export const isOver = (tournament: Tournament): boolean => progressOf(tournament).champion !== undefined;

/** Whether they have, or may yet have, a game to play. */
export function isStillIn(tournament: Tournament, name: string): boolean {
  const own = pairingsOf(progressOf(tournament)).filter(({players}) => players.includes(name));
  const isKnockedOut = tournament.format === 'knockout' && own.some((each) => isSettled(each) && each.winner !== name);
  return isEntered(tournament, name) && !isKnockedOut && !isOver(tournament);
}

/** At one keyboard the games are played one at a time: the one that was begun, or else the first that is due. */
export function nextPairing(tournament: Tournament): Pairing | undefined {
  const pairings = pairingsOf(progressOf(tournament));
  return pairings.find(({state}) => state === 'playing') ?? pairings.find(({state}) => state === 'due');
}

/** What a champion's honour rests on, so that voiding a game can take it away. */
export function gamesBehind(tournament: Tournament): {decidedBy: string[]; tableGames: string[]} {
  const {rounds, places, champion} = progressOf(tournament);
  const tableRounds = places ? rounds.filter(({title}) => !title.startsWith('Play-off')) : [];
  const inTable = new Set(tableRounds.flatMap(({pairings}) => pairings.map(({key}) => key)));
  const {games} = tournament;
  return {
    decidedBy: games.filter(({pairing, winner}) => !inTable.has(pairing) && winner === champion).map(({id}) => id),
    tableGames: games.filter(({pairing}) => inTable.has(pairing)).map(({id}) => id),
  };
}
