import {mkdirSync, writeFileSync} from 'node:fs';
import {join, resolve} from 'node:path';
import envPaths from 'env-paths';
import type {Player} from '../core/players/players.ts';
import type {Result} from '../core/result.ts';
import type {Pair} from '../games/rules.ts';
import {FileCache} from './file-cache.ts';
import {countGames, findGameById, newestFirst} from './history.ts';
import type {Batch, FinishedGame, LeagueWithStores, Recorded, Season} from './league.ts';
import {finishErasing} from './moderation/erase.ts';
import {moderationOf} from './moderation/moderation.ts';
import {directoryOf} from './players/directory.ts';
import {claimName, linkKey, nameForKey, rename, rosterIn} from './players/membership.ts';
import {passcodesIn} from './players/passcodes.ts';
import {recordGame} from './recording.ts';
import {honoursIn} from './standings/honours.ts';
import {profileOf, ratingOf, recordsOf, rivalsOf} from './standings/profile.ts';
import {renameSeason, seasonsOf, startSeason} from './standings/seasons.ts';
import {StandingsFile} from './standings/standings.ts';
import {rateAgainIfLevelsChanged} from './standings/tally.ts';
import {Database} from './storage/database.ts';
import {discard, explained, ifDiskAllows} from './storage/disk.ts';
import {storesIn} from './storage/key-value-stores.ts';
import {savedGamesIn} from './storage/saved-games.ts';
import {WriteQueue} from './storage/write-queue.ts';
import {backUp} from './transfer/backup.ts';
import {type ImportReport, importGames} from './transfer/importer.ts';
import {makeReady, openFolder} from './upgrade/upgrade.ts';

/**
 * The league as the commands and the server have it. No session or screen can reach these calls. A call that stores
 * something blocks while another process writes, so a server makes the call inside `write`.
 */
export interface ManagedLeague extends LeagueWithStores {
  readonly folder: string;
  readonly moderation: ReturnType<typeof moderationOf>;
  readonly passcodes: ReturnType<typeof passcodesIn>;
  readonly write: Batch;

  /** `thoroughly` also reads the whole database for damage, however large the database is. */
  checkWritable(how?: {thoroughly: boolean}): void;
  /** For a server: from now on, `log` gets each notice, and the reason for each write that fails. */
  logTroubleTo(log: (trouble: string) => void): void;
  /** Finishes every write that is waiting. The league opens again if it is used afterwards. */
  close(): Promise<void>;

  /** Whose SSH key this is. */
  nameForKey(fingerprint: string): string | undefined;
  /** Gives a new key a free name. */
  claimName(name: string, fingerprint: string): Result<string>;
  /** Lets a key play as someone who exists already, and no longer as anyone else. */
  linkKey(name: string, fingerprint: string): Result<string>;
  /** Renames a player, or merges two players if the new name is in use. Returns the name as it is now shown. */
  rename(oldName: string, newName: string): Result<string>;

  /** Like `games.submit`, but blocks until the result is on the disk. */
  record(game: FinishedGame, players?: Pair<Player>): Recorded;
  /** Checks every game against the rules, and then adds all the games that are not yet stored, or none. */
  importGames(games: Iterable<unknown>): ImportReport;
  /** Writes a complete data folder as of one instant, and returns how many games the backup has. */
  backUp(folder: string): number;
  startSeason(name: string): Result<Season>;
  renameSeason(oldName: string, newName: string): Result<readonly [from: string, to: string]>;
}

/** A busy server stores many results a second, and each would redraw every open table. */
const WATCH_MS = 300;
const MOST_REVIEWS = 2000;

/** `home`, or else the folder that the environment names, or else conf's usual place. */
export const dataFolder = (home: string | undefined): string =>
  resolve(home || process.env.TUCKSHOP_HOME || envPaths('tuckshop').config);

