import {basename, join} from 'node:path';
import {printable} from '../../core/text/text.ts';
import type {KeyValueStore} from '../league.ts';
import {ConfFile, SETTINGS_FILE} from './conf-file.ts';
import type {Database} from './database.ts';
import {explained, keepCopy} from './disk.ts';
import {parseJson} from './format.ts';

/** These two are kept by conf: this keyboard's settings under `local`, and each SSH player's under their id. */
export const SETTINGS_STORES = ['settings', 'by-player/player-settings'];

/** Where a store's JSON texts are kept. `set` is called in a transaction, and removes an item that has no text. */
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

/** Items are listed as pairs, because typed text must never become a key of an object. */
export function settingsBackend(db: Database): Backend {
  const file = new ConfFile<{items: [string, unknown][]}>(join(db.folder, SETTINGS_FILE));
  const entries = (): [string, string][] => {
    const stored = file.read();
    if (stored === 'damaged') db.notify(printable(`${file.path} is damaged, so the usual settings are in use.`));
    return typeof stored === 'string' ? [] : stored.items.map(([key, item]) => [key, JSON.stringify(item)]);
  };
  return {
    get: (key) => new Map(entries()).get(key),
    entries,
    set(key, text) {
      const stored = file.read();
      const copy = stored === 'damaged' && explained('write to', db.folder, () => keepCopy(file.path));
      const items = new Map(typeof stored === 'string' ? [] : stored.items);
      if (text !== undefined) items.set(key, JSON.parse(text));
      else if (!items.delete(key) && !copy) return;
      file.write({items: [...items]});
      if (copy) db.notify(printable(`The damaged settings are kept as ${basename(copy)}.`));
    },
  };
}

/** A store whose writes never stop the thread. While one waits for another process, this process sees it already. */
export class TextStore {
  readonly #db: Database;
  readonly #backend: Backend;
  readonly #pending = new Map<string, {readonly text: string | undefined}>();

  constructor(db: Database, backend: Backend) {
    this.#db = db;
    this.#backend = backend;
  }

  get(key: string): string | undefined {
    return (this.#pending.get(key) ?? {text: this.#backend.get(key)}).text;
  }

  entries(): [key: string, text: string][] {
    const texts = new Map<string, string | undefined>(this.#backend.entries());
    for (const [key, {text}] of this.#pending) texts.set(key, text);
    return [...texts].filter((entry): entry is [string, string] => entry[1] !== undefined);
  }

  /** Throws if it fails at once. If it has to wait, `textNow` is asked again, and a failure becomes a notice. */
  set(key: string, textNow: () => string | undefined): void {
    const written = this.#db.writeSoon(() => this.#backend.set(key, textNow()));
    if (!written) return void this.#pending.delete(key);
    const pending = {text: textNow()};
    this.#pending.set(key, pending);
    // After a failure it stays, so that a game does not go back to an earlier move.
    void written.then(({ok}) => ok && this.#pending.get(key) === pending && this.#pending.delete(key));
  }

  /** `check` turns what was stored into an item. One that it rejects reads as missing. */
  of<Item>(check: (stored: unknown) => Item | undefined): KeyValueStore<Item> {
    const read = (text: string | undefined): Item | undefined =>
      text === undefined ? undefined : check(parseJson(text));
    return {
      get: (key) => read(this.get(key)),
      all: () =>
        this.entries()
          .map(([, text]) => read(text))
          .filter((item) => item !== undefined),
      put: (key, item) => this.set(key, () => JSON.stringify(item)),
      remove: (key) => {
        if (this.get(key) !== undefined) this.set(key, () => undefined);
      },
    };
  }
}
