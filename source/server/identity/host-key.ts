import {chmodSync, existsSync, readFileSync, statSync} from 'node:fs';
import {join} from 'node:path';
import ssh2, {type ParsedKey} from 'ssh2';
import {Failure} from '../../core/failure.ts';
import {checkKey} from '../../league/players/public-key.ts';
import {explained, writeWhole} from '../../league/storage/disk.ts';
import {isSignedBy, parseKey} from './keys.ts';

const OWNER_ONLY = 0o600;
const OTHERS = 0o077;

function usableKey(text: string): ParsedKey | undefined {
  const key = parseKey(text);
  if (!key?.isPrivateKey()) return undefined;
  const sample = Buffer.from('tuckshop');
  return isSignedBy(key, sample, key.sign(sample)) ? key : undefined;
}

export const makeKey = (): {private: string; public: string} => ssh2.utils.generateKeyPairSync('ed25519');

/** The key by which clients know this server. It is made once, and never replaced unasked. */
export function hostKeyIn(folder: string): ParsedKey {
  const path = join(folder, 'host_key');
  if (!existsSync(path)) explained('write to', folder, () => writeWhole(path, makeKey().private, OWNER_ONLY));
  const key = usableKey(explained('read', path, () => readFileSync(path, 'utf8')));
  if (!key) {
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
