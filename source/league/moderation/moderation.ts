import {accept, type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';
import {newestFirst} from '../history.ts';
import type {Moderation} from '../management.ts';
import {playerNamed} from '../players/players.ts';
import type {StandingsFile} from '../standings/standings.ts';
import {reviseGames} from '../standings/tally.ts';
import type {Database} from '../storage/database.ts';
import {ban, banOn, barringOfPlayer, logAction, unban, unlink, wasErased} from './access.ts';
import {erase, findErasable} from './erase.ts';

function setVoid(db: Database, ids: readonly string[], isVoid: boolean): Result<string[]> {
  const flags = new Map(ids.map((id) => [id, db.value<number>('SELECT is_void FROM games WHERE id = ?', id)]));
  const unknown = ids.find((id) => flags.get(id) === undefined);
  if (unknown !== undefined) return refuse(`There is no game ${quote(unknown)}. The history lists the ids.`);
  const is_void = Number(isVoid);
  const changing = [...flags.keys()].filter((id) => flags.get(id) !== is_void);
  const change = (): void => {
    for (const id of changing) db.run('UPDATE games SET is_void = ? WHERE id = ?', is_void, id);
    logAction(db, isVoid ? 'void' : 'restore', changing.join(' '));
  };
  if (changing.length > 0) reviseGames(db, change, (game) => (flags.has(game.id) ? {...game, is_void} : game));
  return accept(changing);
}

export const moderationOf = (db: Database, standings: StandingsFile): Moderation => ({
  ban: (name, reason) => ban(db, name, reason),
  unban: (name) => unban(db, name),
  unlink: (name, fingerprint) => unlink(db, name, fingerprint),
  banOn: (fingerprint) => banOn(db, fingerprint),
  barringOf: (id) => barringOfPlayer(db, id),
  wasErased: (fingerprint) => wasErased(db, fingerprint),
  setVoid: (ids, isVoid) => setVoid(db, ids, isVoid),
  gamesOf: (player) =>
    playerNamed(db, player)
      ? accept(Array.from(newestFirst(db, {player}, {}), ({id}) => id))
      : refuse(`There is no player called ${quote(player)}.`),
  findErasable(name) {
    const found = findErasable(db, name);
    return found.ok ? accept(found.value.name) : found;
  },
  erase: (name) => erase(db, standings, name),
  excluded: () =>
    db
      .all<{name: string; is_erased: number}>('SELECT name, is_erased FROM players WHERE is_banned OR is_erased')
      .map(({name, is_erased}) => (is_erased ? {name, isErased: true} : {name})),
});
