import type {Player} from '../core/players.ts';
import type {Result} from '../core/result.ts';
import type {Move, Pair, Seat, Turn} from '../games/rules.ts';

export type Ending = 'played' | 'resigned' | 'forfeited';

/** A game as `history --json` prints it, under its players' present names. */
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
  /** The host has taken it out of the league. */
  readonly void?: true;
}

/** A game that is not over. It keeps its id when it ends, which is how it can only count once. */
export interface SavedGame {
  readonly id: string;
  readonly game: string;
  readonly options: unknown;
  readonly players: Pair<Player>;
  /** Every move in the order that it was made, a secret one included. */
  readonly turns: readonly Turn[];
  readonly seed: number;
  /** A hint or an undo has been used. */
  readonly assisted: boolean;
  /** At this keyboard, by one SSH player against the computer, or between two SSH players. */
  readonly venue: 'local' | 'ssh-solo' | 'ssh-versus';
  /** The private room or the tournament that it belongs to. */
  readonly room?: string;
  readonly tournament?: string;
  /** The time for each move: a live game's own clock, in place of the server's, or a slow game's days. */
  readonly clockMs?: number;
  readonly days?: number;
  /** When a slow game's present move began, by how long servers had run on this folder. */
  readonly moveBegan?: number;
  /** Present when the game has ended but its result could not be stored. */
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
  /** What the league now holds under this id: an earlier ending, if another window got there first. */
  readonly game: FinishedGame;
  readonly alreadyHeld: boolean;
  /** Absent for practice, for a game with a bot, and for a game that was already held. */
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
  /** The current one unless given. */
  readonly season?: Season;
  /** Only a game's table has ratings. */
  readonly order?: 'points' | 'rating';
  /** The bots' table in place of the people's. It is the only one that a game with a bot in it changes. */
  readonly bots?: boolean;
}

/** Part of a long list. */
export interface Stretch {
  readonly skip?: number;
  readonly limit?: number;
}

/** Someone with a name in this league. The computer's levels are not among them. */
export interface Registered {
  readonly name: string;
  /** Games that count. */
  readonly played: number;
  /** The fingerprints of their SSH keys. */
  readonly keys: readonly string[];
  readonly isBanned?: true;
}

export interface Score {
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

export interface Rival extends Score {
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

/** The best that anyone has done at something. Whoever did it first keeps it. */
export interface LeagueRecord {
  readonly game: string;
  readonly title: string;
  readonly figure: string;
  readonly holder: string;
  readonly gameId: string;
  readonly setAt: string;
}

export interface Honour {
  /** The tournament's id, so that it can only be awarded once. */
  readonly id: string;
  readonly title: string;
  /** Absent for the top of a season's overall table. */
  readonly game?: string;
  readonly winner: string;
  readonly entrants: number;
  readonly wonAt: string;
  /** The ids of the games that the winner had to win, and of those that made up a tournament's table. */
  readonly decidedBy?: readonly string[];
  readonly tableGames?: readonly string[];
}

/** Small documents that other parts keep with the league: settings, tournaments, puzzle streaks. */
export interface KeyValueStore<Item> {
  get(key: string): Item | undefined;
  all(): Item[];
  put(key: string, item: Item): void;
  remove(key: string): void;
}

export interface PlayerStore<Item> {
  get(player: Player): Item | undefined;
  put(player: Player, item: Item): void;
}

/** Who has which name, as the league was last read. It is cheap enough to ask for every frame. */
export interface Directory {
  /** Changes whenever an answer might. */
  readonly version: string;
  /** A person with their id and present name. The same object if it has both already, or is anyone else. */
  lookUp(player: Player): Player;
  /** The same for two opponents. Two who have been merged stay as they were. */
  lookUpPair(players: Pair<Player>): Pair<Player>;
  /** Whether two opponents have been merged, which makes their game practice. */
  areMerged(players: Pair<Player>): boolean;
  /** Follows what other processes do to names. Returns the function that stops it. */
  watch(listener: () => void): () => void;
}

export interface ImportReport {
  readonly added: number;
  readonly alreadyHeld: number;
  /** Of those already held, the ids under which this league has a different game. */
  readonly clashes: readonly string[];
  /** The ids under which the file itself has two different games. The first is taken. */
  readonly clashesInFile: readonly string[];
  readonly newPlayers: number;
  /** Of those already held, how many counted here and are void in the file. */
  readonly voided?: number;
}

export interface Erased {
  readonly newName: string;
  /** Files that are not the league's own, and that have the name in them or are archives that might. */
  readonly foreignFiles: readonly string[];
  /** Seasons and honours that are not theirs, but have the same word in their titles. */
  readonly titles: readonly string[];
  /** The folder of files from before an upgrade, which have been removed. */
  readonly oldFiles?: string;
}

export interface Barring {
  readonly isBanned: boolean;
  readonly isErased: boolean;
  /** The ban's. */
  readonly reason?: string;
}

export interface Passcode {
  /** A new passcode has a new id. */
  readonly id: string;
  /** The player's id. */
  readonly player: string;
  readonly login: string;
  readonly hash: string;
}

export interface StoredSignIn {
  readonly passcode: Pick<Passcode, 'id' | 'player'>;
  readonly expiresAt: number;
}

/** Whether passcodes are for people who are new to the league, or for those whom it knows. */
export type Recipients = 'new' | 'known';

/** Members' logins and passcodes, and the browsers that are signed in with them. */
export interface Passcodes {
  /** Gives the names as the league will show them, or every reason why `issue` would refuse. */
  check(names: readonly string[], recipients: Recipients): Result<string[]>;
  /** For everyone or nobody. It replaces any earlier passcode, and gives each person's login. */
  issue(people: readonly {readonly name: string; readonly hash: string}[], recipients: Recipients): Result<string[]>;
  forLogin(typed: string): Passcode | undefined;
  /** The player whom a passcode signs in now, or undefined if it has been replaced. */
  playerWith(id: string): string | undefined;
  /** Each login, by its player's name. */
  logins(): Map<string, string>;

