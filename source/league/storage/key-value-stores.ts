import {basename, join} from 'node:path';
import {printable} from '../../core/text.ts';
import type {KeyValueStore} from '../league.ts';
import {ConfFile} from './conf-file.ts';
import {explained, keepCopy, stampOf} from './disk.ts';
import type {Notify} from './store.ts';
import type {WriteQueue} from './write-queue.ts';

type Items = Map<string, unknown>;

const isItemList = (stored: unknown): stored is [string, unknown][] =>
  Array.isArray(stored) && stored.every((item) => Array.isArray(item) && typeof item[0] === 'string');

/** One store's conf file. Items are listed as pairs, because a name must never become a key of an object. */
class StoreFile {
  readonly #conf: ConfFile;
  readonly #queue: WriteQueue;
  readonly #notify: Notify;
  /** Edits that are waiting to be written. Readers in this process see them already. */
  readonly #pending = new Set<(items: Items) => void>();
  #known: {stamp: string; items: Items} | undefined;

  constructor(path: string, queue: WriteQueue, notify: Notify) {
    this.#conf = new ConfFile(path);
    this.#queue = queue;
    this.#notify = notify;
  }

  items(): Items {
    const stored = explained('read', this.#conf.path, () => this.#stored());
    if (this.#pending.size === 0) return stored;
    const items = new Map(stored);
    for (const edit of this.#pending) edit(items);
    return items;
  }

  change(edit: (items: Items) => void): void {
    const write = (): void => {
      this.#known = undefined;
      const items = this.#readOrReset();
      edit(items);
      this.#conf.write({items: [...items]});
    };
    const waits = this.#queue.writeSoon(() => explained('write to', this.#conf.path, write));
    if (!waits) return;
    this.#pending.add(edit);
    void waits.then(() => this.#pending.delete(edit));
  }

  #stored(): Items {
    const stamp = stampOf(this.#conf.path);
    if (this.#known?.stamp === stamp) return this.#known.items;
    const items = this.#read();
    this.#known = {stamp, items: items ?? new Map()};
    if (items) return items;
    void this.#queue.write(
      () => this.#readOrReset(),
      ({ok}) => ok || this.#notify(`${printable(this.#conf.path)} is damaged, and is being ignored.`),
    );
    return new Map();
  }

  /** Undefined if it is damaged. */
  #read(): Items | undefined {
    const stored = this.#conf.read();
    if (stored === 'missing') return new Map();
    return stored !== 'damaged' && isItemList(stored.items) ? new Map(stored.items) : undefined;
  }

  #readOrReset(): Items {
    const items = this.#read();
    if (items) return items;
    const copy = keepCopy(this.#conf.path);
    this.#conf.write({items: []});
    this.#notify(printable(`${this.#conf.path} was damaged, and has been reset. It is kept as ${basename(copy)}.`));
    return new Map();
  }
}

/** Each has a conf file of its own, so that damage elsewhere leaves it alone. */
export class KeyValueStores {
  readonly #folder: string;
  readonly #queue: WriteQueue;
  readonly #notify: Notify;
  readonly #files = new Map<string, StoreFile>();

  constructor(home: string, queue: WriteQueue, notify: Notify) {
    this.#queue = queue;
    this.#folder = join(home, 'stores');
    this.#notify = notify;
  }

  open<Item>(name: string, check: (stored: unknown) => Item | undefined): KeyValueStore<Item> {
    const file = this.#file(join(this.#folder, `${name}.json`));
    // Copied, so that no caller can change what the next one reads.
    const checked = (stored: unknown): Item | undefined =>
      stored === undefined ? undefined : check(structuredClone(stored));
    return {
      get: (key) => checked(file.items().get(key)),
      all: () => [...file.items().values()].map(checked).filter((item) => item !== undefined),
      put: (key, item) => file.change((items) => items.set(key, item)),
      remove(key) {
        if (file.items().has(key)) file.change((items) => items.delete(key));
      },
    };
  }

  #file(path: string): StoreFile {
    const file = this.#files.get(path) ?? new StoreFile(path, this.#queue, this.#notify);
    this.#files.set(path, file);
    return file;
  }
}
