import {mkdirSync, writeFileSync} from 'node:fs';
import {join, resolve} from 'node:path';
import envPaths from 'env-paths';
import {type Player, playerKey} from '../core/players/players.ts';
import {countGames, findGameById, newestFirst} from './history.ts';
import type {KeyValueStore} from './league.ts';
import type {ManagedLeague} from './management.ts';
import {finishErasing} from './moderation/erase.ts';
import {moderationOf} from './moderation/moderation.ts';
import {directoryOf} from './players/directory.ts';
import {membersIn} from './players/membership.ts';
import {passcodesIn} from './players/passcodes.ts';
import {holderOf, idsOf} from './players/players.ts';
import {recordGame} from './recording.ts';
import {award, honoursOf} from './standings/honours.ts';
import {profileOf, recordsOf, rivalsOf, strengthOf} from './standings/profile.ts';
import {ratingFrom} from './standings/ratings.ts';
import {renameSeason, seasonsOf, startSeason} from './standings/seasons.ts';
import {StandingsFile} from './standings/standings.ts';
import {rateAgainIfLevelsChanged} from './standings/tally.ts';
import {Database} from './storage/database.ts';
import {discard, explained, ifDiskAllows} from './storage/disk.ts';
import {SETTINGS_STORES, settingsBackend, TextStore, tableBackend} from './storage/key-value-stores.ts';
import {savedGamesIn} from './storage/saved-games.ts';
import {backUp} from './transfer/backup.ts';
import {importGames} from './transfer/importer.ts';
import {makeReady, openFolder} from './upgrade/upgrade.ts';

/** A busy server stores many results a second, and each would redraw every open table. */
const WATCH_MS = 300;

/** `home`, or else the folder that the environment names, or else conf's usual place. */
export const dataFolder = (home: string | undefined): string =>
  resolve(home || process.env.TUCKSHOP_HOME || envPaths('tuckshop').config);

/** Nothing is created until something is stored. */
export function openLeague(home: string | undefined): ManagedLeague {
  const folder = dataFolder(home);
  const notices = new Map<string, 'new' | 'given'>();
  let log: ((trouble: string) => void) | undefined;
  const db: Database = new Database(folder, {
    onOpen: () => makeReady(db, standings),
    onCommit: () => standings.saveSoon(),
    onNotice(notice) {
      if (notices.has(notice)) return;
      notices.set(notice, log ? 'given' : 'new');
      log?.(notice);
    },
    onWriteFailure: (reason) => log?.(reason),
  });
  const standings = new StandingsFile(db);
  const exists = explained('read', folder, () => openFolder(db));
  if (exists) {
    const isErasing = db.value('SELECT is_erasing FROM league');
    // If the database is busy, the erase is probably still under way.
    ifDiskAllows(() => isErasing && db.transactIfFree(() => {}) && finishErasing(db, standings));
    ifDiskAllows(() => rateAgainIfLevelsChanged(db));
    standings.repair();
  }

  const directory = directoryOf(db);
  const stores = new Map<string, TextStore>();
  const settings = settingsBackend(db);
  function keyValueStore<Item>(name: string, check: (stored: unknown) => Item | undefined): KeyValueStore<Item> {
    const store =
      stores.get(name) ?? new TextStore(db, SETTINGS_STORES.includes(name) ? settings : tableBackend(db, name));
    stores.set(name, store);
    return store.of(check);
  }
  function takeNotices(): string[] {
    const fresh = [...notices.keys()].filter((notice) => notices.get(notice) === 'new');
    for (const notice of fresh) notices.set(notice, 'given');
    return fresh;
  }

  return {
    folder,
    directory,
    moderation: moderationOf(db, standings),
    passcodes: passcodesIn(db),
    ...membersIn(db),
    ...savedGamesIn(db, directory),

    checkWritable(how) {
      checkWritable(db);
      if (how?.thoroughly) db.transact(() => db.check());
    },
    watch: (listener) => db.watch('revision', WATCH_MS, listener),
    takeNotices,
    logTroubleTo(listener) {
      log = listener;
    },
    write: (change, done) => db.write(change, done),
    async close() {
      await db.finishWrites();
      standings.saveIfDue();
      db.close();
    },

    record: (game, players) => recordGame(db, game, players),
    history: (filter = {}, stretch = {}) => ({[Symbol.iterator]: () => newestFirst(db, filter, stretch)}),
    find: (id) => findGameById(db, id),
    countGames: (filter = {}) => countGames(db, filter),
    importGames: (batches) => importGames(db, batches),
    backUp: (target) => backUp(db, standings, target),

    table: (game, view = {}) => standings.table(game, view),
    seasons: () => seasonsOf(db),
    startSeason: (name) => startSeason(db, name),
    renameSeason: (oldName, newName) => renameSeason(db, oldName, newName),
    ratingOf(name, game) {
      const strength = strengthOf(db, holderOf(db, name)?.id, game);
      return strength && ratingFrom(strength);
    },
    profile: (name, game) => profileOf(db, name, game),
    rivals: (name, game) => rivalsOf(db, name, game),
    records: () => recordsOf(db),
    honours: () => honoursOf(db),
    award: (honour) => award(db, honour),
    retitleHonour: (id, title) =>
      void db.transact(() => db.run('UPDATE honours SET title = ? WHERE id = ?', title, id)),
    removeHonour: (id) => void db.transact(() => db.run('DELETE FROM honours WHERE id = ?', id)),

    keyValueStore,
    playerStore(name, check) {
      const items = keyValueStore(`by-player/${name}`, check);
      const keyFor = (player: Player): string => playerKey(directory.lookUp(player));
      return {
        // After a merge, the item of the player whose name stayed comes first.
        get: (player) =>
          idsOf(db, keyFor(player))
            .map(items.get)
            .find((item) => item !== undefined),
        put: (player, item) => items.put(keyFor(player), item),
      };
    },
  };
}

function checkWritable(db: Database): void {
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
  if (db.exists) db.transactIfFree(() => {});
}
