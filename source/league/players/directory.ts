import {idOf, nameKey, type Player, playerKey, sameName} from '../../core/players/players.ts';
import type {Pair} from '../../games/rules.ts';
import type {Database} from '../storage/database.ts';
import type {PlayerRow} from './players.ts';

const WATCH_MS = 100;

export type Directory = ReturnType<typeof directoryOf>;

/** Who has which name, as the league was last read. A look-up is cheap enough to make for every frame. */
export function directoryOf(db: Database) {
  let byId = new Map<string, PlayerRow>();
  let byName = new Map<string, PlayerRow>();
  let version = '';
  let checkedAfter = -1;

  /** Checks for a change only if the database has been used since the last check, so drawing a frame reads nothing. */
  function refresh(): string {
    if (checkedAfter === db.statementsRun) return version;
    const latest = db.revision('players_revision');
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

  /** A person or bot with their id and present name. Returns the same object if there is nothing to change. */
  function lookUp(player: Player): Player {
    if (player.kind !== 'person' && player.kind !== 'bot') return player;
    refresh();
    const now = byId.get(player.id ?? '') ?? byName.get(nameKey(player.name));
    const isUpToDate = !now || (now.id === player.id && now.name === player.name);
    return isUpToDate ? player : {kind: player.kind, name: now.name, id: now.id};
  }

  return {
    /** Changes whenever any name, key or ban does. */
    get version(): string {
      return refresh();
    },
    lookUp,
    /** Looks up two opponents. If they have been merged into one player, they keep their old names. */
    lookUpPair(pair: Pair<Player>): Pair<Player> {
      const [one, other] = [lookUp(pair[0]), lookUp(pair[1])];
      return (one === pair[0] && other === pair[1]) || sameName(one.name, other.name) ? pair : [one, other];
    },
    /** Whether two opponents have been merged, which makes their game practice. */
    areMerged: ([one, other]: Pair<Player>): boolean =>
      playerKey(lookUp(one)) === playerKey(lookUp(other)) && idOf(lookUp(one)) !== undefined,
    /** Calls the listener soon after any process has changed a name. Returns the function that stops watching. */
    watch: (listener: () => void) => db.watch('players_revision', WATCH_MS, listener),
  };
}
