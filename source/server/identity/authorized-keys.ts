import {accept, type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';
import {
  DAMAGED,
  decodeKey,
  entriesIn,
  fingerprintOfBytes,
  isKeyType,
  NOT_A_KEY,
  type PublicKey,
} from '../../league/players/public-key.ts';

const FEATURES = ['agent-forwarding', 'port-forwarding', 'pty', 'user-rc', 'x11-forwarding'];
/** These options of sshd(8) shape a shell's session. Here there is no shell and no forwarding, so they change nothing. */
const HARMLESS_FLAGS = ['restrict', 'no-touch-required', ...FEATURES, ...FEATURES.map((feature) => `no-${feature}`)];
const HARMLESS_SETTINGS = ['command', 'environment', 'permitlisten', 'permitopen', 'tunnel'];
/** These narrow who may use a key. To pass over one would let in more than the file means to. */
const CONDITIONS = ['cert-authority', 'expiry-time', 'from', 'principals', 'verify-required'];

/** Looser than sshd's marker, since whoever wrote anything like it wants a key out. */
const REVOCATION = /^\W*revoke|[\s,]@revoke/i;
const REVOKED = refuse('That line revokes a key. Remove it, and any other line for that key.');
const MOST_PROBLEMS = 10;

/** Where the text from `start` first has one of these characters, or else its end. */
function endOfRun(text: string, start: number, stops: string): number {
  let at = start;
  while (at < text.length && !stops.includes(text.charAt(at))) at++;
  return at;
}

/** Takes the place of an opening quotation mark, and gives the place after the closing one. Only `\"` is an escape. */
function endOfQuoted(line: string, start: number): number | undefined {
  if (line.charAt(start) !== '"') return undefined;
  for (let at = start + 1; at < line.length; at += line.startsWith('\\"', at) ? 2 : 1) {
    if (line.charAt(at) === '"') return at + 1;
  }
  return undefined;
}

/** Options are `flag` or `setting="value"`, with commas between and no spaces outside a value. Gives what follows. */
function afterOptions(line: string): Result<string> {
  for (let start = 0; ; ) {
    const nameEnd = endOfRun(line, start, '=, \t');
    const name = line.slice(start, nameEnd).toLowerCase();
    const isSetting = HARMLESS_SETTINGS.includes(name);
    if (CONDITIONS.includes(name)) return refuse(`The option ${name} is not supported.`);
    if (!isSetting && !HARMLESS_FLAGS.includes(name)) return refuse(`${quote(name)} is not a key type or an option.`);
    const end = isSetting ? line.charAt(nameEnd) === '=' && endOfQuoted(line, nameEnd + 1) : nameEnd;
    if (!end) return refuse(`The option ${name} needs a value in double quotes.`);
    if (endOfRun(line, end, ' \t') === end) return accept(line.slice(end).trim());
    if (line.charAt(end) !== ',') return refuse(`The option ${name} must be followed by a comma or a space.`);
    start = end + 1;
  }
}

const firstWordOf = (text: string): string => text.slice(0, endOfRun(text, 0, ' \t'));

/** A key starts with three zero bytes, which are AAAA in base64. */
const keysAnywhereIn = (line: string): string[] => line.match(/AAAA[A-Z][A-Za-z\d+/]{40,}=*/g) ?? [];

/** `[OPTIONS] TYPE BASE64 [COMMENT]` */
function keyOnLine(line: string): Result<PublicKey> {
  if (line.startsWith('@')) return refuse(`The marker ${quote(firstWordOf(line))} is not supported.`);
  const rest = isKeyType(firstWordOf(line)) ? accept(line) : afterOptions(line);
  if (!rest.ok) return rest;
  if (keysAnywhereIn(rest.value).length > 1)
    return refuse('That line has more than one key. Give each a line of its own.');
  const type = firstWordOf(rest.value);
  if (!isKeyType(type)) return NOT_A_KEY;
  const key = decodeKey(firstWordOf(rest.value.slice(type.length).trim()));
  return key.ok && key.value.type !== type ? DAMAGED : key;
}

export interface Listing {
  /** Fingerprints. */
  readonly keys: ReadonlySet<string>;
  /** The first few lines that admit nobody, and why. */
  readonly problems: readonly string[];
}

/** Reads an `authorized_keys` file. A line that is not wholly understood admits nobody. */
export function parseAuthorizedKeys(text: string): Listing {
  const keys = new Set<string>();
  const revoked = new Set<string>();
  const problems: string[] = [];
  for (const entry of entriesIn(text)) {
    const line = `line ${entry.lineNumber}`;
    const isRevocation = 'text' in entry && REVOCATION.test(entry.text);
    if (isRevocation) {
      const marked = keysAnywhereIn(entry.text).map(decodeKey);
      if (marked.length === 0 || marked.some(({ok}) => !ok)) {
        return {keys: new Set(), problems: [`${line}: That revocation cannot be read, so no key is admitted.`]};
      }
      for (const key of marked) if (key.ok) revoked.add(fingerprintOfBytes(key.value.bytes));
    }
    const key = 'key' in entry ? entry.key : isRevocation ? REVOKED : keyOnLine(entry.text);
    if (key.ok) keys.add(fingerprintOfBytes(key.value.bytes));
    else if (problems.length < MOST_PROBLEMS) problems.push(`${line}: ${key.reason}`);
  }
  return {keys: new Set([...keys].filter((key) => !revoked.has(key))), problems};
}
