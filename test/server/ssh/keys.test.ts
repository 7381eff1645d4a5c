import ssh2 from 'ssh2';
import {expect, test} from 'vitest';
import {isSignedBy, parseKey} from '../../../source/server/ssh/keys.ts';

test('an RSA signature holds without its leading zero, as PuTTY sends it, and only for what was signed', () => {
  const pair = ssh2.utils.generateKeyPairSync('rsa', {bits: 2048});
  const [signer, key] = [parseKey(pair.private), parseKey(pair.public)];
  let data = Buffer.from('0');
  while (signer.sign(data, 'sha256')[0] !== 0) data = Buffer.from(String(Number(data) + 1));
  const shortened = signer.sign(data, 'sha256').subarray(1);

  expect(isSignedBy(key, data, shortened, 'sha256')).toBe(true);
  expect(isSignedBy(key, Buffer.from('something else'), shortened, 'sha256')).toBe(false);
  expect(isSignedBy(key, data, shortened.subarray(0, -1), 'sha256')).toBe(false);
});
