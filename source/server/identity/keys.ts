import ssh2, {type ParsedKey} from 'ssh2';
import {fingerprintOfBytes} from '../../league/players/public-key.ts';

/** Undefined for a damaged key, or one of a kind that ssh2 cannot check. */
export function parseKey(data: Buffer | string): ParsedKey | undefined {
  try {
    const key = ssh2.utils.parseKey(data);
    return key instanceof Error ? undefined : key;
  } catch {
    return undefined;
  }
}

export const fingerprintOf = (key: ParsedKey): string => fingerprintOfBytes(key.getPublicSSH());

/** `verify` can return an Error, which is truthy. */
export function isSignedBy(key: ParsedKey, data: Buffer, signature: Buffer, hash?: string): boolean {
  try {
    return key.verify(data, signature, hash) === true;
  } catch {
    return false;
  }
}
