import {accept, type Result, refuse} from '../../core/result.ts';
import {DAMAGED, decodeKey, fingerprintOfBytes, isKeyType, keyStarting, type PublicKey} from './public-key.ts';

export const LARGEST_KEY_FILE = 100_000;
/** The largest key takes under 3,000 characters. */
const LONGEST_LINE = 8192;

export const NOT_A_KEY = refuse('That is not an SSH public key. One starts with ssh-ed25519, ssh-rsa or ecdsa-sha2.');
export const TOO_LARGE = refuse('That file is too large to be an SSH public key.');

/** A line of text, or a key in a box of several lines, as PuTTY's "Save public key" writes it (RFC 4716). */
export type KeyEntry = {readonly lineNumber: number} & ({readonly text: string} | {readonly key: Result<PublicKey>});

const isBoxEdge = (line: string, edge: 'BEGIN' | 'END'): boolean =>
  line.startsWith('-') && line.includes(` ${edge} SSH2 PUBLIC KEY`);

const isPrivate = (line: string): boolean =>
  (line.includes('BEGIN ') && line.includes('PRIVATE KEY')) || line.startsWith('PuTTY-User-Key-File');

function* linesIn(text: string): Generator<[line: string, lineNumber: number]> {
  const plain = text.replaceAll('\r\n', '\n').replaceAll('\r', '\n');
  for (let start = 0, lineNumber = 1; start < plain.length; lineNumber++) {
    const feed = plain.indexOf('\n', start);
    const end = feed < 0 ? plain.length : feed;
    if (end > start) yield [plain.slice(start, end).trim(), lineNumber];
    start = end + 1;
  }
}

/** Reads on to the end of a box. A header has a colon, and goes on to the next line after a backslash. */
function keyInBox(lines: Iterator<[string, number]>): Result<PublicKey> {
  let base64 = '';
  let inHeader = false;
  for (let next = lines.next(); !next.done; next = lines.next()) {
    const [line] = next.value;
    if (isBoxEdge(line, 'END')) return base64.length > LONGEST_LINE ? DAMAGED : decodeKey(base64);
    const isHeader: boolean = inHeader || line.includes(':');
    if (!isHeader) base64 += line;
    inHeader = isHeader && line.endsWith('\\');
  }
  return DAMAGED;
}

/** Everything in a file of keys but its comments and blank lines. */
export function* entriesIn(text: string): Generator<KeyEntry> {
  const lines = linesIn(text);
  for (const [line, lineNumber] of lines) {
    if (line === '' || line.startsWith('#')) continue;
    if (line.length > LONGEST_LINE) yield {lineNumber, key: refuse('That line is too long to be an SSH public key.')};
    else if (isPrivate(line)) {
      yield {lineNumber, key: refuse('That is a private key, which should stay with its owner. Use the .pub file.')};
    } else if (isBoxEdge(line, 'BEGIN')) yield {lineNumber, key: keyInBox(lines)};
    else yield {lineNumber, text: line};
  }
}

const isBase64 = (word: string): boolean => /^[A-Za-z\d+/=]+$/.test(word);

/** A key that came by email may be broken into pieces, which its comment follows. Its own lengths say where it ends. */
function keyFrom(words: readonly string[], start: number): Result<PublicKey> {
  const pieces: string[] = [];
  for (let at = start; isBase64(words[at] ?? ''); at++) pieces.push(words[at] ?? '');
  const key = keyStarting(Buffer.from(pieces.join(''), 'base64'));
  if (!key.ok) return key;
  let base64 = '';
  for (const piece of pieces) if (3 * base64.length < 4 * key.value.bytes.length) base64 += piece;
  return decodeKey(base64);
}

function* keysIn(text: string): Generator<Result<PublicKey>> {
  const words: string[] = [];
  for (const entry of entriesIn(text)) {
    if ('key' in entry) yield entry.key;
    else if (entry.text.startsWith('@revoked')) yield refuse('That key is marked as revoked.');
    else words.push(...entry.text.split(/\s+/));
  }
  for (const [at, word] of words.entries()) {
    if (isKeyType(word) && words[at + 1]?.startsWith('AAAA')) yield keyFrom(words, at + 1);
  }
}

/** The fingerprint, as OpenSSH writes it, of the one public key in a file, whatever is written around it. */
export function fingerprintOfKeyFile(text: string): Result<string> {
  if (text.length > LARGEST_KEY_FILE) return TOO_LARGE;
  let found: Buffer | undefined;
  for (const key of keysIn(text)) {
    if (!key.ok) return key;
    if (found && !found.equals(key.value.bytes)) return refuse('That file holds several keys. Link one at a time.');
    found = key.value.bytes;
  }
  return found ? accept(fingerprintOfBytes(found)) : NOT_A_KEY;
}
