import {accessSync, constants, existsSync, mkdirSync, writeFileSync} from 'node:fs';
import {join, resolve} from 'node:path';
import envPaths from 'env-paths';
import {Failure} from '../core/failure.ts';
import {accept} from '../core/result.ts';
import {countGames, findGameById, newestFirst} from './history.ts';
import type {League} from './league.ts';
import {
  checkRename,
  claimName,
  linkKey,
  membersOf,
  nameForKey,
  recentNames,
  rememberNames,
} from './players/membership.ts';
import {renamesMissedBy, savedAfter} from './players/renames.ts';
import {recordGame} from './recording.ts';
import {profileOf, recordsOf} from './standings/profile.ts';
import {ratingFrom} from './standings/ratings.ts';
import {tableOf} from './standings/standings.ts';
import {discard, explained} from './storage/disk.ts';
import {checkEvent} from './storage/entries.ts';
import {KeyValueStores} from './storage/key-value-stores.ts';
import {SavedGames} from './storage/saved-games.ts';
import {Store} from './storage/store.ts';
import {WriteQueue} from './storage/write-queue.ts';
import {importGames} from './transfer/importer.ts';

/** Opens the league in `home`, or in conf's usual place. Nothing is created until something is stored. */
export function openLeague(home: string | undefined): League {
  const folder = resolve(home ?? envPaths('tuckshop').config);
  const notices = new Map<string, 'new' | 'given'>();
  const notify = (notice: string): void => void (notices.has(notice) || notices.set(notice, 'new'));
  const store = new Store(folder, notify);
  const waiting = new SavedGames(folder, notify);
  const queue = new WriteQueue(store, notify);
  const keyValueStores = new KeyValueStores(folder, queue, notify);
  // Read at once, so that a folder from a newer version is refused before anything can write to it.
  store.roster();

  return {
    folder,
    checkWritable: () => checkWritable(store),
    takeNotices() {
      const fresh = [...notices.keys()].filter((notice) => notices.get(notice) === 'new');
      for (const notice of fresh) notices.set(notice, 'given');
      return fresh;
    },

    write: (change, done) => queue.write(change, done),
    finishWrites: () => queue.finish(),
    neverBlock: (rebuild) => store.neverBlock(rebuild),

    record(game) {
      const recorded = recordGame(store, game);
      waiting.forget(game.id);
      return recorded;
    },
    history: (filter = {}, stretch = {}) => ({[Symbol.iterator]: () => newestFirst(store, filter, stretch)}),
    find: (id) => findGameById(store, id),
    countGames: (filter = {}) => countGames(store.ledger(), filter),
    importGames: (batches) => importGames(store, batches),

    table: (game) => tableOf(store.roster().summary, game),
    ratingOf(name, game) {
      const results = store.roster().holder(name)?.standings[game];
      return results && ratingFrom(results.strength);
    },
    profile: (name, game) => profileOf(store.ledger(), name, game),
    records: () => recordsOf(store.roster()),

    members: () => membersOf(store.roster()),
    rename: (oldName, newName) =>
      store.change((ledger) => {
        const rename = checkRename(ledger, oldName, newName);
        if (!rename.ok) return rename;
        store.append(rename.value);
        keyValueStores.follow(rename.value);
        for (const game of waiting.all()) {
          const renamed = savedAfter(game, [rename.value]);
          if (renamed !== game) waiting.save(renamed);
        }
        return accept(rename.value.to);
      }),
    knownName: (name) => store.roster().holder(name)?.name,
    nameNow: (name) => store.roster().nameNow(name),
    recentNames: () => recentNames(store.roster()),
    rememberNames: (names) => void queue.writeSoon(() => rememberNames(store, names)),
    nameForKey: (fingerprint) => nameForKey(store.roster(), fingerprint),
    claimName: (name, fingerprint) => claimName(store, name, fingerprint),
    linkKey: (name, fingerprint) => linkKey(store, name, fingerprint),

    savedGames: () =>
      waiting.all().flatMap((game) => {
        const ledger = store.ledger();
        if (!ledger.index.find(game.id)) return [savedAfter(game, renamesMissedBy(game, ledger))];
        waiting.forget(game.id);
        return [];
      }),
    savedGame: (id) => waiting.find(id),
    saveGame: (game) => waiting.save(game),
    removeSavedGame: (id) => waiting.remove(id),

    honours() {
      const roster = store.roster();
      return roster.summary.honours.map((honour) => ({...honour, winner: roster.at(honour.winner).name})).reverse();
    },
    award: (honour) =>
      store.change((ledger) => {
        const event = checkEvent({type: 'honour', ...honour, winner: ledger.nameNow(honour.winner)});
        if (!event) throw new Failure('The league cannot take this honour: its winner or its date is not valid.');
        if (!ledger.summary.honours.some(({id}) => id === honour.id)) store.append(event);
      }),

    keyValueStore: (name, check) => keyValueStores.open('shared', name, check),
    playerStore: (name, check) => keyValueStores.open('byPlayer', name, check),
  };
}

function checkWritable({folder, logPath}: Store): void {
  const probe = join(folder, `probe-${process.pid}`);
  explained('write to', folder, () => {
    mkdirSync(folder, {recursive: true});
    if (existsSync(logPath)) accessSync(logPath, constants.W_OK);
    try {
      // Only a real write finds out that the disk is full.
      writeFileSync(probe, 'probe');
    } finally {
      discard(probe);
    }
  });
}
