import {join} from 'node:path';
import {fileCacheIn} from './file-cache.ts';
import {finishedGamesIn} from './finished-games.ts';
import {directoryOf} from './players/directory.ts';
import {rosterIn} from './players/membership.ts';
import {honoursIn} from './standings/honours.ts';
import {standingsIn} from './standings/profile.ts';
import type {StandingsFile} from './standings/standings.ts';
import type {Database} from './storage/database.ts';
import {type ItemCheck, storesIn} from './storage/key-value-stores.ts';
import {savedGamesIn} from './storage/saved-games.ts';
import type {WriteQueue} from './storage/write-queue.ts';

// What a league's calls take and give. Each type is declared beside the code that makes it.
export type {FinishedGame, GameEnding} from './check-game.ts';
export type {HistoryFilter, Recorded} from './finished-games.ts';
export type {Directory} from './players/directory.ts';
export type {Honour} from './standings/honours.ts';
export type {LeagueRecord, Profile, Rival, Streak} from './standings/profile.ts';
export type {Rating, RatingChange} from './standings/ratings.ts';
export type {Season} from './standings/seasons.ts';
export type {Standing, TableView, WinDrawLoss} from './standings/standings.ts';
export type {KeyValueStore, PlayerStore} from './storage/key-value-stores.ts';
export type {SavedGame} from './storage/saved-games.ts';

const MOST_REVIEWS = 2000;

/**
 * A league, as those who play in it use it. Every read is synchronous and sees what other processes have stored.
 * A call that cannot store something throws a `Failure` and leaves the old data whole.
 */
export type League = Omit<LeagueWithStores, 'keyValueStore' | 'playerStore'>;

/** For the commands and the server, which keep documents of their own with the league. No session or screen has this. */
export type LeagueWithStores = Readonly<ReturnType<typeof leagueIn>>;

export function leagueIn(db: Database, writes: WriteQueue, standings: StandingsFile, notices: string[]) {
  const directory = directoryOf(db);
  const {keyValueStore, playerStore} = storesIn(db, writes, directory);
  return {
    players: rosterIn(db, writes),
    directory,
    write: writes.write,
    games: finishedGamesIn(db, writes),
    savedGames: savedGamesIn(db, writes, directory),
    standings: standingsIn(db, standings),
    honours: honoursIn(db),
    /** Reviews of finished games, by id. */
    reviews: fileCacheIn(join(db.folder, 'reviews'), MOST_REVIEWS),
    tournaments: <Item>(check: ItemCheck<Item>) => ({
      unfinished: keyValueStore('tournaments', check),
      finished: keyValueStore('finished-tournaments', check),
    }),
    /** The team that each person has named for this game. */
    teams: <Item>(game: string, check: ItemCheck<Item>) => playerStore(`${game}-side`, check),
    /** Repairs that the player should hear about. Each is returned only once. */
    takeNotices: (): string[] => notices.splice(0),
    keyValueStore,
    playerStore,
  };
}
