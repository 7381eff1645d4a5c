import {createHash} from 'node:crypto';
import {accept, type Result, refuse} from '../../core/result.ts';

const KEY_TYPE = /^(ssh-|ecdsa-|sk-)[\w@.-]+$/;
const PLAIN_KEY = /(?:ssh-|ecdsa-|sk-)[\w@.-]+\s+(AAAA[\w+/=]*(?:\n[\w+/=]+(?![\w@.-]))*)/g;
/** What PuTTY's "Save public key" writes, from RFC 4716. */
const BOXED_KEY = /-+ BEGIN SSH2 PUBLIC KEY -+\n(.*?)-+ END SSH2 PUBLIC KEY/gs;

/** The fingerprint, as OpenSSH writes it, of the one public key in a file. */
export function fingerprintOfKeyFile(saved: string): Result<string> {
  const text = saved.replace(/\r\n?/g, '\n');
  if (/PRIVATE KEY|^PuTTY-User-Key-File/m.test(text)) {
    return refuse('That is a private key, which should stay with its owner. Use the .pub file.');
  }
  const boxed = [...text.matchAll(BOXED_KEY)].map(([, body = '']) =>
    body.replace(/\\\n/g, '').replace(/^.*:.*$/gm, ''),
  );
  const listed = text.replace(BOXED_KEY, '').replace(/^\s*#.*$/gm, '');
  const plain = [...listed.matchAll(PLAIN_KEY)].map(([, lines = '']) => unwrap(lines.split('\n')));
  const blobs = [...boxed.map((base64) => Buffer.from(base64, 'base64')), ...plain];
  const [blob] = blobs;
  if (!blob) return refuse('That is not an SSH public key. One starts with ssh-ed25519, ssh-rsa or ecdsa-sha2.');
  if (blobs.some((other) => !other.equals(blob))) return refuse('That file holds several keys. Link one at a time.');
  if (!isWhole(blob)) return refuse('That key is cut short or damaged.');
  return accept(`SHA256:${createHash('sha256').update(blob).digest('base64').replace(/=+$/, '')}`);
}

/** A key that came by email may run over several lines, the last of which may be only its comment. */
function unwrap(lines: readonly string[]): Buffer {
  const blob = Buffer.from(lines.join(''), 'base64');
  return isWhole(blob) || lines.length === 1 ? blob : unwrap(lines.slice(0, -1));
}

/** A key is its type and then its numbers, each with its length in front. */
function isWhole(blob: Buffer): boolean {
  const fields: Buffer[] = [];
  let at = 0;
  while (at + 4 <= blob.length) {
    const end = at + 4 + blob.readUInt32BE(at);
    fields.push(blob.subarray(at + 4, end));
    at = end;
  }
  return at === blob.length && fields.length >= 2 && KEY_TYPE.test(String(fields[0]));
}
