import {createHash, randomBytes} from 'node:crypto';
import {accept, type Result, refuse} from '../../core/result.ts';
import type {ManagedLeague} from '../../league/management.ts';
import type {Connection} from '../client/connection.ts';
import {SIGN_IN_LIFE_MS} from '../limits/limits.ts';
import type {Admission} from './admission.ts';
import type {Caller} from './caller.ts';
import type {Attempt, PasscodeChecker} from './passcode-checker.ts';

const GUEST = 'guest.';
const SIGNED_OUT = refuse('You have been signed out. Sign in again.');

const newToken = (): string => randomBytes(32).toString('base64url');

/** Only this is stored, so a copy of the data folder signs nobody in. */
const idOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

/** Browsers' sign-ins. Each is a random token in a cookie, and a member's outlasts a restart. */
export class SignIns {
  readonly #league: ManagedLeague;
  readonly #admission: Admission;
  readonly #checker: PasscodeChecker;
  readonly #connections: ReadonlySet<Connection>;

  constructor(
    league: ManagedLeague,
    admission: Admission,
    checker: PasscodeChecker,
    connections: ReadonlySet<Connection>,
  ) {
    this.#league = league;
    this.#admission = admission;
    this.#checker = checker;
    this.#connections = connections;
  }

  /** Gives the token. */
  async begin(attempt: Attempt): Promise<Result<string>> {
    if (!this.#admission.admitsPasscodes) return refuse('This server admits only SSH keys.');
    const checked = await this.#checker.check(attempt);
    if (!checked.ok) return checked;
    const passcode = checked.value;
    const expulsion = this.#admission.expulsionOf({passcode});
    if (expulsion) return refuse(expulsion.reason);
    const token = newToken();
    const stored = await this.#league.passcodes.addSignIn(idOf(token), {
      passcode,
      expiresAt: Date.now() + SIGN_IN_LIFE_MS,
    });
    return stored.ok ? accept(token) : refuse('The server could not store your sign-in. Tell its host.');
  }

  /** A guest's token grants nothing, so it is not stored. It only tells one guest from another. */
  beginAsGuest(): string {
    return GUEST + newToken();
  }

  callerWith(token: string, address: string): Result<Caller> {
    const caller = {address, login: '', signIn: idOf(token)};
    if (token.startsWith(GUEST)) return this.#admission.admitsGuests ? accept(caller) : SIGNED_OUT;
    const stored = this.#league.passcodes.signIn(caller.signIn);
    if (!stored || !this.#admission.admitsPasscodes) return SIGNED_OUT;
    const expulsion = this.#admission.expulsionOf(stored);
    if (expulsion) return refuse(expulsion.reason);
    return stored.expiresAt > Date.now() ? accept({...caller, passcode: stored.passcode}) : SIGNED_OUT;
  }

  /** Every tab that shares the sign-in is disconnected. */
  async end(token: string): Promise<void> {
    const {passcodes, write} = this.#league;
    const signIn = idOf(token);
    if (passcodes.signIn(signIn)) await write(() => passcodes.removeSignIn(signIn));
    for (const each of this.#connections) if (each.caller?.signIn === signIn) each.end('You have signed out.');
  }
}
