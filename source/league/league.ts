import type {Player} from '../core/players/players.ts';
import type {Result} from '../core/result.ts';
import type {Move, Pair, Seat, Turn} from '../games/rules.ts';

export type GameEnding = 'played' | 'resigned' | 'forfeited';

/** A game as `history --json` prints it, under its players' present names. */
export interface FinishedGame {
  readonly id: string;
  readonly game: string;
  readonly options: unknown;
  readonly players: Pair<string>;
  readonly moves: readonly Move[];
  /** Null for a draw. */
  readonly winner: string | null;
  readonly ending: GameEnding;
  /** False for practice, which is kept but does not count. */
  readonly rated: boolean;
  readonly endedAt: string;
  /** The host has taken the game out of the league. */
  readonly void?: true;
}

/** A game that is not over. It keeps its id when it ends, so that it can only count once. */
export interface SavedGame {
  readonly id: string;
  readonly game: string;
  readonly options: unknown;
  readonly players: Pair<Player>;
  /** Every move in the order that it was made, a secret cricket pick included. */
  readonly turns: readonly Turn[];
  readonly seed: number;
  /** A hint or an undo has been used. */
  readonly assisted: boolean;
  /** At this keyboard, by one SSH player against the computer, or between two SSH players. */
  readonly venue: 'local' | 'ssh-solo' | 'ssh-versus';
  /** The private room or the tournament that the game belongs to. */
  readonly room?: string;
  readonly tournament?: string;
  /** The time for each move: a live game's own clock, in place of the server's, or a slow game's days. */
  readonly clockMs?: number;
  readonly days?: number;
  /** When a slow game's present move began, in milliseconds for which servers have run on this folder. */
  readonly moveBegan?: number;
  /** Present when the game has ended but its result could not be stored. */
  readonly conceded?: {readonly seat: Seat; readonly ending: Exclude<GameEnding, 'played'>};
  readonly savedAt: string;
}

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly provisional: boolean;
}

export interface RatingChange {
  readonly before: Rating;
  readonly after: Rating;
}

export interface Recorded {
  /** The game as the league now holds it. If another window finished the game first, this is that window's ending. */
  readonly game: FinishedGame;
  readonly alreadyHeld: boolean;
  /** Absent for practice, for a game with a bot, and for a game that was already stored. */
  readonly ratings?: Pair<RatingChange>;
}

export interface Standing extends WinDrawLoss {
  readonly rank: number;
  readonly name: string;
  readonly played: number;
  readonly points: number;
  /** Absent in the overall table. */
  readonly rating?: Rating;
  /** The last five results as W, D and L, oldest first. */
  readonly form: string;
}

export interface HistoryFilter {
  readonly game?: string;
  readonly player?: string;
  /** Leaves out the games that were forfeited before `player` had moved. */
  readonly tookPart?: boolean;
  /** Part of either player's name, as typed into a search. */
  readonly search?: string;
  readonly season?: Season;
}

/** The games that ended from `from` up to but not at `to`, in milliseconds. Either can be infinite. */
export interface Season {
  readonly name: string;
  readonly from: number;
  readonly to: number;
}

export interface TableView {
  /** The current season by default. */
  readonly season?: Season;
  /** Only a game's table has ratings. */
  readonly order?: 'points' | 'rating';
  /** The bots' table in place of the people's. A game with a bot in it changes only the bots' table. */
  readonly bots?: boolean;
}

/** Part of a long list. */
export interface Paging {
  readonly skip?: number;
  readonly limit?: number;
}

/** Someone with a name in this league. The computer's levels are not among them. */
export interface Registered {
  readonly name: string;
  /** How many of their games count. */
  readonly played: number;
  /** The fingerprints of their SSH keys. */
  readonly keys: readonly string[];
  /** Present if they have a passcode. */
  readonly login?: string;
  readonly isBanned?: true;
}

