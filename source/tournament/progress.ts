import type {Player} from '../core/players/players.ts';
import {knockout} from './knockout.ts';
import {isSettled, type Pairing, type Round, type Slot} from './pairing.ts';
import {comparePlaces, placesAfter} from './places.ts';
import {roundRobin} from './round-robin.ts';
import {hasRoundsLeft, swiss, withNextRound} from './swiss.ts';
import {entrantOf, hasStarted, isOver, nameIn, type Place, type Tournament} from './tournament.ts';

export interface Progress {
  readonly rounds: readonly Round[];
  readonly places: readonly Place[];
  /** Who topped a round robin, once its rounds are over. */
  readonly leaders?: string[];
  /** Undefined until it is over, and null if nobody won it. */
  readonly champion: Slot;
}

export const pairingsOf = ({rounds}: Pick<Progress, 'rounds'>): Pairing[] => rounds.flatMap(({pairings}) => pairings);

function workOut(tournament: Tournament): Progress {
  const {format, entrants} = tournament;
  if (!hasStarted(tournament)) return {rounds: [], places: placesAfter(tournament, []), champion: undefined};
  if (format === 'knockout') {
    const seeds = entrants.map(({id}) => id);
    const {rounds, champion} = knockout(tournament, seeds);
    return {rounds, places: placesAfter(tournament, rounds), champion};
  }
  const rounds = format === 'swiss' ? swiss(tournament) : roundRobin(tournament);
  const places = placesAfter(tournament, rounds);
  const isUnfinished = !pairingsOf({rounds}).every(isSettled) || (format === 'swiss' && hasRoundsLeft(tournament));
  if (isUnfinished) return {rounds, places, champion: undefined};
  const [top] = places;
  if (!top || top.points === 0) return {rounds, places, champion: null};
  // A play-off could repeat a pairing.
  if (format === 'swiss') return {rounds, places, champion: top.id};

  const leaders = tournament.leaders ?? places.filter((place) => comparePlaces(place, top) === 0).map(({id}) => id);
  const playOff = knockout(tournament, leaders);
  const extra = playOff.rounds.map((round) => ({...round, title: `Play-off ${round.title.toLowerCase()}`}));
  const champion = playOff.champion === null ? top.id : playOff.champion;
  return {rounds: [...rounds, ...extra], places: championFirst(places, champion), leaders, champion};
}

export const championFirst = (places: readonly Place[], champion: Slot): Place[] =>
  places.toSorted((one, other) => Number(other.id === champion) - Number(one.id === champion));

const known = new WeakMap<Tournament, Progress>();

/** Worked out once for each state of a tournament, however many people are looking at it. */
export function progressOf(tournament: Tournament): Progress {
  const progress = known.get(tournament) ?? {...workOut(tournament), ...tournament.final};
  known.set(tournament, progress);
  return progress;
}

/** With everything that follows from a change: new byes and walkovers, a Swiss's next round, or the final table. */
export function advanced(tournament: Tournament): Tournament {
  if (!hasStarted(tournament) || isOver(tournament)) return tournament;
  const drawn = withNextRound(tournament);
  const {rounds, places, leaders, champion} = progressOf(drawn);
  const given = pairingsOf({rounds}).filter(({state}) => state === 'bye' || state === 'walkover');
  // A round robin's bye is no result, and a late entry may yet turn it into a game.
  const results = given.filter(({state}) => state !== 'bye' || drawn.format !== 'round robin');
  const walkovers = {...drawn.walkovers, ...Object.fromEntries(results.map(({key, winner}) => [key, winner ?? null]))};
  return {...drawn, walkovers, leaders, final: champion === undefined ? undefined : {champion, places: [...places]}};
}

export function championOf(tournament: Tournament): string | undefined {
  const champion = tournament.final?.champion;
  return champion ? nameIn(tournament, champion) : undefined;
}

export function isKnockedOut(tournament: Tournament, id: string): boolean {
  const hasLost = (pairing: Pairing): boolean =>
    pairing.players.includes(id) && isSettled(pairing) && pairing.winner !== id;
  return tournament.format === 'knockout' && pairingsOf(progressOf(tournament)).some(hasLost);
}

/** Whether the player has, or may yet have, a game to play. */
export function isStillIn(tournament: Tournament, player: Player): boolean {
  const id = entrantOf(tournament, player)?.id;
  return id !== undefined && !isOver(tournament) && !tournament.left.includes(id) && !isKnockedOut(tournament, id);
}

/** Whether a pause is keeping this round from starting. */
export const isHeld = ({isPaused = false}: Tournament, {pairings}: Round): boolean =>
  isPaused && pairings.every(({gameId}) => gameId === undefined);

/** At one keyboard the games are played one at a time: the one that was begun, or else the first that is due. */
export function nextPairing(tournament: Tournament): Pairing | undefined {
  const pairings = isOver(tournament) ? [] : pairingsOf(progressOf(tournament));
  return pairings.find(({state}) => state === 'playing') ?? pairings.find(({state}) => state === 'due');
}

/** What a champion's honour rests on, so that voiding a game can take it away. */
export function gamesBehind(tournament: Tournament): {decidedBy: string[]; tableGames: string[]} {
  const {rounds, champion} = progressOf(tournament);
  const {games, format} = tournament;
  const tableRounds = format === 'knockout' ? [] : rounds.filter(({title}) => !title.startsWith('Play-off'));
  const inTable = new Set(pairingsOf({rounds: tableRounds}).map(({key}) => key));
  return {
    decidedBy: games.filter(({pairing, winner}) => !inTable.has(pairing) && winner === champion).map(({id}) => id),
    tableGames: games.filter(({pairing}) => inTable.has(pairing)).map(({id}) => id),
  };
}
