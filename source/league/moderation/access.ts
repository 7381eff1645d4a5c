import {createHash} from 'node:crypto';
import {accept, type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text.ts';
import {changePerson} from '../players/membership.ts';
import {keysOf} from '../players/players.ts';
import type {Database} from '../storage/database.ts';

const EVEN_ERASED = {evenErased: true};

/** Enough to know a key when it comes back, without keeping its fingerprint. */
const digestOf = (fingerprint: string): string =>
  createHash('sha256').update(`ban ${fingerprint}`).digest('hex').slice(0, 32);

export const logAction = (db: Database, action: string, subject: string, at = new Date().toISOString()): void =>
  void db.run('INSERT INTO host_actions VALUES (?, ?, ?)', at, action, subject);

export function banOn(db: Database, fingerprint: string): {readonly reason?: string} | undefined {
  const banned = db.get<{ban_reason: string | null}>(
    `SELECT ban_reason FROM players WHERE is_banned AND id IN
       (SELECT player FROM keys WHERE fingerprint = ? UNION SELECT player FROM banned_keys WHERE digest = ?)`,
    ...[fingerprint, digestOf(fingerprint)],
  );
  return banned && {reason: banned.ban_reason ?? undefined};
}

/** Bans a player with the keys that they have now, or else with these digests. With no reason, an earlier one stays. */
export function addBan(db: Database, id: string, reason?: string, digests = keysOf(db, id).map(digestOf)): void {
  db.run('UPDATE players SET is_banned = 1, ban_reason = coalesce(?, ban_reason) WHERE id = ?', reason, id);
  for (const digest of digests) db.run('INSERT OR IGNORE INTO banned_keys VALUES (?, ?)', digest, id);
}

export function liftBan(db: Database, id: string): void {
  db.run('UPDATE players SET is_banned = 0, ban_reason = NULL WHERE id = ?', id);
  db.run('DELETE FROM banned_keys WHERE player = ?', id);
}

export const ban = (db: Database, typed: string, reason?: string): Result<string> =>
  changePerson(db, typed, EVEN_ERASED, ({id, name, is_erased}) => {
    if (is_erased) return refuse(`${name} has been erased, so their keys are no longer known.`);
    addBan(db, id, reason);
    logAction(db, 'ban', id);
    return accept(name);
  });

export const unban = (db: Database, typed: string): Result<string> =>
  changePerson(db, typed, EVEN_ERASED, ({id, name, is_banned}) => {
    if (!is_banned) return refuse(`${name} is not banned.`);
    liftBan(db, id);
    logAction(db, 'unban', id);
    return accept(name);
  });

export const unlink = (db: Database, typed: string, wanted?: string): Result<string[]> =>
  changePerson(db, typed, EVEN_ERASED, ({id, name}) => {
    const keys = keysOf(db, id);
    const taken = keys.filter(
      (key) => wanted === undefined || [wanted.trim(), `SHA256:${wanted.trim()}`].includes(key),
    );
    if (keys.length === 0) return refuse(`${name} has no keys.`);
    if (taken.length === 0) return refuse(`${name} has no key ${quote(wanted ?? '')}. Theirs:\n${keys.join('\n')}`);
    for (const key of taken) db.run('DELETE FROM keys WHERE fingerprint = ?', key);
    logAction(db, 'unlink', id);
    return accept(taken);
  });
