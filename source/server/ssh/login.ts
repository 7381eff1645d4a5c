import type {AuthContext, AuthenticationType, KeyboardAuthContext, ParsedKey, PublicKeyAuthContext} from 'ssh2';
import {accept, type Result, refuse} from '../../core/result.ts';
import {checkKey, DAMAGED, fingerprintOfBytes} from '../../league/players/public-key.ts';
import type {Connection} from '../client/connection.ts';
import {admitsGuests, admitsPasscodes, type Caller, REMOVED} from '../identity/admission.ts';
import {MOST_LOGIN_TRIES} from '../limits/limits.ts';
import {fingerprintOf, isSignedBy, parseKey} from './keys.ts';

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

type Answer = (attempt: AuthContext) => void;

/**
 * Makes the function that answers one connection's attempts to log in, and sets its `caller` when one succeeds.
 * `software` is the client's name and version. With `--allow`, only the `allowed` fingerprints may log in.
 */
export function loginFor(connection: Connection, software: string, allowed?: ReadonlySet<string>): Answer {
  const {address, socket, server} = connection;
  const {league, options} = server;
  const passedOver = new Set<string>();
  /** Why the last key that was damaged, or of an unsupported kind, was refused. */
  let keyFault: string | undefined;
  let firstKey: string | undefined;
  let latest: AuthContext | undefined;
  let tries = 0;
  let hasPrompted = false;
  let passcodeFault = '';

  const hasPasscode = ({username}: AuthContext): boolean =>
    admitsPasscodes(options) && league.passcodes.forLogin(username) !== undefined;

  /** A banned key counts as known, so that its holder gets far enough in to be told about the ban. */
  const knowsKey = (key: string): boolean =>
    league.nameForKey(key) !== undefined || league.moderation.banOn(key) !== undefined;

  /** Keyboard-interactive asks for a passcode, lets a guest in, and is the only way to tell someone why they are refused. */
  function methodsFor(attempt: AuthContext): AuthenticationType[] {
    // Some clients can only send a password. A client that has been prompted is not offered that, or it would ask twice.
    if (hasPasscode(attempt) && !hasPrompted) return ['publickey', 'keyboard-interactive', 'password'];
    return admitsPasscodes(options) || keyFault ? ['publickey', 'keyboard-interactive'] : ['publickey'];
  }

  function askPasscode(attempt: KeyboardAuthContext): void {
    hasPrompted = true;
    attempt.prompt([{prompt: 'Passcode: ', echo: false}], '', passcodeFault, (answers) => {
      // ssh2 passes an Error here if the client has moved on to another attempt.
      if (Array.isArray(answers)) void checkPasscode(attempt, answers[0] ?? '');
    });
  }

  async function checkPasscode(attempt: AuthContext, passcode: string): Promise<void> {
    const checked = await server.checkPasscode({address, socket, login: attempt.username, passcode});
    if (latest !== attempt || socket.destroyed) return;
    if (checked.ok) return admit(attempt, {passcode: checked.value});
    passcodeFault = checked.reason;
    attempt.reject(methodsFor(attempt));
  }

  function answerKey(attempt: PublicKeyAuthContext): void {
    const offered = keyOffered(attempt);
    const key = offered.ok ? fingerprintOf(offered.value) : fingerprintOfBytes(attempt.key.data);
    const {signature, blob, hashAlgo} = attempt;
    const refuseKey = (reason: string): void => {
      connection.refusedKeys.set(key, reason);
      attempt.reject(methodsFor(attempt));
    };
    firstKey ??= key;
    if (!offered.ok) {
      keyFault = offered.reason;
      return refuseKey(keyFault);
    }
    if (allowed?.has(key) === false) return refuseKey('That key is not in the --allow file.');
    // An unknown key cannot use a member's login: it may belong to a shared computer, so the passcode is asked for.
    if ((options.members || hasPasscode(attempt)) && !knowsKey(key)) return refuseKey("That key is not a member's.");
    if (!signature || !blob) return answerProbe(attempt, key);
    if (!isSignedBy(offered.value, blob, signature, hashAlgo)) return refuseKey('The signature is wrong.');
    admit(attempt, {key});
  }

  /**
   * A client offers its keys one at a time, and we prefer a key that has a name. After "partial success" OpenSSH offers
   * its other keys and then starts again, so an unknown key is rejected that way the first time that it is offered.
   */
  function answerProbe(attempt: PublicKeyAuthContext, key: string): void {
    const offersKeysAgain = software.startsWith('OpenSSH');
    if (!offersKeysAgain || passedOver.has(key) || knowsKey(key)) attempt.accept();
    else {
      passedOver.add(key);
      attempt.reject(methodsFor(attempt), true);
    }
  }

  /** A client whose key failed is told why, and is not made a guest: they would play for practice without knowing it. */
  function admitGuest(attempt: KeyboardAuthContext): void {
    if (firstKey === undefined && admitsGuests(options)) return admit(attempt, {});
    const lines = [...whyRefused(), ...(admitsGuests(options) ? [AS_A_GUEST] : [])];
    attempt.prompt([], '', lines.join('\r\n'), () => attempt.reject(['publickey']));
  }

  function whyRefused(): string[] {
    if (keyFault) return ['Your SSH key was refused.', keyFault, KEYS_THAT_WORK];
    if (firstKey === undefined) return [MEMBERS_ONLY];
    if (!options.members || knowsKey(firstKey)) return [NOT_UNLOCKED];
    if (league.moderation.wasErased(firstKey)) return [REMOVED];
    return [MEMBERS_ONLY, `To use your key instead, ask the host to run: tuckshop players link NAME ${firstKey}`];
  }

  function admit(attempt: AuthContext, proof: Pick<Caller, 'key' | 'passcode'>): void {
    connection.caller = {address, login: attempt.username, ...proof};
    attempt.accept();
  }

  return (attempt) => {
    if (++tries > MOST_LOGIN_TRIES) return connection.hangUp('too many tries at logging in');
    const methods = methodsFor(attempt);
    latest = attempt;
    // The method "none" is never accepted, even for a guest, or a client would not go on to offer its keys.
    if (!methods.includes(attempt.method)) attempt.reject(methods);
    else if (attempt.method === 'publickey') answerKey(attempt);
    else if (attempt.method === 'password') void checkPasscode(attempt, attempt.password);
    else if (attempt.method === 'keyboard-interactive') {
      if (hasPasscode(attempt)) askPasscode(attempt);
      else admitGuest(attempt);
    }
  };
}
