import type {Player} from '../core/players/players.ts';
import {isSettled, knockout, type Pairing, type Round, roundRobin, type Slot} from './pairing.ts';
import {comparePlaces, placesAfter} from './places.ts';
import {hasRoundsLeft, swiss, withNextRound} from './swiss.ts';
import {entrantOf, hasStarted, isOver, nameIn, type Place, type Tournament} from './tournament.ts';

interface TournamentResults {
  readonly rounds: readonly Round[];
  readonly places: readonly Place[];
  /** The entrants who finished a round robin level at the top, once its rounds are over. */
  readonly leaders?: string[];
  /** Undefined until the tournament is over, and null if nobody won. */
  readonly champion: Slot;
}

export const pairingsOf = ({rounds}: Pick<TournamentResults, 'rounds'>): Pairing[] =>
  rounds.flatMap(({pairings}) => pairings);

function computeResults(tournament: Tournament): TournamentResults {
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
  // A Swiss has no play-off, which could repeat a pairing.
  if (format === 'swiss') return {rounds, places, champion: top.id};

  const leaders = tournament.leaders ?? places.filter((place) => comparePlaces(place, top) === 0).map(({id}) => id);
  const playOff = knockout(tournament, leaders);
  const extra = playOff.rounds.map((round) => ({...round, title: `Play-off ${round.title.toLowerCase()}`}));
  const champion = playOff.champion === null ? top.id : playOff.champion;
  return {rounds: [...rounds, ...extra], places: championFirst(places, champion), leaders, champion};
}

export const championFirst = (places: readonly Place[], champion: Slot): Place[] =>
  places.toSorted((one, other) => Number(other.id === champion) - Number(one.id === champion));

const cache = new WeakMap<Tournament, TournamentResults>();

/** The rounds, table and champion. They are cached for each state of a tournament, since many people may be looking. */
export function resultsOf(tournament: Tournament): TournamentResults {
  const results = cache.get(tournament) ?? {...computeResults(tournament), ...tournament.final};
  cache.set(tournament, results);
  return results;
}

/** Returns the tournament with whatever a change has made due: byes, walkovers, a Swiss's next round or the final table. */
export function advanced(tournament: Tournament): Tournament {
  if (!hasStarted(tournament) || isOver(tournament)) return tournament;
  const drawn = withNextRound(tournament);
  const {rounds, places, leaders, champion} = resultsOf(drawn);
  const given = pairingsOf({rounds}).filter(({state}) => state === 'bye' || state === 'walkover');
  // A round robin's bye is not stored as a result, since a late entry may yet turn it into a game.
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
  return tournament.format === 'knockout' && pairingsOf(resultsOf(tournament)).some(hasLost);
}

/** Whether the player has, or may yet have, a game to play. */
export function isStillIn(tournament: Tournament, player: Player): boolean {
  const id = entrantOf(tournament, player)?.id;
  return id !== undefined && !isOver(tournament) && !tournament.left.includes(id) && !isKnockedOut(tournament, id);
}

/** The earliest round that is still being played, or else the last. */
export function currentRound(tournament: Tournament): Round | undefined {
  const {rounds} = resultsOf(tournament);
  return rounds.find(({pairings}) => !pairings.every(isSettled)) ?? rounds.at(-1);
}

/** What to tell a player who has no opponent in the current round. Undefined for anyone else. */
export function describeBye(tournament: Tournament, player: Player): string | undefined {
  const [round, id] = [currentRound(tournament), entrantOf(tournament, player)?.id];
  if (!round?.pairings.some(({state, winner}) => state === 'bye' && id && winner === id)) return undefined;
  return `${round.title}: you have a bye${tournament.format === 'round robin' ? '' : ', which counts as a win'}.`;
}

/** Whether a pause is keeping this round from starting. The first round starts with the tournament, and is never held. */
export const isHeld = (tournament: Tournament, round: Round): boolean =>
  tournament.isPaused === true &&
  round !== resultsOf(tournament).rounds[0] &&
  round.pairings.every(({gameId}) => !gameId);

/** At one keyboard the games are played one at a time: the one that was begun, or else the first that is due. */
export function nextPairing(tournament: Tournament): Pairing | undefined {
  const pairings = isOver(tournament) ? [] : pairingsOf(resultsOf(tournament));
  return pairings.find(({state}) => state === 'playing') ?? pairings.find(({state}) => state === 'due');
}

/** The knockout games that the champion won, and the games of the table. Voiding one of them may cost the honour. */
export function gamesBehind(tournament: Tournament): {decidedBy: string[]; tableGames: string[]} {
  const {rounds, champion} = resultsOf(tournament);
  const {games} = tournament;
  const inTable = new Set(pairingsOf({rounds: rounds.filter(({isKnockout}) => !isKnockout)}).map(({key}) => key));
  return {
    decidedBy: games.filter(({pairing, winner}) => !inTable.has(pairing) && winner === champion).map(({id}) => id),
    tableGames: games.filter(({pairing}) => inTable.has(pairing)).map(({id}) => id),
  };
}
