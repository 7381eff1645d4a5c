import type {Player} from '../core/players.ts';
import type {League, Shelf} from '../league/league.ts';
import {type PuzzleRecord, readPuzzleRecord} from '../study/puzzle-record.ts';
import {readSettings, type Settings} from '../ui/settings.ts';

export interface Kept<Item> {
  get(): Item;
  /** Throws a `Failure` if it cannot be stored. */
  put(item: Item): void;
}

/** What is kept for one person besides their games. */
export interface Belongings {
  readonly settings: Kept<Settings>;
  readonly puzzles: Kept<PuzzleRecord>;
}

type Read<Item> = (stored: unknown) => Item;

const onShelf = <Item>(shelf: Shelf<Item>, key: string, read: Read<Item>): Kept<Item> => ({
  get: () => shelf.get(key) ?? read(undefined),
  put: (item) => shelf.put(key, item),
});

function inMemory<Item>(read: Read<Item>): Kept<Item> {
  let kept = read(undefined);
  return {
    get: () => kept,
    put(item) {
      kept = item;
    },
  };
}

/** Shared by everyone at this keyboard. */
export const localBelongings = (league: League): Belongings => ({
  settings: onShelf(league.shelf('settings', readSettings), 'local', readSettings),
  puzzles: onShelf(league.shelf('puzzles', readPuzzleRecord), 'local', readPuzzleRecord),
});

export function remoteBelongings(league: League, {name, guest}: Player): Belongings {
  if (guest) return {settings: inMemory(readSettings), puzzles: inMemory(readPuzzleRecord)};
  return {
    settings: onShelf(league.playerShelf('player-settings', readSettings), name, readSettings),
    puzzles: onShelf(league.playerShelf('player-puzzles', readPuzzleRecord), name, readPuzzleRecord),
  };
}
