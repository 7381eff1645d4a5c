import type {AuthContext, AuthenticationType, KeyboardAuthContext, PublicKeyAuthContext} from 'ssh2';
import {fingerprintOf, isSignedBy, parseKey} from './keys.ts';

/** Who is on the other end of a connection. */
export interface Caller {
  readonly address: string;
  /** What came before the @. It is only ever a suggestion for a name. */
  readonly login: string;
  /** The fingerprint of the key that they proved they hold. A guest has none. */
  readonly key?: string;
}

export interface LoginRules {
  /** With a list, only these keys get in, and no guest does. */
  readonly allowed?: ReadonlySet<string>;
  isKnown(key: string): boolean;
}

const KEY_NOT_USED = [
  'Your SSH key was not unlocked, or is of a kind that this server cannot check. Ed25519, ECDSA and RSA keys work.',
  'To play as a guest instead, add: -o PubkeyAuthentication=no',
].join('\r\n');

/** One connection's attempts to log in. */
export class Login {
  readonly #rules: LoginRules;
  readonly #offersKeysAgain: boolean;
  readonly #onAccept: (login: string, key?: string) => void;
  readonly #passedOver = new Set<string>();
  #hasOfferedKey = false;

  constructor(rules: LoginRules, software: string, onAccept: (login: string, key?: string) => void) {
    this.#rules = rules;
    this.#offersKeysAgain = software.startsWith('OpenSSH');
    this.#onAccept = onAccept;
  }

  answer(attempt: AuthContext): void {
    if (attempt.method === 'publickey') this.#checkKey(attempt);
    else if (attempt.method === 'keyboard-interactive' && !this.#rules.allowed) this.#admitGuest(attempt);
    // "none" is refused too, or a client would never offer its keys.
    else attempt.reject(this.#methods);
  }

  get #methods(): AuthenticationType[] {
    return this.#rules.allowed ? ['publickey'] : ['publickey', 'keyboard-interactive'];
  }

  #checkKey(attempt: PublicKeyAuthContext): void {
    this.#hasOfferedKey = true;
    const parsed = parseKey(attempt.key.data);
    const key = parsed && fingerprintOf(parsed);
    const {signature, blob, hashAlgo} = attempt;
    if (!parsed || !key || this.#rules.allowed?.has(key) === false) attempt.reject(this.#methods);
    else if (!signature || !blob) this.#answerProbe(attempt, key);
    else if (!isSignedBy(parsed, blob, signature, hashAlgo)) attempt.reject(this.#methods);
    else this.#accept(attempt, key);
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
    if (this.#hasOfferedKey) attempt.prompt([], '', KEY_NOT_USED, () => attempt.reject(['publickey']));
    else this.#accept(attempt);
  }

  #accept(attempt: AuthContext, key?: string): void {
    this.#onAccept(attempt.username, key);
    attempt.accept();
  }
}
