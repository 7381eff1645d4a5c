import {type FSWatcher, watch} from 'node:fs';
import {idOf, type Player, playerKey, sameName} from '../../core/players.ts';
import type {Pair} from '../../games/rules.ts';
import type {Directory} from '../league.ts';
import {ifDiskAllows} from '../storage/disk.ts';
import type {Store} from '../storage/store.ts';

export function directoryOf(store: Store): Directory {
  function lookUp(player: Player): Player {
    if (player.kind !== 'person' && player.kind !== 'bot') return player;
    const roster = store.lastRead;
    const known = (player.id === undefined ? undefined : roster.withId(player.id)) ?? roster.holder(player.name);
    return !known || (known.id === player.id && known.name === player.name)
      ? player
      : {kind: player.kind, name: known.name, id: known.id};
  }

  // A merge has the log added up afresh, and the count of changes with it.
  const version = (): string => {
    const {merges, nameChanges, accessChanges, erasures} = store.lastRead.summary;
    return `${merges.length}.${nameChanges}.${accessChanges}.${erasures}`;
  };

  return {
    get version() {
      return version();
    },
    lookUp,
    lookUpPair(pair): Pair<Player> {
      const [one, other] = [lookUp(pair[0]), lookUp(pair[1])];
      return (one === pair[0] && other === pair[1]) || sameName(one.name, other.name) ? pair : [one, other];
    },
    areMerged: ([one, other]) => playerKey(lookUp(one)) === playerKey(lookUp(other)) && idOf(lookUp(one)) !== undefined,
    watch(listener) {
      let told = version();
      let watcher: FSWatcher | undefined;
      const check = (): void => {
        try {
          store.roster();
        } catch {
          // Whoever next needs the league will be told why it cannot be read.
        }
        if (told === version()) return;
        told = version();
        listener();
      };
      // A folder that cannot be watched shows a rename at the next result or connection.
      ifDiskAllows(() => (watcher = watch(store.folder, {persistent: false}, check).on('error', () => {})));
      return () => watcher?.close();
    },
  };
}
