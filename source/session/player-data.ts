import type {Player} from '../core/players.ts';
import type {KeyValueStore, League} from '../league/league.ts';
import {type PuzzleRecord, readPuzzleRecord} from '../study/puzzle-record.ts';
import {readSettings, type Settings} from '../ui/settings.ts';

export interface Stored<Item> {
  get(): Item;
  /** Throws a `Failure` if it cannot be stored. */
  put(item: Item): void;
}

/** What is kept for one person besides their games. */
export interface PlayerData {
  readonly settings: Stored<Settings>;
  readonly puzzles: Stored<PuzzleRecord>;
}

type Read<Item> = (stored: unknown) => Item;

const inStore = <Item>(keyValueStore: KeyValueStore<Item>, key: string, read: Read<Item>): Stored<Item> => ({
  get: () => keyValueStore.get(key) ?? read(undefined),
  put: (item) => keyValueStore.put(key, item),
});

function inMemory<Item>(read: Read<Item>): Stored<Item> {
  let kept = read(undefined);
  return {
    get: () => kept,
    put(item) {
      kept = item;
    },
  };
}

/** Shared by everyone at this keyboard. */
export const localPlayerData = (league: League): PlayerData => ({
  settings: inStore(league.keyValueStore('settings', readSettings), 'local', readSettings),
  puzzles: inStore(league.keyValueStore('puzzles', readPuzzleRecord), 'local', readPuzzleRecord),
});

export function remotePlayerData(league: League, {name, kind}: Player): PlayerData {
  if (kind === 'guest') return {settings: inMemory(readSettings), puzzles: inMemory(readPuzzleRecord)};
  return {
    settings: inStore(league.playerStore('player-settings', readSettings), name, readSettings),
    puzzles: inStore(league.playerStore('player-puzzles', readPuzzleRecord), name, readPuzzleRecord),
  };
}