/** Nothing is created until something is stored. `onProgress` gets a line to show before a long upgrade. */
export function openLeague(home: string | undefined, {onProgress = (_line: string): void => {}} = {}): ManagedLeague {
  const db = new Database(dataFolder(home));
  const [standings, writes, directory] = [new StandingsFile(db), new WriteQueue(db), directoryOf(db)];
  const [seenNotices, newNotices] = [new Set<string>(), [] as string[]];
  let tell = (notice: string): void => void newNotices.push(notice);
  db.on('open', () => makeReady(db, standings));
  db.on('progress', onProgress);
  db.on('notice', (notice) => {
    if (!seenNotices.has(notice)) tell(notice);
    seenNotices.add(notice);
  });
  if (explained('read', db.folder, () => openFolder(db))) repair(db, standings);

  const write: Batch = (change, done) => writes.write(change, done);
  const {keyValueStore, playerStore} = storesIn(db, writes, directory);
  const league: ManagedLeague = {
    players: rosterIn(db, writes),
    directory,
    games: {
      submit: (game, players, done) => void write(() => league.record(game, players), done),
      history: (filter = {}, paging = {}) => ({[Symbol.iterator]: () => newestFirst(db, filter, paging)}),
      find: (id) => findGameById(db, id),
      count: (filter = {}) => countGames(db, filter),
    },
    savedGames: savedGamesIn(db, writes, directory),
    standings: {
      table: (game, view = {}) => standings.table(game, view),
      seasons: () => seasonsOf(db),
      ratingOf: (name, game) => ratingOf(db, name, game),
      profile: (name, game) => profileOf(db, name, game),
      rivals: (name, game) => rivalsOf(db, name, game),
      records: () => recordsOf(db),
      watch: (listener) => db.watch('revision', WATCH_MS, listener),
    },
    honours: honoursIn(db),
    reviews: new FileCache(join(db.folder, 'reviews'), MOST_REVIEWS),
    tournaments: (check) => ({
      unfinished: keyValueStore('tournaments', check),
      finished: keyValueStore('finished-tournaments', check),
    }),
    teams: (game, check) => playerStore(`${game}-side`, check),
    takeNotices: () => newNotices.splice(0),

    keyValueStore,
    playerStore,
    folder: db.folder,
    moderation: moderationOf(db, standings),
    passcodes: passcodesIn(db, writes),
    write,
    checkWritable: (how) => checkWritable(db, how?.thoroughly),
    logTroubleTo(log) {
      tell = log;
      db.removeAllListeners('writeFailure').on('writeFailure', log);
    },
    async close() {
      await writes.finish();
      standings.saveIfDue();
      db.close();
    },

    nameForKey: (fingerprint) => nameForKey(db, fingerprint),
    claimName: (name, fingerprint) => claimName(db, name, fingerprint),
    linkKey: (name, fingerprint) => linkKey(db, name, fingerprint),
    rename: (oldName, newName) => rename(db, oldName, newName),

    record: (game, players) => recordGame(db, game, players),
    importGames: (games) => importGames(db, games),
    backUp: (target) => backUp(db, standings, target),
    startSeason: (name) => startSeason(db, name),
    renameSeason: (oldName, newName) => renameSeason(db, oldName, newName),
  };
  return league;
}

/** Finishes an erase that was killed, and makes the standings again if they are out of date or damaged. */
function repair(db: Database, standings: StandingsFile): void {
  const isErasing = db.value('SELECT is_erasing FROM league');
  // If the database is busy, the erase is probably still under way.
  ifDiskAllows(() => isErasing && db.transactIfFree(() => {}) && finishErasing(db, standings));
  ifDiskAllows(() => rateAgainIfLevelsChanged(db));
  standings.repair();
}

function checkWritable(db: Database, thoroughly = false): void {
  const probe = join(db.folder, `probe-${process.pid}`);
  explained('write to', db.folder, () => {
    mkdirSync(db.folder, {recursive: true});
    try {
      // Only a real write finds out that the disk is full.
      writeFileSync(probe, 'probe');
    } finally {
      discard(probe);
    }
  });
  if (thoroughly) db.transact(() => db.check());
  else if (db.exists) db.transactIfFree(() => {});
}
