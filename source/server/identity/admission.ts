import {printable} from '../../core/text/text.ts';
import type {Barring} from '../../league/moderation/moderation.ts';
import type {ManagedLeague} from '../../league/open.ts';
import type {Passcode} from '../../league/players/passcodes.ts';
import type {ServerOptions} from '../options.ts';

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
interface Expulsion {
  readonly reason: string;
  readonly cause: string;
}

export const REMOVED = 'The host has removed you from this league.';
const ERASED: Expulsion = {reason: REMOVED, cause: 'erased'};

export const withReason = (message: string, reason: string | undefined): string =>
  reason ? `${message}: ${printable(reason)}` : `${message}.`;

function expulsionFor({isBanned, isErased, reason}: Barring): Expulsion {
  if (!isBanned) return ERASED;
  const banned = withReason('The host has banned you from this server', reason);
  return {reason: isErased ? `${REMOVED} ${banned}` : banned, cause: 'banned'};
}

export const admitsGuests = ({members, allow}: ServerOptions): boolean => !members && allow === undefined;

export const admitsPasscodes = ({members, allow}: ServerOptions): boolean => members || allow === undefined;

/** Undefined if the caller may stay. With `needsName`, a key may stay only while it is linked to a player. */
export function expulsionOf(league: ManagedLeague, caller: Partial<Caller>, needsName = false): Expulsion | undefined {
  const {moderation, passcodes} = league;
  const {key, passcode} = caller;
  const barring = key ? moderation.banOn(key) : passcode && moderation.barringOf(passcode.player);
  if (barring) return expulsionFor(barring);
  if (passcode && passcodes.playerWith(passcode.id) === undefined) {
    return {reason: 'The host has given you a new passcode. Sign in with that one.', cause: 'new passcode'};
  }
  if (!key || !needsName || league.nameForKey(key) !== undefined) return undefined;
  return moderation.wasErased(key) ? ERASED : {reason: 'The host has taken this key off your name.', cause: 'unlinked'};
}
