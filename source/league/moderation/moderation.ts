import type {Result} from '../../core/result.ts';
import type {Store} from '../storage/store.ts';
import {ban, banOn, unban, unlink} from './access.ts';
import {type Erased, erase, findErasable} from './erase.ts';
import {gamesOf, setVoid} from './voids.ts';

/** What only the host may do. Names are given back as the league spells them. A refusal has changed nothing. */
export interface Moderation {
  ban(name: string, reason?: string): Result<string>;
  unban(name: string): Result<string>;
  /** Takes away one key, or all, and gives their fingerprints. */
  unlink(name: string, fingerprint?: string): Result<string[]>;
  /** Undefined for a key that is not banned. */
  banOn(fingerprint: string): {readonly reason?: string} | undefined;
  /** The fingerprint of every key that has a name. */
  linkedKeys(): Set<string>;

  /** Voids these games, or restores them. Gives the ids of those that were not so already. */
  setVoid(ids: readonly string[], isVoid: boolean): Result<string[]>;
  /** The ids of all of a player's games. */
  gamesOf(name: string): Result<string[]>;

  /** Anyone in the history can be erased, even if they only ever played for practice. */
  findErasable(name: string): Result<string>;
  erase(name: string): Result<Erased>;
  /** Those who are banned or erased, under their present names. */
  excluded(): {readonly name: string; readonly isErased?: true}[];
}

export const moderationOf = (store: Store): Moderation => ({
  ban: (name, reason) => ban(store, name, reason),
  unban: (name) => unban(store, name),
  unlink: (name, fingerprint) => unlink(store, name, fingerprint),
  banOn: (fingerprint) => banOn(store.roster(), fingerprint),
  linkedKeys: () => new Set(store.roster().summary.players.flatMap(({keys}) => keys)),
  setVoid: (ids, isVoid) => setVoid(store, ids, isVoid),
  gamesOf: (name) => gamesOf(store, name),
  findErasable(name) {
    const found = findErasable(store.roster(), name);
    return found.ok ? {ok: true, value: found.value.name} : found;
  },
  erase: (name) => erase(store, name),
  excluded: () => store.roster().summary.players.filter(({ban, isErased}) => ban ?? isErased),
});
