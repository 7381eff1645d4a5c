import {rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {AllowList} from '../../../source/server/identity/allow-list.ts';
import {freshFolder} from '../../support/folders.ts';
import {person} from '../client.ts';

const [ann, bob] = [person('ann'), person('bob')];
const bobAsPutty = `---- BEGIN SSH2 PUBLIC KEY ----\nComment: "bob"\n${bob.publicKey.split(' ')[1]}\n---- END SSH2 PUBLIC KEY ----`;

function fileWith(contents) {
  const path = join(freshFolder(), 'authorized_keys');
  writeFileSync(path, contents);
  return path;
}

test.each([
  ['comments and blank lines', `# friends\n\n${ann.publicKey} ann@home\n  ${bob.publicKey}`],
  ['a byte-order mark and CRLF', `\ufeff${ann.publicKey}\r\n${bob.publicKey}\r\n`],
  ['UTF-16 from PowerShell', Buffer.from(`\ufeff${ann.publicKey}\r\n${bob.publicKey}\r\n`, 'utf16le')],
  ['options', `no-pty,command="echo a, b" ${ann.publicKey}\nrestrict ${bob.publicKey} key from=work`],
  ['a key saved by PuTTY', `${ann.publicKey}\n${bobAsPutty}\n`],
])('a file is read with %s', async (_, contents) => {
  const list = await AllowList.open(fileWith(contents), () => {});
  expect(await list.keys()).toEqual(new Set([ann.fingerprint, bob.fingerprint]));
});

test.each([
  ['no keys', '# nobody yet\n', 'lists no keys'],
  ['a key cut short', `${ann.publicKey}\n\n${bob.publicKey.slice(0, 50)}`, 'line 3: That key is cut short'],
  ['a private key', ann.key, 'line 1: That is a private key'],
  ['a condition', `no-pty,from="10.*" ${ann.publicKey}`, 'line 1: The option from is not supported'],
  ['an authority', `cert-authority ${ann.publicKey}`, 'The option cert-authority is not supported'],
])('a file with %s is refused', async (_, contents, reason) => {
  await expect(AllowList.open(fileWith(contents), () => {})).rejects.toThrow(reason);
});

test('while the server runs, a bad line or a missing file admits nobody extra, and the host is told', async () => {
  const path = fileWith(ann.publicKey);
  const log = [];
  const list = await AllowList.open(path, (line) => log.push(line));
  writeFileSync(path, `oops\n${bob.publicKey}`);
  expect(await list.keys()).toEqual(new Set([bob.fingerprint]));
  rmSync(path);
  expect(await list.keys()).toEqual(new Set());
  expect(log).toEqual([expect.stringContaining('line 1'), expect.stringContaining('does not exist')]);
});
