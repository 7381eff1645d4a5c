import {accept, type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';
import {newestFirst} from '../finished-games.ts';
import {changePlayer, findHolder} from '../players/membership.ts';
import {addBan, digestOf, keysOf, liftBan, type PlayerRow, playerNamed, playerWithId} from '../players/players.ts';
import type {StandingsFile} from '../standings/standings.ts';
import {reviseGames} from '../standings/tally.ts';
import type {Database} from '../storage/database.ts';
import {erase, findErasable} from './erase.ts';

export interface Barring {
  readonly isBanned: boolean;
  readonly isErased: boolean;
  readonly reason?: string;
}

const BANNED_WITH_KEY = `
  SELECT * FROM players WHERE is_banned AND id IN
    (SELECT player FROM keys WHERE fingerprint = ? UNION SELECT player FROM banned_keys WHERE digest = ?)`;

const barringOf = (player: PlayerRow | undefined): Barring | undefined =>
  player?.is_banned || player?.is_erased
    ? {isBanned: player.is_banned === 1, isErased: player.is_erased === 1, reason: player.ban_reason ?? undefined}
    : undefined;

/** What only the host may do. A name is returned as the league spells it. A call that is refused has changed nothing. */
export const moderationOf = (db: Database, standings: StandingsFile) => ({
  ban: (typed: string, reason?: string): Result<string> =>
    changePlayer(db, findHolder, typed, ({id, name, is_erased}) => {
      if (is_erased) return refuse(`${name} has been erased, so their keys are no longer known.`);
      addBan(db, id, reason);
      return accept(name);
    }),

  unban: (typed: string): Result<string> =>
    changePlayer(db, findHolder, typed, ({id, name, is_banned}) => {
      if (!is_banned) return refuse(`${name} is not banned.`);
      liftBan(db, id);
      return accept(name);
    }),

  /** Takes away one of a player's keys, or all of them, and returns the fingerprints. */
  unlink: (typed: string, wanted?: string): Result<string[]> =>
    changePlayer(db, findHolder, typed, ({id, name}) => {
      const keys = keysOf(db, id);
      const spellings = wanted === undefined ? keys : [wanted.trim(), `SHA256:${wanted.trim()}`];
      const taken = keys.filter((key) => spellings.includes(key));
      if (keys.length === 0) return refuse(`${name} has no keys.`);
      if (taken.length === 0) return refuse(`${name} has no key ${quote(wanted ?? '')}. Theirs:\n${keys.join('\n')}`);
      for (const key of taken) db.run('DELETE FROM keys WHERE fingerprint = ?', key);
      return accept(taken);
    }),

  /** Undefined for a key that is not banned. */
  banOn: (key: string): Barring | undefined => barringOf(db.get(BANNED_WITH_KEY, key, digestOf(key))),

  /** Takes a player's id. Undefined for someone who is neither banned nor erased. */
  barringOf: (id: string): Barring | undefined => barringOf(playerWithId(db, id)),

  /** Whether this key was an erased player's, and has had no name since. */
  wasErased: (key: string): boolean => db.value('SELECT 1 FROM erased_keys WHERE digest = ?', digestOf(key)) === 1,

  /** The players who are banned or erased, under their present names. */
  excluded: (): {readonly name: string; readonly isErased?: true}[] =>
    db
      .all<PlayerRow>('SELECT * FROM players WHERE is_banned OR is_erased')
      .map(({name, is_erased}) => (is_erased ? {name, isErased: true} : {name})),

  /** Voids these games, or restores them. Returns the ids of the games that changed. */
  setVoid(ids: readonly string[], isVoid: boolean): Result<string[]> {
    const flags = new Map(ids.map((id) => [id, db.value<number>('SELECT is_void FROM games WHERE id = ?', id)]));
    const unknown = ids.find((id) => flags.get(id) === undefined);
    if (unknown !== undefined) return refuse(`There is no game ${quote(unknown)}. The history lists the ids.`);
    const is_void = Number(isVoid);
    const changing = [...flags.keys()].filter((id) => flags.get(id) !== is_void);
    const change = (): void => {
      for (const id of changing) db.run('UPDATE games SET is_void = ? WHERE id = ?', is_void, id);
    };
    if (changing.length > 0) reviseGames(db, change, (game) => (flags.has(game.id) ? {...game, is_void} : game));
    return accept(changing);
  },

  gamesOf: (player: string): Result<string[]> =>
    playerNamed(db, player)
      ? accept(Array.from(newestFirst(db, {player}, {}), ({id}) => id))
      : refuse(`There is no player called ${quote(player)}.`),

  findErasable: (name: string): Result<{readonly name: string}> => findErasable(db, name),

  erase: (name: string) => erase(db, standings, name),
});
