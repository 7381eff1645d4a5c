import {randomInt} from 'node:crypto';
import {type Player, playerKey} from '../../core/players/players.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {CODE_LIFE_MS, WRONG_CODE_RATE} from '../limits/limits.ts';
import {TokenBuckets} from '../limits/token-bucket.ts';

const GROUPS = 3;
const LONGEST_CODE = 100;

/** Looser than a real code, so that a mistyped one is never taken for a name. */
export function looksLikeCode(typed: string): boolean {
  if (typed.trim().length > LONGEST_CODE) return false;
  const text = typed.trim().normalize('NFKC');
  return /^\d[\d\s-]*$/.test(text) && (digitsOf(text).length >= 8 || /^\d{3,}-/.test(text));
}

const digitsOf = (code: string): string => code.normalize('NFKC').replace(/\D/g, '');

/** Codes with which a player adds another key. Each works once, and not for long. */
export class KeyCodes {
  readonly #wrongGuesses = new TokenBuckets(WRONG_CODE_RATE);
  /** By player, so that a new code replaces their last. */
  readonly #codes = new Map<string, {readonly player: Player; readonly digits: string; readonly until: number}>();

  issue(player: Player): string {
    const code = Array.from({length: GROUPS}, () => String(randomInt(10_000)).padStart(4, '0')).join('-');
    this.#forgetOld();
    this.#codes.set(playerKey(player), {player, digits: digitsOf(code), until: performance.now() + CODE_LIFE_MS});
    return code;
  }

  /** Gives the player whose code it was. */
  redeem(typed: string, address: string): Result<Player> {
    if (!this.#wrongGuesses.has(address)) return refuse('Too many wrong codes. Try again in ten minutes.');
    this.#forgetOld();
    const digits = digitsOf(typed);
    const [key, code] = [...this.#codes].find(([, code]) => code.digits === digits) ?? [];
    if (key === undefined || !code) {
      this.#wrongGuesses.spend(address);
      return refuse('That code is wrong, used or out of date.');
    }
    this.#codes.delete(key);
    return accept(code.player);
  }

  #forgetOld(): void {
    for (const [key, {until}] of this.#codes) if (until <= performance.now()) this.#codes.delete(key);
  }
}
