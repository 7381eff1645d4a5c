import {type Player, person} from '../core/players/players.ts';
import {games, settingsIn} from '../games/catalogue.ts';
import type {Chosen} from '../games/game.ts';
import type {LeagueWithStores, PlayerStore} from '../league/league.ts';
import {readIds, readPuzzleRecord} from '../study/puzzles/record.ts';
import {readSettings} from '../ui/settings.ts';

export interface Stored<Item> {
  get(): Item;
  /** Throws a `Failure` if it cannot be stored. */
  put(item: Item): void;
}

/** What is kept for one person besides their games. */
export type PlayerData = Readonly<ReturnType<typeof playerDataIn>>;

/** Each game's last board and format by its id, and under `latest` the last game. Drops any choice no longer offered. */
function readLastChoices(stored: unknown): Readonly<Record<string, Chosen>> {
  const fieldsOf = (key: string): Record<string, unknown> => Object(Object(stored)[key]);
  const latest = games.find(({id}) => id === fieldsOf('latest').game);
  const kept = Object.fromEntries(games.map((game) => [game.id, settingsIn(game, fieldsOf(game.id))]));
  return latest ? {...kept, latest: {game: latest.id}} : kept;
}

/** Checks a stored value, and gives the default for a missing or damaged value. */
type Read<Item> = (stored: unknown) => Item;

function inStore<Key, Item>(
  store: {get(key: Key): Item | undefined; put(key: Key, item: Item): void},
  key: Key,
  read: Read<Item>,
): Stored<Item> {
  return {get: () => store.get(key) ?? read(undefined), put: (item) => store.put(key, item)};
}

function inMemory<Item>(read: Read<Item>): Stored<Item> {
  let kept = read(undefined);
  return {get: () => kept, put: (item) => (kept = item)};
}

const playerDataIn = (open: <Item>(name: string, read: Read<Item>) => Stored<Item>) => ({
  settings: open('settings', readSettings),
  puzzles: open('puzzles', readPuzzleRecord),
  lessons: open<readonly string[]>('lessons', readIds),
  lastChoices: open('choices', readLastChoices),
});

const PERSONAL = ['puzzles', 'lessons'];

/**
 * Stores a value under the name of the latest player at this keyboard. A value that was stored before anyone gave a
 * name, or by a release that kept one value for everyone, is moved to the first player who has no value of their own.
 */
function ofPresentPlayer<Item>(league: LeagueWithStores, name: string, read: Read<Item>): Stored<Item> {
  const [unclaimed, own] = [league.keyValueStore(name, read), league.playerStore(`player-${name}`, read)];
  const store = (): Stored<Item> => {
    const [present] = league.players.recentNames();
    if (present === undefined) return inStore(unclaimed, 'local', read);
    const inherited = own.get(person(present)) === undefined ? unclaimed.get('local') : undefined;
    if (inherited !== undefined) {
      own.put(person(present), inherited);
      unclaimed.remove('local');
    }
    return inStore(own, person(present), read);
  };
  return {get: () => store().get(), put: (item) => store().put(item)};
}

/** Everyone at this keyboard shares the settings, and has their own puzzles and lessons. */
export const localPlayerData = (league: LeagueWithStores): PlayerData =>
  playerDataIn((name, read) =>
    PERSONAL.includes(name)
      ? ofPresentPlayer(league, name, read)
      : inStore(league.keyValueStore(name, read), 'local', read),
  );

export const remotePlayerData = (league: LeagueWithStores, player: Player): PlayerData =>
  playerDataIn((name, read) =>
    player.kind === 'guest' ? inMemory(read) : inStore(league.playerStore(`player-${name}`, read), player, read),
  );

export const lastSeenIn = (league: LeagueWithStores): PlayerStore<string> =>
  league.playerStore('last-seen', (stored) => (typeof stored === 'string' ? stored : undefined));
