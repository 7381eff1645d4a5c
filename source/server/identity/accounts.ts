import {randomInt} from 'node:crypto';
import {checkNewName} from '../../core/players/new-name.ts';
import {checkBotName, type Player, person, playerKey, sameName} from '../../core/players/players.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';
import type {ManagedLeague} from '../../league/open.ts';
import {CODE_LIFE_MS, perHour, WRONG_CODE_RATE} from '../limits/limits.ts';
import {RateLimit} from '../limits/rates.ts';
import {type Caller, REMOVED} from './admission.ts';

const LONGEST_CODE = 100;

const digitsOf = (code: string): string => code.normalize('NFKC').replace(/\D/g, '');

/** Accepts more than real codes, so that a mistyped code is never taken for a name. */
export function looksLikeCode(typed: string): boolean {
  if (typed.trim().length > LONGEST_CODE) return false;
  const text = typed.trim().normalize('NFKC');
  return /^\d[\d\s-]*$/.test(text) && (digitsOf(text).length >= 8 || /^\d{3,}-/.test(text));
}

/** Codes with which a player adds another SSH key. Each works once, within `CODE_LIFE_MS`. */
export class KeyCodes {
  readonly #wrongGuesses = new RateLimit(WRONG_CODE_RATE);
  /** By player, so that a new code replaces their last. */
  readonly #codes = new Map<string, {readonly player: Player; readonly digits: string; readonly until: number}>();

  issue(player: Player): string {
    const code = Array.from({length: 3}, () => String(randomInt(10_000)).padStart(4, '0')).join('-');
    this.#codes.set(playerKey(player), {player, digits: digitsOf(code), until: performance.now() + CODE_LIFE_MS});
    return code;
  }

  /** Returns the player to whom the code was issued. */
  redeem(typed: string, address: string): Result<Player> {
    if (!this.#wrongGuesses.has(address)) return refuse('Too many wrong codes. Try again in ten minutes.');
    const digits = digitsOf(typed);
    const code = [...this.#codes.values()].find((each) => each.digits === digits && each.until > performance.now());
    if (code) this.#codes.delete(playerKey(code.player));
    else this.#wrongGuesses.spend(1, address);
    return code ? accept(code.player) : refuse('That code is wrong, used or out of date.');
  }
}

export type Accounts = ReturnType<typeof accountsIn>;

/** Decides which player each caller is, and gives new keys their names. */
export function accountsIn(league: ManagedLeague, maxNewNames: number, log: (line: string) => void) {
  const {lookUp} = league.directory;
  const newNames = new RateLimit(perHour(maxNewNames));
  const codes = new KeyCodes();

  /** Undefined for a guest, and for a key that has no name yet. */
  function playerOf({key, passcode}: Caller): Player | undefined {
    if (passcode) return lookUp({kind: 'person', id: passcode.player, name: ''});
    const name = key === undefined ? undefined : league.nameForKey(key);
    return name === undefined ? undefined : lookUp(person(name));
  }

  function checkFree(typed: string): Result<string> {
    const inUse = league.players.members().map(({name}) => name);
    const name = checkNewName(typed, inUse);
    if (!name.ok) return name;
    const holder = league.players.knownName(name.value);
    if (holder !== undefined) return refuse(`The name ${holder} is taken.`);
    if (sameName(name.value, 'guest')) return refuse(`${quote(name.value)} is kept for guests.`);
    return looksLikeCode(name.value) ? refuse('A name cannot be a long number.') : name;
  }

  /** The caller's login, or why a new key cannot have it as its name. */
  const suggestionFor = ({key = '', login}: Caller): Result<string> =>
    league.moderation.wasErased(key) ? refuse(REMOVED) : checkFree(login);

  function changeKey({key, address}: Caller, event: string, change: (key: string) => Result<string>): Result<string> {
    if (key === undefined) return refuse('A guest has no key to keep a name with.');
    const name = change(key);
    if (name.ok) log(`${event} ${address} ${key} ${quote(name.value)}`);
    return name;
  }

  function claim(caller: Caller, name: Result<string>): Result<string> {
    if (!name.ok) return name;
    if (!newNames.has(caller.address)) return refuse('Too many new names from your address. Try again later.');
    const claimed = changeKey(caller, 'named', (key) => league.claimName(name.value, key));
    if (claimed.ok) newNames.spend(1, caller.address);
    return claimed;
  }

  /** Queues the change, so that the server does not stall while another process is writing to the league. */
  const write = (change: () => Result<string>, done?: (name: Result<string>) => void): Promise<Result<string>> =>
    new Promise((resolve) =>
      league.write(change, (written) => {
        if (!written.ok) log(`warning ${written.reason}`);
        const name = written.ok ? written.value : refuse('The server could not store your name. Tell its host.');
        done?.(name);
        resolve(name);
      }),
    );

  return {
    playerOf,
    suggestionFor,
    /** Names a new key after its login. */
    claimLogin: (caller: Caller): Promise<Result<string>> => write(() => claim(caller, suggestionFor(caller))),
    /** Makes a new key a bot's, named after its login. */
    claimForBot: (caller: Caller): Promise<Result<string>> => write(() => claim(caller, checkBotName(caller.login))),
    /** Takes a newcomer's answer, which is a name or a code for adding a key. `done` is as for `League.write`. */
    signIn: (caller: Caller, typed: string, done?: (name: Result<string>) => void): Promise<Result<string>> =>
      write(() => {
        // The key may have been given a name in another window meanwhile.
        const known = playerOf(caller);
        if (known) return accept(known.name);
        if (!looksLikeCode(typed)) return claim(caller, checkFree(typed));
        const owner = codes.redeem(typed, caller.address);
        return owner.ok ? changeKey(caller, 'linked', (key) => league.linkKey(lookUp(owner.value).name, key)) : owner;
      }, done),
    inviteKey(player: Player): string[] {
      // A login that has a passcode would ask for the passcode, and never for a name.
      const hasPasscode = league.players.members().some(({name, login}) => login && name === player.name);
      return [
        `Your code is ${codes.issue(player)}`,
        `Connect from your other machine${hasPasscode ? ' as new@HOST' : ''}, and type the code where it asks for a name.`,
        `It works once, within ${CODE_LIFE_MS / 60_000} minutes. Keep it to yourself: whoever uses it plays as ${player.name}.`,
      ];
    },
  };
}
