import {createHash, randomBytes} from 'node:crypto';
import {levelNamed, nameKey} from '../../core/players/players.ts';
import type {Database} from '../storage/database.ts';

export interface PlayerRow {
  readonly id: string;
  readonly name: string;
  readonly holds_name: 0 | 1;
  readonly merged_into: string | null;
  readonly is_banned: 0 | 1;
  readonly ban_reason: string | null;
  readonly is_erased: 0 | 1;
}

/** The player who is shown under this name, even a guest, for whom the name is not reserved. */
export const playerNamed = (db: Database, name: string): PlayerRow | undefined =>
  db.get('SELECT * FROM players WHERE name_key = ? AND merged_into IS NULL ORDER BY holds_name DESC', nameKey(name));

export function holderOf(db: Database, name: string): PlayerRow | undefined {
  const player = playerNamed(db, name);
  return player?.holds_name ? player : undefined;
}

/** Follows a merge, so the player that is returned may have another id. */
export const playerWithId = (db: Database, id: string): PlayerRow | undefined =>
  db.get('SELECT * FROM players WHERE id = (SELECT coalesce(merged_into, id) FROM players WHERE id = ?)', id);

/** This id first, and then the ids of the players who were merged into this player. */
export const idsOf = (db: Database, id: string): string[] => [
  id,
  ...db.column<string>('SELECT id FROM players WHERE merged_into = ? ORDER BY rowid', id),
];

export const keysOf = (db: Database, id: string): string[] =>
  db.column('SELECT fingerprint FROM keys WHERE player = ? ORDER BY rowid', id);

export function addPlayer(db: Database, name: string, id = levelNamed(name) ? name : newId()): string {
  db.run('INSERT INTO players (id, name, name_key) VALUES (?, ?, ?)', id, name, nameKey(name));
  return id;
}

const newId = (): string => randomBytes(6).toString('hex');

export function setName(db: Database, id: string, name: string): void {
  db.run('INSERT INTO former_names SELECT id, name FROM players WHERE id = ? AND name_key != ?', id, nameKey(name));
  db.run('UPDATE players SET name = ?1, name_key = ?2 WHERE id = ?3 AND name != ?1', name, nameKey(name), id);
}

/** Stops anybody else from taking this player's name. Returns the id. */
export function holdName(db: Database, id: string): string {
  db.run('UPDATE players SET holds_name = 1 WHERE id = ? AND NOT holds_name', id);
  return id;
}

/** Finds or adds the player with this name, and returns their id. The name stays free for others, as a guest's must. */
export const mention = (db: Database, name: string): string => playerNamed(db, name)?.id ?? addPlayer(db, name);

/** Finds or adds the player with this name, and reserves the name for them. Returns their id. */
export function enrol(db: Database, name: string): string {
  const id = mention(db, name);
  if (!holderOf(db, name)) setName(db, id, name);
  return holdName(db, id);
}

/** A one-way hash, by which a banned or erased player's key is recognised after its fingerprint is deleted. */
export const digestOf = (fingerprint: string): string =>
  createHash('sha256').update(`ban ${fingerprint}`).digest('hex').slice(0, 32);

/** Bans a player's present keys, or else the keys with these digests. Without a new reason, an earlier reason stays. */
export function addBan(db: Database, id: string, reason?: string, digests = keysOf(db, id).map(digestOf)): void {
  db.run('UPDATE players SET is_banned = 1, ban_reason = coalesce(?, ban_reason) WHERE id = ?', reason, id);
  db.run('UPDATE sign_ins SET expires_at = 0 WHERE passcode IN (SELECT id FROM passcodes WHERE player = ?)', id);
  for (const digest of digests) db.run('INSERT OR IGNORE INTO banned_keys VALUES (?, ?)', digest, id);
}

export function liftBan(db: Database, id: string): void {
  db.run('UPDATE players SET is_banned = 0, ban_reason = NULL WHERE id = ?', id);
  db.run('DELETE FROM banned_keys WHERE player = ?', id);
}

export function addKey(db: Database, id: string, fingerprint: string): void {
  db.run('INSERT OR REPLACE INTO keys VALUES (?, ?)', fingerprint, id);
  db.run('DELETE FROM erased_keys WHERE digest = ?', digestOf(fingerprint));
}

/** Moves these players to the top of the list of people who have played at this keyboard, in this order. */
export function notePlayedHere(db: Database, ids: readonly string[]): void {
  for (const id of ids.toReversed()) {
    db.run('UPDATE players SET played_here = (SELECT ifnull(max(played_here), 0) + 1 FROM players) WHERE id = ?', id);
  }
}

/** Moves one player's games, keys, bans and honours to another player. The caller rates the games again. */
export function mergePlayers(db: Database, from: string, into: string): void {
  for (const sql of [
    // Nobody can play themselves, so a game between the two keeps both ids and becomes practice.
    'UPDATE games SET rated = 0 WHERE (first = ?1 AND second = ?2) OR (first = ?2 AND second = ?1)',
    'UPDATE games SET first = ?2 WHERE first = ?1 AND second != ?2',
    'UPDATE games SET second = ?2 WHERE second = ?1 AND first != ?2',
    'UPDATE keys SET player = ?2 WHERE player = ?1',
    // If both have a passcode, the player whose name stays keeps their passcode.
    'UPDATE OR IGNORE passcodes SET player = ?2 WHERE player = ?1',
    'DELETE FROM passcodes WHERE player = ?1 AND player != ?2',
    'UPDATE OR REPLACE banned_keys SET player = ?2 WHERE player = ?1',
    'UPDATE honours SET winner = ?2 WHERE winner = ?1',
    `UPDATE players SET (holds_name, played_here, is_banned, ban_reason) =
       (SELECT 1, max(played_here), max(is_banned), max(ban_reason) FROM players WHERE id IN (?1, ?2)) WHERE id = ?2`,
    `UPDATE players SET merged_into = ?2, holds_name = 0, played_here = NULL, is_banned = 0, ban_reason = NULL
     WHERE ?1 IN (id, merged_into)`,
  ]) {
    db.run(sql, from, into);
  }
}

/** Gives a player this name, or merges them into the player who has it. */
export function renameOrMerge(db: Database, id: string, name: string): void {
  if ((playerNamed(db, name)?.id ?? id) === id) setName(db, id, name);
  else mergePlayers(db, id, enrol(db, name));
}
