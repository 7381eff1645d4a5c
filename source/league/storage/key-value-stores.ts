import {basename, join} from 'node:path';
import {memoize} from '../../core/memoize.ts';
import {type Player, playerKey} from '../../core/players/players.ts';
import {printable} from '../../core/text/text.ts';
import type {Directory} from '../players/directory.ts';
import {idsOf} from '../players/players.ts';
import {confFile, SETTINGS_FILE} from './conf-file.ts';
import type {Database} from './database.ts';
import {keepCopy} from './disk.ts';
import {parseJson} from './json.ts';
import type {WriteQueue} from './write-queue.ts';

/** conf keeps these two stores: this keyboard's settings under `local`, and each SSH player's under their id. */
export const SETTINGS_STORES = ['settings', 'by-player/player-settings'];

/** Where a store's JSON texts are kept. `set` is called in a transaction. Setting undefined removes the item. */
interface Backend {
  get(key: string): string | undefined;
  entries(): [key: string, text: string][];
  set(key: string, text: string | undefined): void;
}

export const tableBackend = (db: Database, store: string): Backend => ({
  get: (key) => db.value('SELECT value FROM items WHERE store = ? AND key = ?', store, key),
  entries: () =>
    db
      .all<{key: string; value: string}>('SELECT key, value FROM items WHERE store = ? ORDER BY number', store)
      .map(({key, value}) => [key, value]),
  set(key, text) {
    const upsert = 'INSERT INTO items (store, key, value) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET value = ?3';
    if (text === undefined) db.run('DELETE FROM items WHERE store = ? AND key = ?', store, key);
    else db.run(upsert, store, key, text);
  },
});

/** The file lists its items as pairs, because typed text must never become a key of an object. */
export function settingsBackend(db: Database): Backend {
  const file = confFile<{items: [string, unknown][]}>(join(db.folder, SETTINGS_FILE));
  const entries = (): [string, string][] => {
    const stored = file.read();
    if (stored === 'damaged')
      db.emit('notice', printable(`${file.path} is damaged, so the usual settings are in use.`));
    return typeof stored === 'string' ? [] : stored.items.map(([key, item]) => [key, JSON.stringify(item)]);
  };
  return {
    get: (key) => new Map(entries()).get(key),
    entries,
    set(key, text) {
      const stored = file.read();
      const copy = stored === 'damaged' && keepCopy(file.path);
      const items = new Map(typeof stored === 'string' ? [] : stored.items);
      if (text !== undefined) items.set(key, JSON.parse(text));
      else if (!items.delete(key) && !copy) return;
      file.write({items: [...items]});
      if (copy) db.emit('notice', printable(`The damaged settings are kept as ${basename(copy)}.`));
    },
  };
}

/** A store whose writes never block the thread. This process can read a text that is still in the write queue. */
export function queuedTexts(writes: WriteQueue, backend: Backend) {
  const pending = new Map<string, {readonly text: string | undefined}>();
  return {
    get: (key: string): string | undefined => (pending.get(key) ?? {text: backend.get(key)}).text,
    all(): Map<string, string | undefined> {
      const texts = new Map<string, string | undefined>(backend.entries());
      for (const [key, {text}] of pending) texts.set(key, text);
      return texts;
    },
    /** `textNow` is a function so that a write which had to wait can store text that is up to date. */
    set(key: string, textNow: () => string | undefined): void {
      const written = writes.writeSoon(() => backend.set(key, textNow()));
      if (!written) return void pending.delete(key);
      const change = {text: textNow()};
      pending.set(key, change);
      // After a failure the pending text stays, so that a game does not go back to an earlier move.
      void written.then(({ok}) => ok && pending.get(key) === change && pending.delete(key));
    },
  };
}

/** Turns stored JSON into an item. If this returns undefined, the item reads as missing. */
export type ItemCheck<Item> = (stored: unknown) => Item | undefined;

/** Small documents that other parts keep with the league: settings, tournaments, puzzle streaks. */
export type KeyValueStore<Item> = ReturnType<typeof itemsIn<Item>>;
/** A key-value store whose keys are players' ids. */
export type PlayerStore<Item> = ReturnType<typeof byPlayer<Item>>;

function itemsIn<Item>(texts: ReturnType<typeof queuedTexts>, check: ItemCheck<Item>) {
  const read = (text?: string): Item | undefined => (text === undefined ? undefined : check(parseJson(text)));
  return {
    get: (key: string): Item | undefined => read(texts.get(key)),
    all: (): Item[] => Array.from(texts.all().values(), read).filter((item) => item !== undefined),
    put: (key: string, item: Item): void => texts.set(key, () => JSON.stringify(item)),
    remove(key: string): void {
      if (texts.get(key) !== undefined) texts.set(key, () => undefined);
    },
  };
}

function byPlayer<Item>(db: Database, directory: Directory, items: KeyValueStore<Item>) {
  const keyFor = (player: Player): string => playerKey(directory.lookUp(player));
  return {
    // After a merge, the item of the player whose name stayed comes first.
    get: (player: Player): Item | undefined =>
      idsOf(db, keyFor(player))
        .map(items.get)
        .find((item) => item !== undefined),
    put: (player: Player, item: Item): void => items.put(keyFor(player), item),
  };
}

export function storesIn(db: Database, writes: WriteQueue, directory: Directory) {
  const settings = settingsBackend(db);
  const textsOf = memoize((name) =>
    queuedTexts(writes, SETTINGS_STORES.includes(name) ? settings : tableBackend(db, name)),
  );
  return {
    keyValueStore: <Item>(name: string, check: ItemCheck<Item>): KeyValueStore<Item> => itemsIn(textsOf(name), check),
    playerStore: <Item>(name: string, check: ItemCheck<Item>): PlayerStore<Item> =>
      byPlayer(db, directory, itemsIn(textsOf(`by-player/${name}`), check)),
  };
}
