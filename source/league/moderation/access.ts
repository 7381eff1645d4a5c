import {createHash} from 'node:crypto';
import {accept, type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text.ts';
import {findPerson} from '../players/membership.ts';
import type {Roster} from '../players/roster.ts';
import type {Store} from '../storage/store.ts';
import type {StoredPlayer} from '../storage/summary.ts';

/** Enough to know a key when it comes back, without keeping its fingerprint. */
export const digestOf = (fingerprint: string): string =>
  createHash('sha256').update(`ban ${fingerprint}`).digest('hex').slice(0, 32);

export function banOn({summary}: Roster, fingerprint: string): StoredPlayer['ban'] {
  const banned = summary.players.filter(({ban}) => ban);
  if (banned.length === 0) return undefined;
  const digest = digestOf(fingerprint);
  return banned.find(({keys, ban}) => keys.includes(fingerprint) || ban?.digests.includes(digest))?.ban;
}

/** Looks before it takes the lock too, so that a mistyped name does not even create the folder. */
function changePlayer<Value>(
  store: Store,
  name: string,
  change: (player: StoredPlayer, at: string) => Result<Value>,
): Result<Value> {
  const known = findPerson(store.roster(), name, {evenErased: true});
  if (!known.ok) return known;
  return store.change((ledger) => {
    const found = findPerson(ledger, name, {evenErased: true});
    return found.ok ? change(found.value, new Date().toISOString()) : found;
  });
}

export const ban = (store: Store, typed: string, reason?: string): Result<string> =>
  changePlayer(store, typed, ({id, name, keys, ban, isErased}, at) => {
    if (isErased) return refuse(`${name} has been erased, so their keys are no longer known.`);
    const digests = keys.map(digestOf).filter((digest) => !ban?.digests.includes(digest));
    if (!ban || digests.length > 0 || reason !== undefined) {
      store.append({type: 'ban', player: id, digests, reason: reason ?? ban?.reason, at});
    }
    return accept(name);
  });

export const unban = (store: Store, typed: string): Result<string> =>
  changePlayer(store, typed, ({id, name, ban}, at) => {
    if (!ban) return refuse(`${name} is not banned.`);
    store.append({type: 'unban', player: id, at});
    return accept(name);
  });

export const unlink = (store: Store, typed: string, wanted?: string): Result<string[]> =>
  changePlayer(store, typed, ({id, name, keys}, at) => {
    const taken = keys.filter(
      (key) => wanted === undefined || [wanted.trim(), `SHA256:${wanted.trim()}`].includes(key),
    );
    if (keys.length === 0) return refuse(`${name} has no keys.`);
    if (taken.length === 0) return refuse(`${name} has no key ${quote(wanted ?? '')}. Theirs:\n${keys.join('\n')}`);
    store.append(...taken.map((fingerprint) => ({type: 'unlink' as const, player: id, fingerprint, at})));
    return accept(taken);
  });
