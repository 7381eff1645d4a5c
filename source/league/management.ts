import type {Result} from '../core/result.ts';
import type {League, Season} from './league.ts';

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
  /** The name that a host means: the holder's if this is a login and nobody's name, or else what was typed. */
  nameMeant(typed: string): string;
  /** The player whom a passcode signs in now, or undefined if it has been replaced. */
  playerWith(id: string): string | undefined;
  /** Each login, by its player's name. */
  logins(): Map<string, string>;

  signIn(id: string): StoredSignIn | undefined;
  addSignIn(id: string, signIn: StoredSignIn): Promise<Result<void>>;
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

/** The same league, as the commands and the server have it. No session or screen can reach these calls. */
export interface ManagedLeague extends League {
  readonly moderation: Moderation;
  readonly passcodes: Passcodes;

  /** `thoroughly` also reads the whole database for damage, however large it is. */
  checkWritable(how?: {thoroughly: boolean}): void;
  /** For a server: from now on, this gets each notice, and the reason for each write that fails. */
  logTroubleTo(log: (trouble: string) => void): void;
  /** Finishes every write that is waiting. The league opens again if it is used afterwards. */
  close(): Promise<void>;

  /** Whose SSH key this is. */
  nameForKey(fingerprint: string): string | undefined;
  /** Gives a new key a free name. */
  claimName(name: string, fingerprint: string): Result<string>;
  /** Lets a key play as someone who exists already, and no longer as anyone else. */
  linkKey(name: string, fingerprint: string): Result<string>;
  /** Moves all that a player has to a new name, merging the two if it is in use. Gives the name as now shown. */
  rename(oldName: string, newName: string): Result<string>;

  /** Checks every game against the rules, then adds all of those not yet held, or none. */
  importGames(batches: AsyncIterable<readonly unknown[]>): Promise<ImportReport>;
  /** Writes a complete data folder as of one instant, and gives how many games it has. */
  backUp(folder: string): number;
  startSeason(name: string): Result<Season>;
  renameSeason(oldName: string, newName: string): Result<readonly [from: string, to: string]>;
}
