import {randomBytes} from 'node:crypto';
import {levelNamed} from '../../core/players/players.ts';
import type {Database} from '../storage/database.ts';
import {cachedKey} from './names.ts';
import {digestOf} from './public-key.ts';

export interface PlayerRow {
  readonly id: string;
  readonly name: string;
  readonly holds_name: 0 | 1;
  readonly merged_into: string | null;
  readonly is_banned: 0 | 1;
  readonly ban_reason: string | null;
  readonly is_erased: 0 | 1;
}

/** Whoever is shown under this name, even if they do not hold it. */
export const playerNamed = (db: Database, name: string): PlayerRow | undefined =>
  db.get('SELECT * FROM players WHERE name_key = ? AND merged_into IS NULL ORDER BY holds_name DESC', cachedKey(name));

export function holderOf(db: Database, name: string): PlayerRow | undefined {
  const player = playerNamed(db, name);
  return player?.holds_name ? player : undefined;
}

/** Follows a merge, so the player that it gives may have another id. */
export const playerWithId = (db: Database, id: string): PlayerRow | undefined =>
  db.get('SELECT * FROM players WHERE id = (SELECT coalesce(merged_into, id) FROM players WHERE id = ?)', id);

/** This id first, and then those merged into it. */
export const idsOf = (db: Database, id: string): string[] => [
  id,
  ...db.column<string>('SELECT id FROM players WHERE merged_into = ? ORDER BY rowid', id),
];

export const keysOf = (db: Database, id: string): string[] =>
  db.column('SELECT fingerprint FROM keys WHERE player = ? ORDER BY rowid', id);

export function addPlayer(db: Database, name: string, id = levelNamed(name) ? name : newId()): string {
  db.run('INSERT INTO players (id, name, name_key) VALUES (?, ?, ?)', id, name, cachedKey(name));
  return id;
}

const newId = (): string => randomBytes(6).toString('hex');

export function setName(db: Database, id: string, name: string): void {
  db.run('INSERT INTO former_names SELECT id, name FROM players WHERE id = ? AND name_key != ?', id, cachedKey(name));
  db.run('UPDATE players SET name = ?1, name_key = ?2 WHERE id = ?3 AND name != ?1', name, cachedKey(name), id);
}

export const holdName = (db: Database, id: string): void =>
  void db.run('UPDATE players SET holds_name = 1 WHERE id = ? AND NOT holds_name', id);

/** The id for a name, which is new if the name is. It leaves the name free, as a guest's must be. */
export const mention = (db: Database, name: string): string => playerNamed(db, name)?.id ?? addPlayer(db, name);

/** The same, and nobody else can then take the name. */
export function enrol(db: Database, name: string): string {
  const known = playerNamed(db, name);
  if (known?.holds_name) return known.id;
  const id = known?.id ?? addPlayer(db, name);
  setName(db, id, name);
  holdName(db, id);
  return id;
}

export function addKey(db: Database, id: string, fingerprint: string): void {
  db.run('INSERT OR REPLACE INTO keys VALUES (?, ?)', fingerprint, id);
  db.run('DELETE FROM erased_keys WHERE digest = ?', digestOf(fingerprint));
}

/** The first of them becomes the latest to have played at this keyboard. */
export function notePlayedHere(db: Database, ids: readonly string[]): void {
  for (const id of ids.toReversed()) {
    db.run('UPDATE players SET played_here = (SELECT ifnull(max(played_here), 0) + 1 FROM players) WHERE id = ?', id);
  }
}

/** Gives one player all that another has. The caller rates the games again. */
export function mergePlayers(db: Database, from: string, into: string): void {
  for (const sql of [
    // Nobody plays against themselves, so a game between the two stays theirs, as practice.
    'UPDATE games SET rated = 0 WHERE (first = ?1 AND second = ?2) OR (first = ?2 AND second = ?1)',
    'UPDATE games SET first = ?2 WHERE first = ?1 AND second != ?2',
    'UPDATE games SET second = ?2 WHERE second = ?1 AND first != ?2',
    'UPDATE keys SET player = ?2 WHERE player = ?1',
    // If both have a passcode, the one whose name stays keeps theirs.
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
