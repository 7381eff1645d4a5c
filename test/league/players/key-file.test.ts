import {expect, test} from 'vitest';
import {fingerprintOfKeyFile} from '../../../source/league/players/public-key.ts';
import {FINGERPRINT, KEY, madeUpKey} from '../keys.ts';

test.each([
  ['as ssh-keygen writes it', `ssh-ed25519 ${KEY} ann@laptop\n`],
  ['with no comment', `ssh-ed25519 ${KEY}\r\n\r\n`],
  ['as a line of authorized_keys', `# Ann\nno-pty,from="10.*" ssh-ed25519 ${KEY} Ann's key\n`],
  ['wrapped by email', `ssh-ed25519\n${KEY.slice(0, 40)}\r\n${KEY.slice(40)} ann@laptop`],
  ['wrapped before its comment', `ssh-ed25519 ${KEY}\nann@laptop`],
  ['wrapped before a one-word comment', `ssh-ed25519 ${KEY}\nlaptop`],
  [
    'as PuTTY saves it',
    `---- BEGIN SSH2 PUBLIC KEY ----\r\nComment: "a \\\r\nkey"\r\n${KEY.slice(0, 64)}\r\n${KEY.slice(64)}\r\n---- END SSH2 PUBLIC KEY ----\r\n`,
  ],
])("a key %s has OpenSSH's fingerprint", (_, text) => {
  expect(fingerprintOfKeyFile(text)).toEqual({ok: true, value: FINGERPRINT});
});

test.each([
  ['-----BEGIN OPENSSH PRIVATE KEY-----\n', 'private key'],
  [madeUpKey('ssh-dss', 128, 20, 128, 128), 'a DSA key'],
  [madeUpKey('ssh-rsa', 3, 128), 'has 1024 bits'],
  [madeUpKey('ssh-rsa', 3, 2049), 'the limit is 16384'],
  [madeUpKey('sk-ssh-ed25519@openssh.com', 32, 'ssh:'), 'a hardware (sk) key'],
  [madeUpKey('ssh-ed25519-cert-v01@openssh.com', 32, 32), 'a certificate'],
  [madeUpKey('ssh-ed448', 57), 'cannot check keys of the kind "ssh-ed448"'],
  [madeUpKey('ssh-ed25519', 31), 'damaged'],
  [madeUpKey('ssh-ed25519', 32, 1), 'damaged'],
  [madeUpKey('ecdsa-sha2-nistp256', 'nistp384', 65), 'damaged'],
  [`@revoked ssh-ed25519 ${KEY}`, 'revoked'],
  ['x'.repeat(100_001), 'too large'],
  ['hello', 'not an SSH public key'],
  [`ssh-ed25519 ${KEY.slice(0, -8)}`, 'cut short'],
  [`ssh-ed25519 ${KEY}\nssh-ed25519 ${KEY.slice(0, -4)}AAAA\n`, 'several keys'],
])('anything else is refused with the cause (%#)', (text, reason) => {
  expect(fingerprintOfKeyFile(text).reason).toContain(reason);
});
