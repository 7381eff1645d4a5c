import {idOf, type Player, playerKey, sameName} from '../../core/players/players.ts';
import type {Pair} from '../../games/rules.ts';
import type {Directory} from '../league.ts';
import type {Database} from '../storage/database.ts';
import {cachedKey} from './names.ts';

const WATCH_MS = 100;

interface Named {
  readonly id: string;
  readonly name: string;
}

interface Snapshot {
  readonly version: string;
  readonly byId: ReadonlyMap<string, Named>;
  readonly byName: ReadonlyMap<string, Named>;
}

function snapshotOf(db: Database, version: string): Snapshot {
  const rows = db.all<Named & {asked: string; name_key: string; holds_name: number}>(
    `SELECT asked.id asked, now.id, now.name, now.name_key, now.holds_name
     FROM players asked JOIN players now ON now.id = coalesce(asked.merged_into, asked.id)`,
  );
  return {
    version,
    byId: new Map(rows.map((row) => [row.asked, row])),
    byName: new Map(rows.filter((row) => row.holds_name).map((row) => [row.name_key, row])),
  };
}

export function directoryOf(db: Database): Directory {
  let known: Snapshot | undefined;
  let checkedAfter = -1;

  /** It looks for a change only if the league has been used since, so drawing a frame reads nothing. */
  function snapshot(): Snapshot {
    if (known && checkedAfter === db.statementsRun) return known;
    const version = db.revision('players_revision');
    if (known?.version !== version) known = snapshotOf(db, version);
    checkedAfter = db.statementsRun;
    return known;
  }

  function lookUp(player: Player): Player {
    if (player.kind !== 'person' && player.kind !== 'bot') return player;
    const {byId, byName} = snapshot();
    const now = byId.get(player.id ?? '') ?? byName.get(cachedKey(player.name));
    return !now || (now.id === player.id && now.name === player.name)
      ? player
      : {kind: player.kind, name: now.name, id: now.id};
  }

  return {
    get version() {
      return snapshot().version;
    },
    lookUp,
    lookUpPair(pair): Pair<Player> {
      const [one, other] = [lookUp(pair[0]), lookUp(pair[1])];
      return (one === pair[0] && other === pair[1]) || sameName(one.name, other.name) ? pair : [one, other];
    },
    areMerged: ([one, other]) => playerKey(lookUp(one)) === playerKey(lookUp(other)) && idOf(lookUp(one)) !== undefined,
    watch: (listener) => db.watch('players_revision', WATCH_MS, listener),
  };
}