export interface WinDrawLoss {
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

export interface Rival extends WinDrawLoss {
  readonly name: string;
}

export interface Streak {
  readonly result: 'W' | 'D' | 'L';
  readonly length: number;
}

/** One player's record in one game, or overall. */
export interface Profile {
  readonly standing: Standing;
  /** How many players share the table. */
  readonly outOf: number;
  /** The rating before the first game and after each one. Empty overall. */
  readonly ratings: readonly number[];
  readonly streak: Streak;
  readonly longestWinningStreak: number;
  /** The most played first, each with this player's score against them. */
  readonly rivals: readonly Rival[];
  readonly career: readonly (readonly [label: string, figure: string])[];
  readonly firstPlayedAt: string;
  readonly lastPlayedAt: string;
}

/** The best figure that anyone has reached, such as the fastest win. A tie stays with the earlier game. */
export interface LeagueRecord {
  readonly game: string;
  readonly title: string;
  readonly figure: string;
  readonly holder: string;
  readonly gameId: string;
  readonly setAt: string;
}

export interface Honour {
  /** The tournament's id, so that its honour can only be awarded once. */
  readonly id: string;
  readonly title: string;
  /** Absent for the top of a season's overall table. */
  readonly game?: string;
  readonly winner: string;
  readonly entrants: number;
  readonly wonAt: string;
  /** The ids of the games that the winner had to win, and of the games that made up a tournament's table. */
  readonly decidedBy?: readonly string[];
  readonly tableGames?: readonly string[];
}

/**
 * Stores all that `change` puts in the league, or none of it, after any earlier changes. Never blocks or throws. `done`
 * gets the same result as the promise, but before the call returns if there was nothing to wait for.
 */
export type Batch = <Value>(change: () => Value, done?: (result: Result<Value>) => void) => Promise<Result<Value>>;

/** Turns stored JSON into an item. If this returns undefined, the item reads as missing. */
export type ItemCheck<Item> = (stored: unknown) => Item | undefined;

/** Small documents that other parts keep with the league: settings, tournaments, puzzle streaks. */
export interface KeyValueStore<Item> {
  readonly batch: Batch;
  get(key: string): Item | undefined;
  all(): Item[];
  put(key: string, item: Item): void;
  remove(key: string): void;
}

export interface PlayerStore<Item> {
  readonly batch: Batch;
  get(player: Player): Item | undefined;
  put(player: Player, item: Item): void;
}

/** Who has which name, as the league was last read. A look-up is cheap enough to make for every frame. */
export interface Directory {
  /** Changes whenever any name, key or ban does. */
  readonly version: string;
  /** A person or bot with their id and present name. Returns the same object if there is nothing to change. */
  lookUp(player: Player): Player;
  /** Looks up two opponents. If they have been merged into one player, they keep their old names. */
  lookUpPair(players: Pair<Player>): Pair<Player>;
  /** Whether two opponents have been merged, which makes their game practice. */
  areMerged(players: Pair<Player>): boolean;
  /** Calls the listener soon after any process has changed a name. Returns the function that stops watching. */
  watch(listener: () => void): () => void;
}

export interface FinishedGames {
  /**
   * Stores a result for `players`, whatever they are called by then, and removes the saved game. `done` is called once
   * the result is on the disk: before this returns, unless another process is writing.
   */
  submit(game: FinishedGame, players: Pair<Player>, done: (result: Result<Recorded>) => void): void;
  /** Newest first. Games are read only as the caller iterates. */
  history(filter?: HistoryFilter, paging?: Paging): Iterable<FinishedGame>;
  find(id: string): FinishedGame | undefined;
  count(filter?: HistoryFilter): number;
}

export interface SavedGames {
  /** The latest saved first. A game that has finished is never among them. */
  all(): SavedGame[];
  /** One game as any process last saved it. This is cheap enough to call before every move. */
  find(id: string): SavedGame | undefined;
  save(game: SavedGame): void;
  remove(id: string): void;
}

export interface Roster {
  /** In order of name. */
  members(): Registered[];
  /** Whether this is the name that an erased player's games now go by. */
  isErased(name: string): boolean;
  /** The name as it was first typed, or undefined for a name that is free. */
  knownName(name: string): string | undefined;
  /** People who have played at this keyboard, the latest first. */
  recentNames(): string[];
  /** Notes that these people are playing at this keyboard, which also keeps their names from SSH newcomers. */
  rememberNames(names: readonly string[]): void;
}

export interface Standings {
  /** One game's table, or the overall table. */
  table(game?: string, view?: TableView): Standing[];
  /** Oldest first, and empty until a season is started. Games from before the first have a season of their own. */
  seasons(): Season[];
  ratingOf(name: string, game: string): Rating | undefined;
  /** Undefined for someone who is not in that game's table. */
  profile(name: string, game?: string): Profile | undefined;
  /** The same as a profile's `rivals`, but much quicker to find. */
  rivals(name: string, game?: string): Rival[];
  records(): LeagueRecord[];
  /** Calls the listener soon after any process has changed the standings. Returns the function that stops watching. */
  watch(listener: () => void): () => void;
}

/** Make each change inside the `batch` that stores its tournament. Outside a batch, a change can block. */
export interface Honours {
  /** The latest first. Includes the leaders of past seasons, and leaves out any honour that a void game decided. */
  all(): Honour[];
  award(honour: Honour): void;
  retitle(id: string, title: string): void;
  remove(id: string): void;
}

/** Reviews of finished games. `source` is all that a review was worked out from: if that changes, the review is gone. */
export interface Reviews {
  get(gameId: string, source: string): string | undefined;
  put(gameId: string, source: string, review: string): void;
}

/**
 * A league, as those who play in it use it. Every read is synchronous and sees what other processes have stored.
 * A call that cannot store something throws a `Failure` and leaves the old data whole.
 */
export interface League {
  readonly players: Roster;
  readonly directory: Directory;
  readonly games: FinishedGames;
  readonly savedGames: SavedGames;
  readonly standings: Standings;
  readonly honours: Honours;
  readonly reviews: Reviews;
  tournaments<Item>(check: ItemCheck<Item>): Record<'unfinished' | 'finished', KeyValueStore<Item>>;
  /** The team that each person has named for this game. */
  teams<Item>(game: string, check: ItemCheck<Item>): PlayerStore<Item>;
  /** Repairs that the player should hear about. Each is returned only once. */
  takeNotices(): string[];
}

/** For the commands and the server, which keep documents of their own with the league. No session or screen has this. */
export interface LeagueWithStores extends League {
  keyValueStore<Item>(name: string, check: ItemCheck<Item>): KeyValueStore<Item>;
  /** A key-value store whose keys are players' ids. */
  playerStore<Item>(name: string, check: ItemCheck<Item>): PlayerStore<Item>;
}
