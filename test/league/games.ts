import {runSql} from '../../bench/faults/checks.ts';
import {randomGame, randomOpponents} from '../../bench/league/made-up-games.ts';
import {range} from '../../source/core/lists.ts';
import {parsePlayer, person} from '../../source/core/players/players.ts';
import {pickOne, seededRandom} from '../../source/core/random.ts';
import {games} from '../../source/games/catalogue.ts';
import {openLeague} from '../../source/league/open.ts';
import {freshFolder} from '../support/folders.ts';

let made = 0;

export const minute = (number) => new Date(Date.UTC(2026, 0, 1, 12, number)).toISOString();

/** A game of Connect 4, later than any made before it. */
export const win = (winner, loser, changes = {}) => ({
  id: `game${++made}`,
  game: 'connect4',
  options: {size: '7x7'},
  players: [winner, loser],
  moves: [4, 4, 5, 5, 6, 6, 7],
  winner,
  ending: 'played',
  rated: true,
  endedAt: minute(made),
  ...changes,
});

export const draw = (one, other, changes = {}) =>
  win(one, other, {
    moves: [...'3246716655456311171127554155627672622442443337733'].map(Number),
    winner: null,
    ...changes,
  });

/** Games against the computer: "W1 L4" is a win at level 1 and then a loss at level 4. */
export const against = (name, results) =>
  results
    .split(' ')
    .filter(Boolean)
    .map((result) => {
      const opponent = parsePlayer(`computer:${result.slice(1)}`).value.name;
      return result.startsWith('W') ? win(name, opponent) : win(opponent, name);
    });

export const addingWin = (winner, loser, changes = {}) =>
  win(winner, loser, {game: 'adding', options: {}, moves: Array(9).fill(12), ...changes});

export const waiting = (one, other, changes = {}) => ({
  id: `game${++made}`,
  game: 'connect4',
  options: {size: '7x7'},
  players: [person(one), person(other)],
  turns: [[0, 4]],
  seed: 1,
  assisted: false,
  venue: 'local',
  savedAt: minute(made),
  ...changes,
});

export const honour = (winner, changes = {}) => ({
  id: `cup${++made}`,
  title: 'Winter Cup',
  game: 'connect4',
  winner,
  entrants: 4,
  wonAt: minute(made),
  ...changes,
});

/** Every kind of game, played at random among these names. */
export function randomGames(count, names, seed = 1) {
  const random = seededRandom(seed);
  return range(1, count).map((number) =>
    randomGame(pickOne(games, random), random, {
      id: `s${seed}n${number}`,
      players: randomOpponents(names, random),
      endedAt: minute(number * 5),
    }),
  );
}

/** A new league in which these games have been played. */
export function leagueWith(...played) {
  const league = openLeague(freshFolder());
  for (const game of played) league.record(game);
  return league;
}

/** A backup of the league, with its standings worked out again from the first game. */
export function rebuilt(league) {
  const copy = freshFolder();
  league.backUp(copy);
  runSql(copy, "UPDATE league SET level_ratings = ''");
  return openLeague(copy);
}

export async function importInto(league, imported) {
  return league.importGames(imported);
}

/** All that can be seen of a league's results. */
export const resultsOf = (league) => ({
  tables: [undefined, ...games.map(({id}) => id)].map((game) => league.standings.table(game)),
  profiles: league.standings.table().flatMap(({name}) => games.map(({id}) => league.standings.profile(name, id))),
  records: league.standings.records(),
  history: [...league.games.history()],
});

/** The JSON of a store that is not empty. */
export function storedIn(league, store) {
  const items = league.keyValueStore(store, (stored) => stored).all();
  if (items.length === 0) throw new Error(`Nothing is stored in ${store}.`);
  return JSON.stringify(items);
}
