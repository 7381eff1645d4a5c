import type {AuthContext, AuthenticationType, KeyboardAuthContext, ParsedKey, PublicKeyAuthContext} from 'ssh2';
import {accept, type Result, refuse} from '../../core/result.ts';
import {checkKey, DAMAGED, fingerprintOfBytes} from '../../league/players/public-key.ts';
import {type Admission, REMOVED} from '../identity/admission.ts';
import type {Caller} from '../identity/caller.ts';
import {fingerprintOf, isSignedBy, parseKey} from '../identity/keys.ts';
import type {PasscodeChecker} from '../identity/passcode-checker.ts';

export interface LoginRules {
  /** With a list, only these keys get in. */
  readonly allowed?: ReadonlySet<string>;
  readonly admission: Admission;
  readonly checker: PasscodeChecker;
}

interface Peer {
  readonly address: string;
  /** The client's name and version. */
  readonly software: string;
  readonly gone: AbortSignal;
}

const MOST_KEYS_LOGGED = 3;
const NOT_UNLOCKED = 'Your SSH key was not unlocked.';
const KEYS_THAT_WORK = 'Ed25519, ECDSA and RSA keys work. To make one: ssh-keygen -t ed25519';
const MEMBERS_ONLY = 'This server is for members. Connect as LOGIN@HOST, with the login on your card.';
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
  readonly #peer: Peer;
  readonly #onAccept: (caller: Caller) => void;
  readonly #passedOver = new Set<string>();
  /** Why keys were refused, by fingerprint. */
  readonly #refusals = new Map<string, string>();
  /** What is wrong with the last key that no list could have admitted. */
  #keyFault?: string;
  #firstKey?: string;
  #latest?: AuthContext;
  #hasPrompted = false;
  /** Why the last passcode was refused. */
  #passcodeFault = '';

  constructor(rules: LoginRules, peer: Peer, onAccept: (caller: Caller) => void) {
    this.#rules = rules;
    this.#peer = peer;
    this.#onAccept = onAccept;
  }

  /** For the log: the first few keys that were refused, and why. */
  get refusals(): string[] {
    return [...this.#refusals].slice(0, MOST_KEYS_LOGGED).map(([key, reason]) => `${key} ${reason}`);
  }

  answer(attempt: AuthContext): void {
    const hasPasscode = this.#rules.admission.hasPasscode(attempt.username);
    const methods = this.#methodsFor(attempt);
    this.#latest = attempt;
    // "none" is refused too, or a client would never offer its keys.
    if (!methods.includes(attempt.method)) attempt.reject(methods);
    else if (attempt.method === 'publickey') this.#checkKey(attempt);
    else if (attempt.method === 'password') void this.#checkPasscode(attempt, attempt.password);
    else if (attempt.method === 'keyboard-interactive') {
      if (hasPasscode) this.#askPasscode(attempt);
      else this.#admitGuest(attempt);
    }
  }

  /** Keyboard-interactive asks for a passcode, lets a guest in, and is the only way to tell someone why they are refused. */
  #methodsFor({username}: AuthContext): AuthenticationType[] {
    const {admission} = this.#rules;
    // Some clients can only send a password. The others would ask all over again.
    if (admission.hasPasscode(username) && !this.#hasPrompted) return ['publickey', 'keyboard-interactive', 'password'];
    return admission.admitsPasscodes || this.#keyFault ? ['publickey', 'keyboard-interactive'] : ['publickey'];
  }

  #askPasscode(attempt: KeyboardAuthContext): void {
    this.#hasPrompted = true;
    attempt.prompt([{prompt: 'Passcode: ', echo: false}], '', this.#passcodeFault, (answers) => {
      // ssh2 passes an Error here if the client has moved on to another attempt.
      if (Array.isArray(answers)) void this.#checkPasscode(attempt, answers[0] ?? '');
    });
  }

  async #checkPasscode(attempt: AuthContext, passcode: string): Promise<void> {
    const checked = await this.#rules.checker.check({...this.#peer, login: attempt.username, passcode});
    if (this.#latest !== attempt || this.#peer.gone.aborted) return;
    if (checked.ok) return this.#accept(attempt, {passcode: checked.value});
    this.#passcodeFault = checked.reason;
    attempt.reject(this.#methodsFor(attempt));
  }

  #checkKey(attempt: PublicKeyAuthContext): void {
    const offered = keyOffered(attempt);
    const key = offered.ok ? fingerprintOf(offered.value) : fingerprintOfBytes(attempt.key.data);
    const {signature, blob, hashAlgo, username} = attempt;
    const {admission} = this.#rules;
    this.#firstKey ??= key;
    if (!offered.ok) {
      this.#keyFault = offered.reason;
      this.#refuse(attempt, key, offered.reason);
    } else if (this.#rules.allowed?.has(key) === false)
      this.#refuse(attempt, key, 'That key is not in the --allow file.');
    // A computer may be shared, so a new key never becomes a member's just because they logged in beside it.
    else if ((admission.isMembersOnly || admission.hasPasscode(username)) && !admission.knowsKey(key))
      this.#refuse(attempt, key, "That key is not a member's.");
    else if (!signature || !blob) this.#answerProbe(attempt, key);
    else if (!isSignedBy(offered.value, blob, signature, hashAlgo))
      this.#refuse(attempt, key, 'The signature is wrong.');
    else this.#accept(attempt, {key});
  }

  #refuse(attempt: AuthContext, key: string, reason: string): void {
    this.#refusals.set(key, reason);
    attempt.reject(this.#methodsFor(attempt));
  }

  /**
   * A client asks about its keys one by one, and never says whether it has more. But told "partial success", OpenSSH
   * goes on to the next and then round again. So a new key is passed over once, in case a known one is behind it.
   */
  #answerProbe(attempt: PublicKeyAuthContext, key: string): void {
    const offersKeysAgain = this.#peer.software.startsWith('OpenSSH');
    if (!offersKeysAgain || this.#passedOver.has(key) || this.#rules.admission.knowsKey(key)) attempt.accept();
    else {
      this.#passedOver.add(key);
      attempt.reject(this.#methodsFor(attempt), true);
    }
  }

  /** Someone who showed a key and could not use it would otherwise play for practice without meaning to. */
  #admitGuest(attempt: KeyboardAuthContext): void {
    const {admission} = this.#rules;
    if (this.#firstKey === undefined && admission.admitsGuests) return this.#accept(attempt, {});
    const lines = [...this.#whyRefused(), ...(admission.admitsGuests ? [AS_A_GUEST] : [])];
    attempt.prompt([], '', lines.join('\r\n'), () => attempt.reject(['publickey']));
  }

  #whyRefused(): string[] {
    const {admission} = this.#rules;
    const key = this.#firstKey;
    if (this.#keyFault) return ['Your SSH key was refused.', this.#keyFault, KEYS_THAT_WORK];
    if (key === undefined) return [MEMBERS_ONLY];
    if (!admission.isMembersOnly || admission.knowsKey(key)) return [NOT_UNLOCKED];
    if (admission.wasErased(key)) return [REMOVED];
    return [MEMBERS_ONLY, `To use your key instead, ask the host to run: tuckshop players link NAME ${key}`];
  }

  #accept(attempt: AuthContext, proof: Pick<Caller, 'key' | 'passcode'>): void {
    this.#onAccept({address: this.#peer.address, login: attempt.username, ...proof});
    attempt.accept();
  }
}
