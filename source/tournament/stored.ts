// A tournament as it is stored, today and by earlier releases.

import * as z from 'zod/mini';
import {sum} from '../core/lists.ts';
import {bot, idOf, isHuman, type Player} from '../core/players/players.ts';
import {gameWithId} from '../games/catalogue.ts';
import type {KeyValueStore, League} from '../league/league.ts';
import {playerShape} from '../league/players/names.ts';
import type {Pairing} from './pairing.ts';
import {comparePlaces} from './places.ts';
import {championFirst, pairingsOf, resultsOf} from './results.ts';
import {type Place, type Tournament, tournamentShape, withPlayers} from './tournament.ts';

/** Players are stored by id alone, so that a rename or an erase has nothing to change. */
export function withoutName(player: Player): Player {
  const id = idOf(player);
  return id ? {...player, name: player.kind === 'bot' ? bot(id).name : id} : player;
}

/** Data formats 1 and 2 referred to entrants by name, and stored neither walkovers nor the final table. */
const namedShape = z.extend(z.omit(tournamentShape, {entrants: true, walkovers: true}), {
  entrants: z.array(playerShape()),
  started: z.boolean(),
});

function withIds({started, ...named}: z.infer<typeof namedShape>): Tournament {
  const entrants = named.entrants.map((player, seed) => ({id: idOf(player) ?? `entrant ${seed + 1}`, player}));
  const idFor = (name: string): string => entrants.find(({player}) => player.name === name)?.id ?? name;
  const firstPerson = named.entrants.find((player) => isHuman(player) && !named.left.includes(player.name));
  return {
    ...named,
    entrants,
    organiser: named.venue === 'local' ? undefined : started ? named.entrants.find(isHuman) : firstPerson,
    startedWith: started ? entrants.length : undefined,
    left: named.left.map(idFor),
    leaders: named.leaders?.map(idFor),
    drawn: named.drawn?.map((round) => round.map(([one, other]) => [idFor(one), other && idFor(other)])),
    games: named.games.map(({players: [one, other], winner, ...game}) => ({
      ...game,
      players: [idFor(one), idFor(other)],
      winner: winner && idFor(winner),
    })),
    walkovers: {},
  };
}

/** Formats 1 and 2 gave all of a leaver's walkovers at once. A leaver's bye now stands in an unfinished Swiss. */
function withWalkovers(tournament: Tournament): Tournament {
  const {left, endedAt, format} = tournament;
  const winnerOf = ({players, state}: Pairing): string | null =>
    players.find((id) => id && (!left.includes(id) || (state === 'bye' && format === 'swiss' && !endedAt))) ?? null;
  const given = pairingsOf(resultsOf(tournament)).filter(
    ({players, state}) =>
      state === 'walkover' ||
      (state === 'bye' && format !== 'round robin') ||
      (state === 'later' && format === 'round robin' && players.some((id) => id && left.includes(id))),
  );
  return {...tournament, walkovers: Object.fromEntries(given.map((pairing) => [pairing.key, winnerOf(pairing)]))};
}

/** Rebuilds the table that formats 1 and 2 showed: leavers last, and a Buchholz that ignores unplayed rounds. */
function withFinalTable(tournament: Tournament): Tournament {
  const {left, format, entrants} = tournament;
  const {places, rounds, champion: lastStanding = null} = resultsOf(tournament);
  const pairings = pairingsOf({rounds: rounds.filter(({isKnockout}) => !isKnockout)});
  const hasLeft = ({id}: Place): number => Number(left.includes(id));
  const meetings = (one: Place, other: Place): Pairing[] =>
    pairings.filter(({players}) => one !== other && players.includes(one.id) && players.includes(other.id));
  const rescored = (place: Place): Place => {
    if (format === 'swiss') {
      const buchholz = sum(places.map((other) => meetings(place, other).length * other.points));
      return {...place, buchholz, headToHead: 0};
    }
    const level = places.filter((other) => other.points === place.points && !hasLeft(other) && !hasLeft(place));
    const between = level.flatMap((other) => meetings(place, other));
    const points = between.map(({winner, state}) => (winner === place.id ? 3 : Number(state === 'drawn')));
    return {...place, headToHead: sum(points)};
  };
  const bySeed = entrants.flatMap((entrant) => places.filter(({id}) => id === entrant.id));
  const table = bySeed.map(rescored).sort((one, other) => hasLeft(one) - hasLeft(other) || comparePlaces(one, other));
  const top = table.find((place) => !hasLeft(place))?.id ?? null;
  const champion = format === 'swiss' ? top : format === 'knockout' || tournament.leaders ? lastStanding : null;
  return {
    ...tournament,
    final: {champion, places: format === 'knockout' ? [...places] : championFirst(table, champion)},
  };
}

function fromEarlierRelease(stored: unknown): Tournament | undefined {
  const {data} = namedShape.safeParse(stored);
  const tournament = data && withWalkovers(withIds(data));
  return tournament?.endedAt ? withFinalTable(tournament) : tournament;
}

function readTournament(league: League, stored: unknown): Tournament | undefined {
  const tournament = tournamentShape.safeParse(stored).data ?? fromEarlierRelease(stored);
  const format = tournament && gameWithId(tournament.game).setup.formats?.read(tournament.chosen);
  return tournament && format?.ok !== false ? withPlayers(tournament, league.directory.lookUp) : undefined;
}

/** What is read from them has its players' present names. */
export const storesOf = (league: League): Record<'unfinished' | 'finished', KeyValueStore<Tournament>> =>
  league.tournaments((stored) => readTournament(league, stored));

export const latestFirst = (finished: readonly Tournament[]): Tournament[] =>
  finished.toReversed().sort((one, other) => Date.parse(other.endedAt ?? '') - Date.parse(one.endedAt ?? ''));

/** The unfinished tournaments, newest first, and then the finished ones. Unlike `Tournaments`, it writes nothing. */
export function storedTournaments(league: League): Tournament[] {
  const {unfinished, finished} = storesOf(league);
  return [...unfinished.all().reverse(), ...latestFirst(finished.all())];
}

/** Finds a tournament by id. The id "last" means the first of `storedTournaments`. */
export function findStored(league: League, id: string): Tournament | undefined {
  if (id === 'last') return storedTournaments(league)[0];
  const {unfinished, finished} = storesOf(league);
  return unfinished.get(id) ?? finished.get(id);
}
