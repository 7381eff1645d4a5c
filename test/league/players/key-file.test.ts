import {expect, test} from 'vitest';
import {fingerprintOfKeyFile} from '../../../source/league/players/key-file.ts';
import {FINGERPRINT, KEY} from '../keys.ts';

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
  ['hello', 'not an SSH public key'],
  [`ssh-ed25519 ${KEY.slice(0, -8)}`, 'cut short'],
  [`ssh-ed25519 ${KEY}\nssh-ed25519 ${KEY.slice(0, -4)}AAAA\n`, 'several keys'],
])('anything else is refused with the cause (%#)', (text, reason) => {
  expect(fingerprintOfKeyFile(text).reason).toContain(reason);
});
