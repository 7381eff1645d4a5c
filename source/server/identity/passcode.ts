import {randomBytes, randomInt, scrypt, timingSafeEqual} from 'node:crypto';
import {setTimeout as delay} from 'node:timers/promises';
import {accept, type Result, refuse} from '../../core/result.ts';
import type {ManagedLeague} from '../../league/open.ts';
import {loginFrom} from '../../league/players/names.ts';
import {MOST_TRIES_WAITING, WRONG_PASSCODES} from '../limits/limits.ts';
import {RateLimit} from '../limits/rates.ts';
import type {Caller} from './admission.ts';

/** Every word has four letters, so a passcode is unambiguous without its spaces. */
export const WORDS = `
arch army atom aunt baby back band bank barn bath beak bell belt bike bird boat bolt book boot bowl bulb bush cake calf
camp cape card cart cave chef chin chip city clap clay clip club coal coat coin cold cook cord corn crab crow cube dark
dart dawn desk dice dish dive dock door dove drum duck dust east echo exit face farm fast fern film fire fish flag flat
foam fold food foot fork fort frog game gate gift glad glow glue goal goat gold golf good grin gull half hand harp hawk
heat help hero hike hill hive home hood hook hoop hope horn huge idea inch iron jazz jeep joke jump kind king kite kiwi
lake lamp land lark lava leaf left lift lily lime line lion list loaf lock long loud luck mask melt menu mild milk mint
moon moss moth neck nest nice noon note oval oven page palm park path pine pink plan plum poem pond pony pool puma quiz
race raft ramp rice ring rock roof room rope ruby safe salt sand seal shed ship shoe shop silk sing skip snow soap sock
sofa soft song soup spin star step swan swim taco talk tall tent tidy tile time town tray tree trip tuba tuna twig vest
walk wall wand warm wasp west wind wing wish wolf wool yard yoga zone zoom`
  .trim()
  .split(/\s+/);

const pickWord = (): string | undefined => WORDS[randomInt(WORDS.length)];

/** Four words and three digits make 40 bits. The digits leave out 0 and 1, which look like letters. */
export const newPasscode = (): string =>
  [...Array.from({length: 4}, pickWord), Array.from({length: 3}, () => randomInt(2, 10)).join('')].join(' ');

/** A hash takes about 50 ms and 16 MB. A random passcode needs a cheaper hash than a password that a person chose. */
const COST = {N: 2 ** 14, r: 8, p: 1};
const BYTES = 32;

/** Hashes a passcode on one of Node's background threads, ignoring letter case, spaces and punctuation. */
function derive(typed: string, salt: string): Promise<Buffer> {
  const text = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{P}]/gu, '');
  return new Promise((resolve, reject) =>
    scrypt(text, salt, BYTES, COST, (error, key) => (error ? reject(error) : resolve(key))),
  );
}

export async function hashPasscode(passcode: string): Promise<string> {
  const salt = randomBytes(16).toString('base64');
  return `scrypt:${salt}:${(await derive(passcode, salt)).toString('base64')}`;
}

async function matchesHash(typed: string, hash: string): Promise<boolean> {
  const [, salt = '', key = ''] = hash.split(':');
  const [given, stored] = [await derive(typed, salt), Buffer.from(key, 'base64')];
  return stored.length === BYTES && timingSafeEqual(given, stored);
}

export interface PasscodeTry {
  readonly login: string;
  readonly passcode: string;
  readonly address: string;
  /** A try is not hashed once its socket has closed. */
  readonly socket: {readonly destroyed: boolean};
}

const WRONG = refuse('That login or passcode is wrong. Check your card, or ask the host for a new one.');
/** An unknown login is refused after about the time of a hash, so that timing does not reveal which logins exist. */
const HASH_MS = 50;

const waitFor = (debt: number, kind: keyof typeof WRONG_PASSCODES): number =>
  Math.min(debt * WRONG_PASSCODES[kind].stepMs, WRONG_PASSCODES[kind].longestMs);

export type CheckPasscode = (attempt: PasscodeTry) => Promise<Result<NonNullable<Caller['passcode']>>>;

/**
 * Checks passcodes for SSH and the browser. Wrong tries delay later tries. Nobody is locked out, since a class shares
 * one address and any pupil can type another's login.
 */
export function passcodeChecker(league: ManagedLeague, log: (address: string, reason: string) => void): CheckPasscode {
  const byLogin = new RateLimit(WRONG_PASSCODES.login);
  const byAddress = new RateLimit(WRONG_PASSCODES.address);
  /** The login of each try that is being checked. */
  const underWay: string[] = [];
  const queue: {readonly debt: number; start(): void}[] = [];
  let isHashing = false;

  /** One hash runs at a time, which leaves a core for the players. Logins with the fewest wrong tries go first. */
  async function matches({passcode, socket}: PasscodeTry, hash: string, debt: number): Promise<boolean> {
    if (isHashing) await new Promise<void>((start) => queue.push({debt, start}));
    isHashing = true;
    try {
      return !socket.destroyed && (await matchesHash(passcode, hash));
    } finally {
      const next = queue.sort((one, other) => one.debt - other.debt).shift();
      isHashing = next !== undefined;
      next?.start();
    }
  }

  return async (attempt) => {
    const {address} = attempt;
    const login = loginFrom(attempt.login);
    if (underWay.filter((other) => other === login).length >= MOST_TRIES_WAITING) {
      return refuse('That login is being tried too often. Wait a few seconds.');
    }
    underWay.push(login);
    try {
      // A try counts as wrong until it proves right, so that sending many at once gains nothing.
      byLogin.spend(1, login);
      const debt = byLogin.debt(login);
      await delay(Math.max(waitFor(debt, 'login'), waitFor(byAddress.debt(address), 'address')));
      const stored = league.passcodes.forLogin(login);
      const isRight = stored ? await matches(attempt, stored.hash, debt) : await delay(HASH_MS, false);
      if (stored && isRight) {
        byLogin.refill(login);
        return accept({id: stored.id, player: stored.player});
      }
      byAddress.spend(1, address);
      // An unknown login is not logged, since it may be a passcode that was typed in the wrong box.
      log(address, stored ? `wrong passcode for ${stored.login}` : 'unknown login');
      return WRONG;
    } finally {
      underWay.splice(underWay.indexOf(login), 1);
    }
  };
}
