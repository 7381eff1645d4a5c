import {setTimeout as delay} from 'node:timers/promises';
import {accept, type Result, refuse} from '../../core/result.ts';
import type {ManagedLeague} from '../../league/management.ts';
import {loginFrom} from '../../league/players/passcodes.ts';
import {MOST_TRIES_WAITING, WRONG_PASSCODES} from '../limits/limits.ts';
import {TokenBuckets} from '../limits/token-bucket.ts';
import type {Caller} from './caller.ts';
import {matchesHash} from './passcode.ts';

export interface Attempt {
  readonly login: string;
  readonly passcode: string;
  readonly address: string;
  /** A try whose client has gone is not checked. */
  readonly gone: AbortSignal;
}

const WRONG = refuse('That login or passcode is wrong. Check your card, or ask the host for a new one.');
/** A login that nobody has is not worth hashing for, but takes about as long to refuse. */
const HASH_MS = 50;

/**
 * Checks passcodes for both transports. Wrong tries make later ones wait. There is no lock-out that outlasts the
 * guessing, since a class shares one address and any pupil can type another's login.
 */
export class PasscodeChecker {
  readonly #league: ManagedLeague;
  readonly #logRefusal: (address: string, reason: string) => void;
  readonly #byLogin = new TokenBuckets(WRONG_PASSCODES.login);
  readonly #byAddress = new TokenBuckets(WRONG_PASSCODES.address);
  readonly #underWay = new Set<{readonly login: string}>();
  readonly #queue: {readonly debt: number; start(): void}[] = [];
  #isHashing = false;

  constructor(league: ManagedLeague, logRefusal: (address: string, reason: string) => void) {
    this.#league = league;
    this.#logRefusal = logRefusal;
  }

  async check(attempt: Attempt): Promise<Result<NonNullable<Caller['passcode']>>> {
    const {address} = attempt;
    const entry = {login: loginFrom(attempt.login)};
    if ([...this.#underWay].filter(({login}) => login === entry.login).length >= MOST_TRIES_WAITING) {
      return refuse('That login is being tried too often. Wait a few seconds.');
    }
    this.#underWay.add(entry);
    try {
      // It counts as wrong until it proves right, so that sending many at once gains nothing.
      this.#byLogin.spend(entry.login);
      const debt = this.#byLogin.debt(entry.login);
      const waitFor = (tries: number, {stepMs, longestMs}: {stepMs: number; longestMs: number}): number =>
        Math.min(tries * stepMs, longestMs);
      await delay(
        Math.max(waitFor(debt, WRONG_PASSCODES.login), waitFor(this.#byAddress.debt(address), WRONG_PASSCODES.address)),
      );

      const stored = this.#league.passcodes.forLogin(entry.login);
      const isRight = stored ? await this.#matches(attempt, stored.hash, debt) : await delay(HASH_MS, false);
      if (stored && isRight) {
        this.#byLogin.refill(entry.login);
        return accept({id: stored.id, player: stored.player});
      }
      this.#byAddress.spend(address);
      // What was typed as an unknown login may be a passcode in the wrong box.
      this.#logRefusal(address, stored ? `wrong passcode for ${stored.login}` : 'unknown login');
      return WRONG;
    } finally {
      this.#underWay.delete(entry);
    }
  }

  /** One hash runs at a time, so the players' keys keep a core. Logins with the fewest wrong tries go first. */
  async #matches({passcode, gone}: Attempt, hash: string, debt: number): Promise<boolean> {
    if (this.#isHashing) await new Promise<void>((start) => this.#queue.push({debt, start}));
    this.#isHashing = true;
    try {
      return !gone.aborted && (await matchesHash(passcode, hash));
    } finally {
      const next = this.#queue.sort((one, other) => one.debt - other.debt).shift();
      this.#isHashing = next !== undefined;
      next?.start();
    }
  }
}
