import {accept, Failure, type Result, reasonFor, refuse} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';
import {DAMAGED, decodeKey, entriesIn, isKeyType, NOT_A_KEY, type PublicKey} from '../../league/players/public-key.ts';
import {fileVersion, ifDiskAllows} from '../../league/storage/disk.ts';
import {readTextFile} from '../../league/transfer/text-file.ts';

const FEATURES = ['agent-forwarding', 'port-forwarding', 'pty', 'user-rc', 'x11-forwarding'];
/** These options of sshd(8) shape a shell's session. Here there is no shell and no forwarding, so they change nothing. */
const HARMLESS_FLAGS = ['restrict', 'no-touch-required', ...FEATURES, ...FEATURES.map((feature) => `no-${feature}`)];
const HARMLESS_SETTINGS = ['command', 'environment', 'permitlisten', 'permitopen', 'tunnel'];
/** These options restrict who may use a key. Ignoring them would let in too many, so their lines admit nobody. */
const CONDITIONS = ['cert-authority', 'expiry-time', 'from', 'principals', 'verify-required'];

/** Matches more than sshd's `@revoked`, so that a mistyped revocation still keeps its key out. */
const REVOCATION = /^\W*revoke|[\s,]@revoke/i;
const REVOKED = refuse('That line revokes a key. Remove it, and any other line for that key.');
const MOST_PROBLEMS = 10;

/** Returns what follows a line's options. Each is `flag` or `setting="value"`, and only `\"` is an escape in a value. */
function afterOptions(line: string): Result<string> {
  for (let rest = line; ; rest = rest.slice(1)) {
    const [, typed = '', value = ''] = /^([^=, \t]*)(=".*?(?<!\\)")?/s.exec(rest) ?? [];
    const name = typed.toLowerCase();
    const isSetting = HARMLESS_SETTINGS.includes(name);
    if (CONDITIONS.includes(name)) return refuse(`The option ${name} is not supported.`);
    if (!isSetting && !HARMLESS_FLAGS.includes(name)) return refuse(`${quote(name)} is not a key type or an option.`);
    if (isSetting && !value) return refuse(`The option ${name} needs a value in double quotes.`);
    rest = rest.slice(typed.length + (isSetting ? value.length : 0));
    if (firstWordOf(rest) === '') return accept(rest.trim());
    if (!rest.startsWith(',')) return refuse(`The option ${name} must be followed by a comma or a space.`);
  }
}

const firstWordOf = (text: string): string => text.split(/[ \t]/, 1)[0] ?? '';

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

interface Listing {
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
      for (const key of marked) if (key.ok) revoked.add(key.value.fingerprint);
    }
    const key = 'key' in entry ? entry.key : isRevocation ? REVOKED : keyOnLine(entry.text);
    if (key.ok) keys.add(key.value.fingerprint);
    else if (problems.length < MOST_PROBLEMS) problems.push(`${line}: ${key.reason}`);
  }
  return {keys: new Set([...keys].filter((key) => !revoked.has(key))), problems};
}

const LARGEST_FILE_MB = 4;
const POLL_MS = 500;

async function read(path: string): Promise<Listing> {
  const tooLarge = `Cannot read ${path}: it is larger than ${LARGEST_FILE_MB} MB.`;
  return parseAuthorizedKeys(await readTextFile(path, {largest: LARGEST_FILE_MB * 2 ** 20, tooLarge, isLossy: true}));
}

async function readAgain(path: string, log: (line: string) => void): Promise<ReadonlySet<string>> {
  try {
    const {keys, problems} = await read(path);
    for (const problem of problems) log(`warning ${path}, ${problem} That line admits nobody.`);
    return keys;
  } catch (error) {
    log(`warning ${reasonFor(error)} Nobody is admitted until it is back.`);
    return new Set();
  }
}

export type AllowList = Awaited<ReturnType<typeof openAllowList>>;

/** Follows an `authorized_keys` file. At start-up any fault in it is a `Failure`, since the host is there to correct it. */
export async function openAllowList(path: string, log: (line: string) => void) {
  const first = await read(path);
  if (first.problems.length > 0) throw new Failure(`${path}, ${first.problems[0]}`);
  if (first.keys.size === 0) throw new Failure(`${path} lists no keys, so nobody could connect.`);
  let latest = {version: fileVersion(path), keys: Promise.resolve(first.keys)};

  /** Reads the file again if it has changed. */
  function keys(): Promise<ReadonlySet<string>> {
    const version = ifDiskAllows(() => fileVersion(path))?.value ?? '';
    if (version !== latest.version) latest = {version, keys: readAgain(path, log)};
    return latest.keys;
  }

  /**
   * Polls the file, and calls `onKeys` each time that it has not changed since the last poll. A file that has just
   * changed is skipped, because an editor empties it for a moment as it saves. Returns the function that stops polling.
   */
  function watch(onKeys: (keys: ReadonlySet<string>) => void): () => void {
    let before = latest.keys;
    const timer = setInterval(() => {
      const now = keys();
      if (now === before) void now.then(onKeys);
      before = now;
    }, POLL_MS);
    return () => clearInterval(timer);
  }

  return {keys, watch};
}
