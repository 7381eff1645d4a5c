import {accessSync, constants, existsSync, mkdirSync, writeFileSync} from 'node:fs';
import {join, resolve} from 'node:path';
import envPaths from 'env-paths';
import {Failure} from '../core/failure.ts';
import {type Player, playerKey} from '../core/players.ts';
import {countGames, findGameById, newestFirst} from './history.ts';
import type {League, SavedGame} from './league.ts';
import {finishErasure} from './moderation/erase.ts';
import {moderationOf} from './moderation/moderation.ts';
import {directoryOf} from './players/directory.ts';
import {enrol} from './players/enrol.ts';
import {claimName, linkKey, membersOf, nameForKey, recentNames, rememberNames, rename} from './players/membership.ts';
import {checkStoredName} from './players/names.ts';
import {recordGame} from './recording.ts';
import {honoursOf} from './standings/honours.ts';
import {profileOf, recordsOf} from './standings/profile.ts';
import {ratingFrom} from './standings/ratings.ts';
import {seasonsOf, startSeason, tableIn} from './standings/seasons.ts';
import {discard, explained} from './storage/disk.ts';
import {checkEvent} from './storage/entries.ts';
import {fileWatcher} from './storage/folder-watch.ts';
import {KeyValueStores} from './storage/key-value-stores.ts';
import {SavedGames} from './storage/saved-games.ts';
import type {Store} from './storage/store.ts';
import {WriteQueue} from './storage/write-queue.ts';
import {importGames} from './transfer/importer.ts';
import {openStore} from './upgrade/upgrade.ts';

/** Opens the league in `home`, or in conf's usual place. Nothing is created until something is stored. */
export function openLeague(home: string | undefined): League {
  const folder = resolve(home ?? envPaths('tuckshop').config);
  const notices = new Map<string, 'new' | 'given'>();
  const notify = (notice: string): void => void (notices.has(notice) || notices.set(notice, 'new'));
  const store = openStore(folder, notify);
  const saved = new SavedGames(store.folder, notify);
  const queue = new WriteQueue(store, notify);
  const keyValueStores = new KeyValueStores(store.folder, queue, notify);
  // Read at once, so that a folder from a newer version is refused before anything can write to it.
  store.roster();
  finishErasure(store);

  const directory = directoryOf(store);
  const lookedUp = (game: SavedGame): SavedGame => ({
    ...game,
    players: directory.lookUpPair(game.players),
    assisted: game.assisted || directory.areMerged(game.players),
  });

  return {
    folder,
    directory,
    moderation: moderationOf(store),
    checkWritable: () => checkWritable(store),
    watch: fileWatcher(store.folder, 'config.json'),
    takeNotices() {
      const fresh = [...notices.keys()].filter((notice) => notices.get(notice) === 'new');
      for (const notice of fresh) notices.set(notice, 'given');
      return fresh;
    },

    write: (change, done) => queue.write(change, done),
    finishWrites: () => queue.finish(),
    neverBlock: (rebuild) => store.neverBlock(rebuild),

    record(game, players) {
      const recorded = recordGame(store, game, players);
      saved.forget(game.id);
      return recorded;
    },
    history: (filter = {}, stretch = {}) => ({[Symbol.iterator]: () => newestFirst(store, filter, stretch)}),
    find: (id) => findGameById(store, id),
    countGames: (filter = {}) => countGames(store.ledger(), filter),
    importGames: (batches) => importGames(store, batches),

    table: (game, view = {}) => tableIn(store, game, view),
    seasons: () => seasonsOf(store),
    startSeason: (name) => startSeason(store, name),
    botsTable: (game, view = {}) => tableIn(store, game, view, {bots: true}),
    ratingOf(name, game) {
      const results = store.roster().holder(name)?.standings[game];
      return results && ratingFrom(results.strength);
    },
    profile: (name, game) => profileOf(store.ledger(), name, game),
    records: () => recordsOf(store.roster()),

    members: () => membersOf(store.roster()),
    rename: (oldName, newName) => rename(store, oldName, newName),
    knownName: (name) => store.roster().holder(name)?.name,
    recentNames: () => recentNames(store.roster()),
    rememberNames: (names) => void queue.writeSoon(() => rememberNames(store, names)),
    nameForKey: (fingerprint) => nameForKey(store.roster(), fingerprint),
    claimName: (name, fingerprint) => claimName(store, name, fingerprint),
    linkKey: (name, fingerprint) => linkKey(store, name, fingerprint),

    savedGames: () =>
      saved.all().flatMap((game) => {
        const ledger = store.ledger();
        if (!ledger.index.find(game.id)) return [lookedUp(game)];
        saved.forget(game.id);
        return [];
      }),
    savedGame: (id) => saved.find(id),
    saveGame(game) {
      if (store.refusal) throw store.refusal;
      // A name that another process has erased must not be written again.
      store.roster();
      return saved.save(lookedUp(game));
    },
    removeSavedGame(id) {
      if (store.refusal) throw store.refusal;
      saved.remove(id);
    },

    honours: () => honoursOf(store),
    award: (honour) =>
      store.change((ledger) => {
        const {id: winner, entries} = enrol(ledger, honour.winner, 'mention');
        const event = checkEvent({type: 'honour', ...honour, winner});
        if (!event || !checkStoredName(honour.winner).ok)
          throw new Failure('The league cannot take this honour: its winner or its date is not valid.');
        if (!ledger.summary.honours.some(({id}) => id === honour.id)) store.append(...entries, event);
      }),

    keyValueStore: (name, check) => keyValueStores.open(name, check),
    playerStore(name, check) {
      const items = keyValueStores.open(`by-player/${name}`, check);
      // After a merge, the item of the player whose name stayed comes first.
      const idsOf = (player: Player): string[] => {
        const roster = store.roster();
        return roster.idsOf(playerKey(directory.lookUp(player)));
      };
      return {
        get: (player) =>
          idsOf(player)
            .map(items.get)
            .find((item) => item !== undefined),
        put: (player, item) => items.put(idsOf(player)[0] ?? playerKey(player), item),
      };
    },
  };
}

function checkWritable({folder, logPath, refusal}: Store): void {
  if (refusal) throw refusal;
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
