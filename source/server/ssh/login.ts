import type {Socket} from 'node:net';
import type {AuthContext, AuthenticationType, KeyboardAuthContext, ParsedKey, PublicKeyAuthContext} from 'ssh2';
import {accept, type Result, refuse} from '../../core/result.ts';
import {checkKey, DAMAGED, fingerprintOfBytes} from '../../league/players/public-key.ts';
import {type Admission, type Caller, REMOVED} from '../identity/admission.ts';
import type {PasscodeChecker} from '../identity/passcode.ts';
import {fingerprintOf, isSignedBy, parseKey} from './keys.ts';

export interface LoginRules {
  /** With `--allow`, the fingerprints of the only keys that may log in. */
  readonly allowed?: ReadonlySet<string>;
  readonly admission: Admission;
  readonly checker: PasscodeChecker;
}

interface Peer {
  readonly address: string;
  /** The client's name and version. */
  readonly software: string;
  readonly socket: Socket;
}

const MOST_KEYS_LOGGED = 3;
const NOT_UNLOCKED = 'Your SSH key was not unlocked.';
const KEYS_THAT_WORK = 'Ed25519, ECDSA and RSA keys work. To make one: ssh-keygen -t ed25519';
const MEMBERS_ONLY = 'This server is for members. Connect as LOGIN@HOST, with the login on your card.';
const AS_A_GUEST = 'To play as a guest instead, add: -o PubkeyAuthentication=no';

/** Checks the key before ssh2 parses it, since ssh2 would also try to read it as every kind of key file. */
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
  /** Why the last key that was damaged, or of an unsupported kind, was refused. */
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
    // The method "none" is never accepted, even for a guest, or a client would not go on to offer its keys.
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
    // Some clients can only send a password. A client that has been prompted is not offered that, or it would ask twice.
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
    if (this.#latest !== attempt || this.#peer.socket.destroyed) return;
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
    // An unknown key cannot use a member's login: it may belong to a shared computer, so the passcode is asked for.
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
   * A client offers its keys one at a time, and we prefer a key that has a name. After "partial success" OpenSSH offers
   * its other keys and then starts again, so an unknown key is rejected that way the first time that it is offered.
   */
  #answerProbe(attempt: PublicKeyAuthContext, key: string): void {
    const offersKeysAgain = this.#peer.software.startsWith('OpenSSH');
    if (!offersKeysAgain || this.#passedOver.has(key) || this.#rules.admission.knowsKey(key)) attempt.accept();
    else {
      this.#passedOver.add(key);
      attempt.reject(this.#methodsFor(attempt), true);
    }
  }

  /** A client whose key failed is told why, and is not made a guest: they would play for practice without knowing it. */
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
