import type {AuthContext, AuthenticationType, KeyboardAuthContext, ParsedKey, PublicKeyAuthContext} from 'ssh2';
import {accept, type Result, refuse} from '../../core/result.ts';
import {checkKey, DAMAGED, fingerprintOfBytes} from '../../league/players/public-key.ts';
import type {Caller} from '../identity/caller.ts';
import {fingerprintOf, isSignedBy, parseKey} from '../identity/keys.ts';

export interface LoginRules {
  /** With a list, only these keys get in, and no guest does. */
  readonly allowed?: ReadonlySet<string>;
  isKnown(key: string): boolean;
}

const MOST_KEYS_LOGGED = 3;
const NOT_UNLOCKED = 'Your SSH key was not unlocked.';
const KEYS_THAT_WORK = 'Ed25519, ECDSA and RSA keys work. To make one: ssh-keygen -t ed25519';
const AS_A_GUEST = 'To play as a guest instead, add: -o PubkeyAuthentication=no';

/** Checked before ssh2 reads it, which would try it as every kind of key file too. */
function keyOffered({key, hashAlgo}: PublicKeyAuthContext): Result<ParsedKey> {
  const checked = checkKey(key.data);
  if (!checked.ok) return checked;
  if (checked.value.type !== key.algo) return DAMAGED;
  if (key.algo === 'ssh-rsa' && !hashAlgo) {
    return refuse('That RSA key signs with SHA-1, which is no longer safe. A newer SSH client uses SHA-2.');
  }
  const parsed = parseKey(key.data);
  return parsed ? accept(parsed) : DAMAGED;
}

/** One connection's attempts to log in. */
export class Login {
  readonly #rules: LoginRules;
  readonly #offersKeysAgain: boolean;
  readonly #onAccept: (proof: Omit<Caller, 'address'>) => void;
  readonly #passedOver = new Set<string>();
  /** Why keys were refused, by fingerprint. */
  readonly #refusals = new Map<string, string>();
  /** What is wrong with the last key that no list could have admitted. */
  #keyFault?: string;
  #hasOfferedKey = false;

  constructor(rules: LoginRules, software: string, onAccept: (proof: Omit<Caller, 'address'>) => void) {
    this.#rules = rules;
    this.#offersKeysAgain = software.startsWith('OpenSSH');
    this.#onAccept = onAccept;
  }

  /** For the log: the first few keys that were refused, and why. */
  get refusals(): string[] {
    return [...this.#refusals].slice(0, MOST_KEYS_LOGGED).map(([key, reason]) => `${key} ${reason}`);
  }

  answer(attempt: AuthContext): void {
    if (attempt.method === 'publickey') this.#checkKey(attempt);
    else if (attempt.method === 'keyboard-interactive' && this.#methods.includes(attempt.method))
      this.#admitGuest(attempt);
    // "none" is refused too, or a client would never offer its keys.
    else attempt.reject(this.#methods);
  }

  /** Keyboard-interactive lets a guest in. It is also the only way to tell someone what is wrong with their key. */
  get #methods(): AuthenticationType[] {
    return this.#rules.allowed && !this.#keyFault ? ['publickey'] : ['publickey', 'keyboard-interactive'];
  }

  #checkKey(attempt: PublicKeyAuthContext): void {
    this.#hasOfferedKey = true;
    const offered = keyOffered(attempt);
    const key = offered.ok ? fingerprintOf(offered.value) : fingerprintOfBytes(attempt.key.data);
    const {signature, blob, hashAlgo} = attempt;
    if (!offered.ok) {
      this.#keyFault = offered.reason;
      this.#refuse(attempt, key, offered.reason);
    } else if (this.#rules.allowed?.has(key) === false)
      this.#refuse(attempt, key, 'That key is not in the --allow file.');
    else if (!signature || !blob) this.#answerProbe(attempt, key);
    else if (!isSignedBy(offered.value, blob, signature, hashAlgo))
      this.#refuse(attempt, key, 'The signature is wrong.');
    else this.#accept(attempt, key);
  }

  #refuse(attempt: AuthContext, key: string, reason: string): void {
    this.#refusals.set(key, reason);
    attempt.reject(this.#methods);
  }

  /**
   * A client asks about its keys one by one, and never says whether it has more. But told "partial success", OpenSSH
   * goes on to the next and then round again. So a new key is passed over once, in case a known one is behind it.
   */
  #answerProbe(attempt: PublicKeyAuthContext, key: string): void {
    if (!this.#offersKeysAgain || this.#passedOver.has(key) || this.#rules.isKnown(key)) attempt.accept();
    else {
      this.#passedOver.add(key);
      attempt.reject(this.#methods, true);
    }
  }

  /** Someone who showed a key and could not use it would otherwise play for practice without meaning to. */
  #admitGuest(attempt: KeyboardAuthContext): void {
    if (!this.#hasOfferedKey) return this.#accept(attempt);
    const why = this.#keyFault ? ['Your SSH key was refused.', this.#keyFault, KEYS_THAT_WORK] : [NOT_UNLOCKED];
    const lines = this.#rules.allowed ? why : [...why, AS_A_GUEST];
    attempt.prompt([], '', lines.join('\r\n'), () => attempt.reject(['publickey']));
  }

  #accept(attempt: AuthContext, key?: string): void {
    this.#onAccept({login: attempt.username, key});
    attempt.accept();
  }
}
