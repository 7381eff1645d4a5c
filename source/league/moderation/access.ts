import {accept, type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';
import type {Barring} from '../management.ts';
import {changePerson} from '../players/membership.ts';
import {keysOf, type PlayerRow, playerWithId} from '../players/players.ts';
import {digestOf} from '../players/public-key.ts';
import type {Database} from '../storage/database.ts';

const EVEN_ERASED = {evenErased: true};

export const logAction = (db: Database, action: string, subject: string, at = new Date().toISOString()): void =>
  void db.run('INSERT INTO host_actions VALUES (?, ?, ?)', at, action, subject);

const barringOf = (player: PlayerRow | undefined): Barring | undefined =>
  player?.is_banned || player?.is_erased
    ? {isBanned: player.is_banned === 1, isErased: player.is_erased === 1, reason: player.ban_reason ?? undefined}
    : undefined;

export const barringOfPlayer = (db: Database, id: string): Barring | undefined => barringOf(playerWithId(db, id));

export const banOn = (db: Database, fingerprint: string): Barring | undefined =>
  barringOf(
    db.get(
      `SELECT * FROM players WHERE is_banned AND id IN
         (SELECT player FROM keys WHERE fingerprint = ? UNION SELECT player FROM banned_keys WHERE digest = ?)`,
      ...[fingerprint, digestOf(fingerprint)],
    ),
  );

export const wasErased = (db: Database, fingerprint: string): boolean =>
  db.get('SELECT 1 FROM erased_keys WHERE digest = ?', digestOf(fingerprint)) !== undefined;

/** Bans a player with the keys that they have now, or else with these digests. With no reason, an earlier one stays. */
export function addBan(db: Database, id: string, reason?: string, digests = keysOf(db, id).map(digestOf)): void {
  db.run('UPDATE players SET is_banned = 1, ban_reason = coalesce(?, ban_reason) WHERE id = ?', reason, id);
  db.run('UPDATE sign_ins SET expires_at = 0 WHERE passcode IN (SELECT id FROM passcodes WHERE player = ?)', id);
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
