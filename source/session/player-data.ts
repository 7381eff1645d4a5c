import type {Player} from '../core/players.ts';
import {games} from '../games/catalogue.ts';
import type {Chosen, Game} from '../games/game.ts';
import type {League} from '../league/league.ts';
import {isObject} from '../league/storage/format.ts';
import {type PuzzleRecord, readIds, readPuzzleRecord} from '../study/puzzles/record.ts';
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
  /** The ids of those that are done. */
  readonly lessons: Stored<readonly string[]>;
  /** The board that each game was last set up with, by the game's id. */
  readonly lastChoices: Stored<LastChoices>;
}

type LastChoices = Readonly<Record<string, Chosen>>;

/** Keeps each stored choice that its game still offers. */
function readLastChoices(stored: unknown): LastChoices {
  const chosenAt = ({id: game, choices}: Game): Chosen => {
    const fields = isObject(stored) && isObject(stored[game]) ? stored[game] : {};
    return Object.fromEntries(
      choices.flatMap(({id, values}) => values.filter(({value}) => value === fields[id]).map(({value}) => [id, value])),
    );
  };
  return Object.fromEntries(games.map((game) => [game.id, chosenAt(game)]));
}

type Read<Item> = (stored: unknown) => Item;

const inStore = <Key, Item>(
  keyValueStore: {get(key: Key): Item | undefined; put(key: Key, item: Item): void},
  key: Key,
  read: Read<Item>,
): Stored<Item> => ({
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

const playerDataIn = (open: <Item>(name: string, read: Read<Item>) => Stored<Item>): PlayerData => ({
  settings: open('settings', readSettings),
  puzzles: open('puzzles', readPuzzleRecord),
  lessons: open<readonly string[]>('lessons', readIds),
  lastChoices: open('choices', readLastChoices),
});

/** Shared by everyone at this keyboard. */
export const localPlayerData = (league: League): PlayerData =>
  playerDataIn((name, read) => inStore(league.keyValueStore(name, read), 'local', read));

export const remotePlayerData = (league: League, player: Player): PlayerData =>
  playerDataIn((name, read) =>
    player.kind === 'guest' ? inMemory(read) : inStore(league.playerStore(`player-${name}`, read), player, read),
  );
