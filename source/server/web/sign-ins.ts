import {createHash, randomBytes} from 'node:crypto';
import {accept, type Result, refuse} from '../../core/result.ts';
import type {ServerContext} from '../client/connection.ts';
import {admitsGuests, admitsPasscodes, type Caller, expulsionOf} from '../identity/admission.ts';
import type {PasscodeTry} from '../identity/passcode.ts';
import {SIGN_IN_LIFE_MS} from '../limits/limits.ts';

/** A guest's token grants nothing, so it is not stored. It only tells one guest from another. */
export const GUEST = 'guest.';
const SIGNED_OUT = refuse('You have been signed out. Sign in again.');

/** A browser's sign-in is a random token in a cookie. A member's is stored, and so outlasts a restart. */
export const newToken = (): string => randomBytes(32).toString('base64url');

/** Only this digest of a token is stored, so a copy of the data folder signs nobody in. */
export const idOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

/** Checks a passcode, and returns a new token. */
export async function beginSignIn(server: ServerContext, attempt: PasscodeTry): Promise<Result<string>> {
  const {league, options, checkPasscode} = server;
  if (!admitsPasscodes(options)) return refuse('This server admits only SSH keys.');
  const checked = await checkPasscode(attempt);
  if (!checked.ok) return checked;
  const signIn = {passcode: checked.value, expiresAt: Date.now() + SIGN_IN_LIFE_MS};
  const expulsion = expulsionOf(league, signIn);
  if (expulsion) return refuse(expulsion.reason);
  const token = newToken();
  const stored = await league.passcodes.addSignIn(idOf(token), signIn);
  return stored.ok ? accept(token) : refuse('The server could not store your sign-in. Tell its host.');
}

export function callerWith({league, options}: ServerContext, token: string, address: string): Result<Caller> {
  const caller = {address, login: '', signIn: idOf(token)};
  if (token.startsWith(GUEST)) return admitsGuests(options) ? accept(caller) : SIGNED_OUT;
  const stored = league.passcodes.signIn(caller.signIn);
  if (!stored || !admitsPasscodes(options)) return SIGNED_OUT;
  const expulsion = expulsionOf(league, stored);
  if (expulsion) return refuse(expulsion.reason);
  return stored.expiresAt > Date.now() ? accept({...caller, passcode: stored.passcode}) : SIGNED_OUT;
}