  signIn(id: string): StoredSignIn | undefined;
  addSignIn(id: string, signIn: StoredSignIn): void;
  removeSignIn(id: string): void;
}

/** What only the host may do. Names are given back as the league spells them. A refusal has changed nothing. */
export interface Moderation {
  ban(name: string, reason?: string): Result<string>;
  unban(name: string): Result<string>;
  /** Takes away one key, or all, and gives their fingerprints. */
  unlink(name: string, fingerprint?: string): Result<string[]>;
  /** Undefined for a key that is not banned. */
  banOn(fingerprint: string): Barring | undefined;
  /** By a player's id. Undefined for someone who is neither banned nor erased. */
  barringOf(id: string): Barring | undefined;
  /** Whether this key was an erased player's, and has had no name since. */
  wasErased(fingerprint: string): boolean;

  /** Voids these games, or restores them. Gives the ids of those that were not so already. */
  setVoid(ids: readonly string[], isVoid: boolean): Result<string[]>;
  /** The ids of all of a player's games. */
  gamesOf(name: string): Result<string[]>;

  /** Anyone in the history can be erased, even if they only ever played for practice. */
  findErasable(name: string): Result<string>;
  erase(name: string): Result<Erased>;
  /** Those who are banned or erased, under their present names. */
  excluded(): {readonly name: string; readonly isErased?: true}[];
}

export interface Members {
  /** In order of name. */
  members(): Registered[];
  /** Moves all that a player has to a new name, merging the two if it is in use. Gives the name as now shown. */
  rename(oldName: string, newName: string): Result<string>;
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
  /** Lets a key play as someone who exists already, and no longer as anyone else. */
  linkKey(name: string, fingerprint: string): Result<string>;
}

export interface SavedGames {
  /** The latest saved first. A game that has finished is never among them. */
  savedGames(): SavedGame[];
  /** One game as any process last saved it. It is cheap enough to ask before every move. */
  savedGame(id: string): SavedGame | undefined;
  saveGame(game: SavedGame): void;
  removeSavedGame(id: string): void;
}

/**
 * One data folder. Every call is synchronous and sees what other processes have stored.
 * A call that cannot store something throws a `Failure` and leaves the old data whole.
 *
 * Another process may be writing for seconds. A command can simply wait, but wherever people are playing, a call that
 * stores something goes inside `write`. Saved games, `rememberNames` and the key-value stores do that by themselves.
 */
export interface League extends Members, SavedGames {
  readonly folder: string;
  readonly directory: Directory;
  readonly moderation: Moderation;
  readonly passcodes: Passcodes;
  /** `thoroughly` also reads the whole database for damage, however large it is. */
  checkWritable(how?: {thoroughly: boolean}): void;
  /** Calls back soon after any process has changed the standings. Returns the function that stops it. */
  watch(listener: () => void): () => void;
  /** Repairs that the player should hear about. Each is given once. */
  takeNotices(): string[];
  /** For a server: from now on, this gets each notice, and the reason for each write that fails. */
  logTroubleTo(log: (trouble: string) => void): void;

  /**
   * Stores all of `change` or none, after any earlier ones, and never stops the thread or throws. `done` gets the same
   * result as the promise, but before this returns if there was nothing to wait for.
   */
  write<Value>(change: () => Value, done?: (result: Result<Value>) => void): Promise<Result<Value>>;
  /** Finishes every write that is waiting. The league opens again if it is used afterwards. */
  close(): Promise<void>;

  /** Returns once the game is safely on disk, and is no longer a saved game. It counts for `players`, whatever they are called by then. */
  record(game: FinishedGame, players?: Pair<Player>): Recorded;
  /** Newest first. Reads only as far as it is asked to. */
  history(filter?: HistoryFilter, stretch?: Stretch): Iterable<FinishedGame>;
  find(id: string): FinishedGame | undefined;
  countGames(filter?: HistoryFilter): number;
  /** Checks every game against the rules, then adds all of those not yet held, or none. */
  importGames(batches: AsyncIterable<readonly unknown[]>): Promise<ImportReport>;
  /** Writes a complete data folder as of one instant, and gives how many games it has. */
  backUp(folder: string): number;

  /** One game's table, or the overall one. */
  table(game?: string, view?: TableView): Standing[];
  botsTable(game?: string, view?: TableView): Standing[];
  /** Oldest first, and none until one is started. Games from before the first have a season of their own. */
  seasons(): Season[];
  startSeason(name: string): Result<Season>;
  renameSeason(oldName: string, newName: string): Result<readonly [from: string, to: string]>;
  ratingOf(name: string, game: string): Rating | undefined;
  /** Undefined for someone who is not in that table. */
  profile(name: string, game?: string): Profile | undefined;
  records(): LeagueRecord[];

  /** The latest first, with the leaders of past seasons, and without any that a void game decided. */
  honours(): Honour[];
  award(honour: Honour): void;
  retitleHonour(id: string, title: string): void;
  removeHonour(id: string): void;

  /** `check` turns what was stored into an item; one that it rejects reads as missing. */
  keyValueStore<Item>(name: string, check: (stored: unknown) => Item | undefined): KeyValueStore<Item>;
  /** The same, keyed by the player's id. */
  playerStore<Item>(name: string, check: (stored: unknown) => Item | undefined): PlayerStore<Item>;
}
