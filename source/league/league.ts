import type {Player} from '../core/players.ts';
import type {Result} from '../core/result.ts';
import type {Move, Pair, Seat} from '../games/rules.ts';

export type Ending = 'played' | 'resigned' | 'forfeited';

/** A game as the log holds it, and as `history --json` prints it. */
export interface FinishedGame {
  readonly id: string;
  readonly game: string;
  readonly options: unknown;
  readonly players: Pair<string>;
  readonly moves: readonly Move[];
  /** Null for a draw. */
  readonly winner: string | null;
  readonly ending: Ending;
  /** False for practice, which is kept but does not count. */
  readonly rated: boolean;
  readonly endedAt: string;
}

/** A game that is not over. It keeps its id when it ends, which is how it can only count once. */
export interface WaitingGame {
  readonly id: string;
  readonly game: string;
  readonly options: unknown;
  readonly players: Pair<Player>;
  /** Every move in the order that it was made, a secret one included. */
  readonly turns: readonly (readonly [Seat, Move])[];
  readonly seed: number;
  /** A hint or an undo has been used. */
  readonly assisted: boolean;
  /** At this keyboard, by one SSH player against the computer, or between two SSH players. */
  readonly venue: 'local' | 'remote' | 'online';
  /** The private room or the tournament that it belongs to. */
  readonly room?: string;
  readonly tournament?: string;
  /** Present when the game has ended but the log would not take the result. */
  readonly conceded?: {readonly seat: Seat; readonly ending: Exclude<Ending, 'played'>};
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
  /** What the log now holds under this id: an earlier ending, if another window got there first. */
  readonly game: FinishedGame;
  readonly alreadyHeld: boolean;
  /** Absent for practice, and for a game that was already held. */
  readonly ratings?: Pair<RatingChange>;
}

export interface Standing {
  readonly rank: number;
  readonly name: string;
  readonly played: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly points: number;
  /** Absent in the overall table. */
  readonly rating?: Rating;
  /** The last five results as W, D and L, oldest first. */
  readonly form: string;
}

export interface HistoryFilter {
  readonly game?: string;
  readonly player?: string;
}

export interface Honour {
  /** The tournament's id, so that it can only be awarded once. */
  readonly id: string;
  readonly title: string;
  readonly game: string;
  readonly winner: string;
  readonly entrants: number;
  readonly wonAt: string;
}

/** Small documents that other parts keep with the league: settings, tournaments, puzzle streaks. */
export interface Shelf<Item> {
  get(key: string): Item | undefined;
  all(): Item[];
  put(key: string, item: Item): void;
  remove(key: string): void;
}

/**
 * One data folder. Every call is synchronous and sees what other processes have stored.
 * A call that cannot store something throws a `Failure` and leaves the old data whole.
 */
export interface League {
  readonly folder: string;
  checkWritable(): void;
  /** Repairs that the player should hear about. Each is given once. */
  takeNotices(): string[];

  /** Returns once the game is safely on disk, and takes it off the waiting list. */
  record(game: FinishedGame): Recorded;
  /** Newest first. Reads only as far as it is asked to. */
  history(filter?: HistoryFilter): Iterable<FinishedGame>;
  find(id: string): FinishedGame | undefined;

  /** One game's table, or the overall one. */
  table(game?: string): Standing[];
  ratingOf(name: string, game: string): Rating | undefined;

  /** The name as it was first typed, or undefined for a name that is free. */
  knownName(name: string): string | undefined;
  /** People who have played at this keyboard, the latest first. */
  recentNames(): string[];
  /** Notes that these people are playing at this keyboard, which also keeps their names from SSH newcomers. */
  rememberNames(names: readonly string[]): void;

  /** Whose SSH key this is. */
  nameForKey(fingerprint: string): string | undefined;
  /** Gives a new key a free name. */
  claimName(name: string, fingerprint: string): Result<string>;
  /** Lets a key play as someone who exists already. */
  linkKey(name: string, fingerprint: string): Result<string>;

  /** The latest saved first. A game whose id is in the log is never among them. */
  waitingGames(): WaitingGame[];
  saveWaiting(game: WaitingGame): void;
  removeWaiting(id: string): void;

  honours(): Honour[];
  award(honour: Honour): void;

  /** `check` turns what was stored into an item; one that it rejects reads as missing. */
  shelf<Item>(name: string, check: (stored: unknown) => Item | undefined): Shelf<Item>;
  /** The same, keyed by player: any spelling of the name finds the item, and it follows a rename. */
  playerShelf<Item>(name: string, check: (stored: unknown) => Item | undefined): Shelf<Item>;
}
