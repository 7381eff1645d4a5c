import {createPublicKey} from 'node:crypto';
import {chmodSync, existsSync, readFileSync, statSync} from 'node:fs';
import {join} from 'node:path';
import ssh2, {type ParsedKey} from 'ssh2';
import {Failure, unlessItThrows} from '../../core/result.ts';
import {checkKey, fingerprintOfBytes} from '../../league/players/public-key.ts';
import {explained, writeWhole} from '../../league/storage/disk.ts';

/** Undefined for a damaged key, or one of a kind that ssh2 cannot check. */
export function parseKey(data: Buffer | string): ParsedKey | undefined {
  const key = unlessItThrows(() => ssh2.utils.parseKey(data));
  return key instanceof Error ? undefined : key;
}

export const fingerprintOf = (key: ParsedKey): string => fingerprintOfBytes(key.getPublicSSH());

/** PuTTY leaves out an RSA signature's leading zeros, which OpenSSL needs. About one signature in 200 has any. */
function atFullLength(signature: Buffer, key: ParsedKey): Buffer {
  const bits = key.type === 'ssh-rsa' && createPublicKey(key.getPublicPEM()).asymmetricKeyDetails?.modulusLength;
  return Buffer.concat([Buffer.alloc(Math.max(0, Math.ceil((bits || 0) / 8) - signature.length)), signature]);
}

/** ssh2's `verify` can throw, or return an Error, so only `true` counts. */
export const isSignedBy = (key: ParsedKey, data: Buffer, signature: Buffer, hash?: string): boolean =>
  unlessItThrows(() => key.verify(data, atFullLength(signature, key), hash)) === true;

const OWNER_ONLY = 0o600;
const OTHERS = 0o077;

export const makeKey = (): {private: string; public: string} => ssh2.utils.generateKeyPairSync('ed25519');

/** Reads the key by which clients know this server, or makes one if there is none. A damaged key is never replaced. */
export function hostKeyIn(folder: string): ParsedKey {
  const path = join(folder, 'host_key');
  if (!existsSync(path)) explained('write to', folder, () => writeWhole(path, makeKey().private, OWNER_ONLY));
  const key = parseKey(explained('read', path, () => readFileSync(path, 'utf8')));
  const sample = Buffer.from('tuckshop');
  if (!key?.isPrivateKey() || !isSignedBy(key, sample, key.sign(sample))) {
    throw new Failure(
      `The host key ${path} is damaged or has a passphrase. Restore it from a backup, or remove it to make a new one.`,
    );
  }
  const checked = checkKey(key.getPublicSSH());
  if (!checked.ok)
    throw new Failure(`The host key ${path} cannot be used. ${checked.reason} Remove it to make a new one.`);
  // A copy from a backup may have lost its mode. Windows has no such modes.
  if (process.platform !== 'win32' && statSync(path).mode & OTHERS)
    explained('write to', path, () => chmodSync(path, OWNER_ONLY));
  return key;
}
