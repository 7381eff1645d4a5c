import {idOf, type Player, playerKey, sameName} from '../../core/players/players.ts';
import type {Directory} from '../league.ts';
import type {Database} from '../storage/database.ts';
import {cachedKey} from './names.ts';
import type {PlayerRow} from './players.ts';

const WATCH_MS = 100;

export function directoryOf(db: Database): Directory {
  let byId = new Map<string, PlayerRow>();
  let byName = new Map<string, PlayerRow>();
  let version: string | undefined;
  let checkedAfter = -1;

  /** Checks for a change only if the database has been used since the last check, so drawing a frame reads nothing. */
  function refresh(): string {
    const latest =
      version !== undefined && checkedAfter === db.statementsRun ? version : db.revision('players_revision');
    if (latest !== version) {
      const rows = db.all<PlayerRow & {asked: string; name_key: string}>(
        `SELECT asked.id asked, now.*
         FROM players asked JOIN players now ON now.id = coalesce(asked.merged_into, asked.id)`,
      );
      byId = new Map(rows.map((row) => [row.asked, row]));
      byName = new Map(rows.filter((row) => row.holds_name).map((row) => [row.name_key, row]));
    }
    [version, checkedAfter] = [latest, db.statementsRun];
    return latest;
  }

  function lookUp(player: Player): Player {
    if (player.kind !== 'person' && player.kind !== 'bot') return player;
    refresh();
    const now = byId.get(player.id ?? '') ?? byName.get(cachedKey(player.name));
    const isUpToDate = !now || (now.id === player.id && now.name === player.name);
    return isUpToDate ? player : {kind: player.kind, name: now.name, id: now.id};
  }

  return {
    get version() {
      return refresh();
    },
    lookUp,
    lookUpPair(pair) {
      const [one, other] = [lookUp(pair[0]), lookUp(pair[1])];
      return (one === pair[0] && other === pair[1]) || sameName(one.name, other.name) ? pair : [one, other];
    },
    areMerged: ([one, other]) => playerKey(lookUp(one)) === playerKey(lookUp(other)) && idOf(lookUp(one)) !== undefined,
    watch: (listener) => db.watch('players_revision', WATCH_MS, listener),
  };
}
