import {createHash, randomBytes} from 'node:crypto';
import {type Result, refuse} from '../../core/result.ts';
import type {Connection} from '../client/connection.ts';
import type {Admission} from './admission.ts';
import type {Caller} from './caller.ts';

const GUEST = 'guest.';

const newToken = (): string => randomBytes(32).toString('base64url');

/** Only this is kept, so a copy of the data folder signs nobody in. */
const idOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

/** Browsers' sign-ins. Each is a random token in a cookie. */
export class SignIns {
  readonly #admission: Admission;
  readonly #connections: ReadonlySet<Connection>;

  constructor(admission: Admission, connections: ReadonlySet<Connection>) {
    this.#admission = admission;
    this.#connections = connections;
  }

  async begin(_attempt: {
    login: string;
    passcode: string;
    address: string;
    gone: AbortSignal;
  }): Promise<Result<string>> {
    return refuse('Nobody has a passcode on this server.');
  }

  /** A guest's token grants nothing, so it is not stored. It only tells one guest from another. */
  beginAsGuest(): string {
    return GUEST + newToken();
  }

  callerWith(token: string, address: string): Caller | undefined {
    const signIn = idOf(token);
    return token.startsWith(GUEST) && this.#admission.admitsGuests ? {address, login: '', signIn} : undefined;
  }

  /** Every tab that shares the sign-in is disconnected. */
  async end(token: string): Promise<void> {
    const signIn = idOf(token);
    for (const each of this.#connections) if (each.caller?.signIn === signIn) each.end('You have signed out.');
  }
}
