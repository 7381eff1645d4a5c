import {createHash} from 'node:crypto';
import {sum} from '../../core/lists.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';

const RSA_BITS = {fewest: 2048, most: 16_384};
const LONGEST_EXPONENT = 8;
const LONGEST_TYPE = 64;
const ED25519_BYTES = 32;
/** The size of an uncompressed point on each curve. */
const POINT_BYTES = new Map([
  ['nistp256', 65],
  ['nistp384', 97],
  ['nistp521', 133],
]);

export const DAMAGED = refuse('That key is cut short or damaged.');

export const isKeyType = (word: string): boolean =>
  word.length <= LONGEST_TYPE && /^(ssh-|ecdsa-|sk-)[\w@.-]+$/.test(word);

/** A key's fingerprint, as OpenSSH writes it. */
export const fingerprintOfBytes = (bytes: Buffer): string =>
  `SHA256:${createHash('sha256').update(bytes).digest('base64').replace('=', '')}`;

export interface PublicKey {
  readonly type: string;
  readonly bytes: Buffer;
  readonly fingerprint: string;
}

/** A key is its type and then up to two values, each with its length in front (RFC 4253, section 6.6). */
function fieldsIn(bytes: Buffer): Buffer[] {
  const fields: Buffer[] = [];
  for (let start = 4; fields.length < 3 && start <= bytes.length; ) {
    const end = start + bytes.readUInt32BE(start - 4);
    if (end > bytes.length) break;
    fields.push(bytes.subarray(start, end));
    start = end + 4;
  }
  return fields;
}

const wordIn = (field?: Buffer): string => field?.toString('latin1', 0, LONGEST_TYPE + 1) ?? '';

function bitsIn(number: Buffer): number {
  const first = number.findIndex((byte) => byte !== 0);
  return first < 0 ? 0 : 8 * (number.length - first) - (Math.clz32(number.readUInt8(first)) - 24);
}

function rsaFault(exponent?: Buffer, modulus?: Buffer): string | undefined {
  if (!exponent?.length || !modulus || exponent.length > LONGEST_EXPONENT) return DAMAGED.reason;
  const bits = bitsIn(modulus);
  if (bits < RSA_BITS.fewest) return `That RSA key has ${bits} bits, and fewer than ${RSA_BITS.fewest} are not safe.`;
  return bits > RSA_BITS.most ? `That RSA key has ${bits} bits, and the limit is ${RSA_BITS.most}.` : undefined;
}

function faultIn(type: string, first?: Buffer, second?: Buffer): string | undefined {
  if (!isKeyType(type)) return DAMAGED.reason;
  if (type.includes('-cert-')) return 'That is a certificate, which this server cannot check. Use the plain key.';
  if (type.startsWith('sk-')) return 'That is a hardware (sk) key, which this server cannot check.';
  if (type === 'ssh-dss') return 'That is a DSA key, which is no longer safe.';
  if (type === 'ssh-rsa') return rsaFault(first, second);
  if (type === 'ssh-ed25519') return first?.length === ED25519_BYTES ? undefined : DAMAGED.reason;
  const curve = type.replace('ecdsa-sha2-', '');
  const pointBytes = POINT_BYTES.get(curve);
  if (!pointBytes) return `This server cannot check keys of the kind ${quote(type)}.`;
  return wordIn(first) === curve && second?.length === pointBytes ? undefined : DAMAGED.reason;
}

/** The key that these bytes start with, if the server can safely accept it. */
function keyStarting(bytes: Buffer): Result<PublicKey> {
  const fields = fieldsIn(bytes);
  const type = wordIn(fields[0]);
  const fault = faultIn(type, fields[1], fields[2]);
  const own = bytes.subarray(0, sum(fields.slice(0, type === 'ssh-ed25519' ? 2 : 3).map(({length}) => 4 + length)));
  return fault ? refuse(fault) : accept({type, bytes: own, fingerprint: fingerprintOfBytes(own)});
}

/** Like `keyStarting`, but nothing may follow the key. */
export function checkKey(bytes: Buffer): Result<PublicKey> {
  const key = keyStarting(bytes);
  return key.ok && key.value.bytes.length < bytes.length ? DAMAGED : key;
}

/** Node skips whatever is not base64, so the bytes are encoded again and compared with the text. */
export function decodeKey(base64: string): Result<PublicKey> {
  const key = checkKey(Buffer.from(base64, 'base64'));
  if (!key.ok) return key;
  const written = key.value.bytes.toString('base64');
  return written === base64.padEnd(written.length, '=') ? key : DAMAGED;
}

export const LARGEST_KEY_FILE = 100_000;
/** The largest key takes under 3,000 characters. */
const LONGEST_LINE = 8192;

export const NOT_A_KEY = refuse('That is not an SSH public key. One starts with ssh-ed25519, ssh-rsa or ecdsa-sha2.');
export const TOO_LARGE = refuse('That file is too large to be an SSH public key.');

/** A line of text, or a key in a box of several lines, as PuTTY's "Save public key" writes it (RFC 4716). */
type KeyEntry = {readonly lineNumber: number} & ({readonly text: string} | {readonly key: Result<PublicKey>});

const isBoxEdge = (line: string, edge: 'BEGIN' | 'END'): boolean =>
  line.startsWith('-') && line.includes(` ${edge} SSH2 PUBLIC KEY`);

const isPrivate = (line: string): boolean =>
  (line.includes('BEGIN ') && line.includes('PRIVATE KEY')) || line.startsWith('PuTTY-User-Key-File');

/** Reads up to the END line of a PuTTY key. A header has a colon, and goes on to the next line after a backslash. */
function keyInBox(lines: Iterator<[index: number, line: string]>): Result<PublicKey> {
  let base64 = '';
  let inHeader = false;
  for (let next = lines.next(); !next.done; next = lines.next()) {
    const line = next.value[1].trim();
    if (isBoxEdge(line, 'END')) return base64.length > LONGEST_LINE ? DAMAGED : decodeKey(base64);
    const isHeader: boolean = inHeader || line.includes(':');
    if (!isHeader) base64 += line;
    inHeader = isHeader && line.endsWith('\\');
  }
  return DAMAGED;
}

/** Every line or PuTTY key in a file of keys, apart from its comments and blank lines. */
export function* entriesIn(text: string): Generator<KeyEntry> {
  const lines = text.replaceAll('\r\n', '\n').replaceAll('\r', '\n').split('\n').entries();
  for (const [index, untrimmed] of lines) {
    const [line, lineNumber] = [untrimmed.trim(), index + 1];
    if (line === '' || line.startsWith('#')) continue;
    if (line.length > LONGEST_LINE) yield {lineNumber, key: refuse('That line is too long to be an SSH public key.')};
    else if (isPrivate(line)) {
      yield {lineNumber, key: refuse('That is a private key, which should stay with its owner. Use the .pub file.')};
    } else if (isBoxEdge(line, 'BEGIN')) yield {lineNumber, key: keyInBox(lines)};
    else yield {lineNumber, text: line};
  }
}

const isBase64 = (word: string): boolean => /^[A-Za-z\d+/=]+$/.test(word);

/** An email may break a key into several words. The lengths inside the key say where it ends and its comment begins. */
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
  let found: string | undefined;
  for (const key of keysIn(text)) {
    if (!key.ok) return key;
    if (found && found !== key.value.fingerprint) return refuse('That file holds several keys. Link one at a time.');
    found = key.value.fingerprint;
  }
  return found ? accept(found) : NOT_A_KEY;
}
