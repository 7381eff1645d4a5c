// Browsers' sign-ins. Each is a random token in a cookie. A member's is stored, and so outlasts a restart.

import {createHash, randomBytes} from 'node:crypto';
import {accept, type Result, refuse} from '../../core/result.ts';
import type {ServerContext} from '../client/session.ts';
import type {Caller} from '../identity/admission.ts';
import type {PasscodeTry} from '../identity/passcode.ts';
import {SIGN_IN_LIFE_MS} from '../limits/limits.ts';

const GUEST = 'guest.';
const SIGNED_OUT = refuse('You have been signed out. Sign in again.');

const newToken = (): string => randomBytes(32).toString('base64url');

/** Only this digest of a token is stored, so a copy of the data folder signs nobody in. */
const idOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

/** A guest's token grants nothing, so it is not stored. It only tells one guest from another. */
export const newGuestToken = (): string => GUEST + newToken();

/** Checks a passcode, and returns a new token. */
export async function beginSignIn(
  {league, admission, checker}: ServerContext,
  attempt: PasscodeTry,
): Promise<Result<string>> {
  if (!admission.admitsPasscodes) return refuse('This server admits only SSH keys.');
  const checked = await checker.check(attempt);
  if (!checked.ok) return checked;
  const signIn = {passcode: checked.value, expiresAt: Date.now() + SIGN_IN_LIFE_MS};
  const expulsion = admission.expulsionOf(signIn);
  if (expulsion) return refuse(expulsion.reason);
  const token = newToken();
  const stored = await league.passcodes.addSignIn(idOf(token), signIn);
  return stored.ok ? accept(token) : refuse('The server could not store your sign-in. Tell its host.');
}

export function callerWith({league, admission}: ServerContext, token: string, address: string): Result<Caller> {
  const caller = {address, login: '', signIn: idOf(token)};
  if (token.startsWith(GUEST)) return admission.admitsGuests ? accept(caller) : SIGNED_OUT;
  const stored = league.passcodes.signIn(caller.signIn);
  if (!stored || !admission.admitsPasscodes) return SIGNED_OUT;
  const expulsion = admission.expulsionOf(stored);
  if (expulsion) return refuse(expulsion.reason);
  return stored.expiresAt > Date.now() ? accept({...caller, passcode: stored.passcode}) : SIGNED_OUT;
}

/** Also disconnects every tab that shares the sign-in. */
export async function endSignIn({league, connections}: ServerContext, token: string): Promise<void> {
  const signIn = idOf(token);
  if (league.passcodes.signIn(signIn)) await league.write(() => league.passcodes.removeSignIn(signIn));
  for (const each of connections) if (each.caller?.signIn === signIn) each.end('You have signed out.');
}
