import {printable} from '../../core/text/text.ts';
import type {Barring} from '../../league/moderation/moderation.ts';
import type {ManagedLeague} from '../../league/open.ts';
import type {Passcode} from '../../league/players/passcodes.ts';

/** Who is on the other end of a connection. */
export interface Caller {
  readonly address: string;
  /** The user name in `ssh LOGIN@HOST`, which is suggested as the name of a new key. */
  readonly login: string;
  /** The fingerprint of the key that they proved they hold. */
  readonly key?: string;
  /** The passcode that they gave, now or when their browser signed in. */
  readonly passcode?: Pick<Passcode, 'id' | 'player'>;
  /** The id of a browser's sign-in. */
  readonly signIn?: string;
}

export const isGuest = ({key, passcode}: Caller): boolean => key === undefined && passcode === undefined;

/** The key or passcode with which a caller got in, for the log. */
export const credentialOf = (caller?: Caller): string =>
  caller?.key ?? (caller?.passcode ? `member:${caller.passcode.player}` : 'guest');

/** Tells a caller who is being disconnected what happens to their games. */
export const fateOfGames = (caller?: Caller): string =>
  caller && isGuest(caller) ? "A guest's unfinished games are not kept." : 'Your games are kept.';

/** Why someone may not be here: a `reason` for them, and a `cause` for the log. */
export interface Expulsion {
  readonly reason: string;
  readonly cause: string;
}

export const REMOVED = 'The host has removed you from this league.';

export const withReason = (message: string, reason: string | undefined): string =>
  reason ? `${message}: ${printable(reason)}` : `${message}.`;

function expulsionFor({isBanned, isErased, reason}: Barring): Expulsion {
  if (!isBanned) return {reason: REMOVED, cause: 'erased'};
  const banned = withReason('The host has banned you from this server', reason);
  return {reason: isErased ? `${REMOVED} ${banned}` : banned, cause: 'banned'};
}

/** Who may come in, by `--members`, `--allow` and the host's bans. It is the same for SSH and the browser. */
export class Admission {
  readonly isMembersOnly: boolean;
  readonly admitsGuests: boolean;
  readonly admitsPasscodes: boolean;
  readonly #league: ManagedLeague;

  constructor(league: ManagedLeague, {members = false, allow}: {members?: boolean; allow?: string}) {
    this.#league = league;
    this.isMembersOnly = members;
    this.admitsGuests = !members && allow === undefined;
    this.admitsPasscodes = members || allow === undefined;
  }

  hasPasscode(login: string): boolean {
    return this.admitsPasscodes && this.#league.passcodes.forLogin(login) !== undefined;
  }

  /** A banned key counts as known, so that its holder gets far enough in to be told about the ban. */
  knowsKey(key: string): boolean {
    return this.#league.nameForKey(key) !== undefined || this.#league.moderation.banOn(key) !== undefined;
  }

  wasErased(key: string): boolean {
    return this.#league.moderation.wasErased(key);
  }

  /** Undefined if the caller may stay. `hadName` means that their key had a name earlier on this connection. */
  expulsionOf({key, passcode}: Pick<Caller, 'key' | 'passcode'>, hadName = false): Expulsion | undefined {
    const {moderation, passcodes} = this.#league;
    const barring = key ? moderation.banOn(key) : passcode && moderation.barringOf(passcode.player);
    if (barring) return expulsionFor(barring);
    if (passcode && passcodes.playerWith(passcode.id) === undefined) {
      return {reason: 'The host has given you a new passcode. Sign in with that one.', cause: 'new passcode'};
    }
    if (!key || !(hadName || this.isMembersOnly) || this.#league.nameForKey(key) !== undefined) return undefined;
    return this.wasErased(key)
      ? {reason: REMOVED, cause: 'erased'}
      : {reason: 'The host has taken this key off your name.', cause: 'unlinked'};
  }
}
