import {rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, onTestFinished, test, vi} from 'vitest';
import {openAllowList} from '../../../source/server/identity/allow-list.ts';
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
  ['Latin-1 in its comments', Buffer.from(`# Zo\u00eb\n${ann.publicKey} zo\u00eb\n${bob.publicKey}`, 'latin1')],
  ['options', `no-pty,command="echo a, b" ${ann.publicKey}\nrestrict ${bob.publicKey} key from=work`],
  ['a condition that is only quoted', `command="a\\",from=\\"b" ${ann.publicKey}\nNo-Pty\t${bob.publicKey}`],
  ['a key saved by PuTTY', `${ann.publicKey}\n${bobAsPutty}\n`],
])('a file is read with %s', async (_, contents) => {
  const list = await openAllowList(fileWith(contents), () => {});
  expect(await list.keys()).toEqual(new Set([ann.fingerprint, bob.fingerprint]));
});

test.each([
  ['no keys', '# nobody yet\n', 'lists no keys'],
  ['a key cut short', `${ann.publicKey}\n\n${bob.publicKey.slice(0, 50)}`, 'line 3: That key is cut short'],
  ['a private key', ann.key, 'line 1: That is a private key'],
  ['a condition', `no-pty,from="10.*" ${ann.publicKey}`, 'line 1: The option from is not supported'],
  ['a condition after a spaced value', `command="echo hi",no-pty,from="10.9.9.9" ${ann.publicKey}`, 'option from is'],
  ['an expiry after a spaced value', `command="echo hi",no-pty,Expiry-Time="2020" ${ann.publicKey}`, 'expiry-time is'],
  ['an authority after a spaced value', `command="a b",no-pty,cert-authority ${ann.publicKey}`, 'cert-authority is'],
  ['a revoked key', `@revoked ${ann.publicKey}`, 'line 1: That line revokes a key'],
  ['two keys on a line', `# club\n${ann.publicKey} ${bob.publicKey}`, 'line 2: That line has more than one key'],
  ['two files joined with no line break', `${ann.publicKey} ann@home${bob.publicKey}`, 'line 1: That line has more'],
  ['a misspelt option', `form="10.*" ${ann.publicKey}`, '"form" is not a key type or an option'],
  ['a host name', `example.org ${ann.publicKey}`, '"example.org" is not a key type or an option'],
  ['an open quotation', `command="echo \\" ${ann.publicKey}`, 'needs a value in double quotes'],
  ['a flag with a value', `no-pty="x" ${ann.publicKey}`, 'must be followed by a comma or a space'],
  ['a key that is only quoted', `command="echo ${ann.publicKey} "`, 'not an SSH public key'],
  ['a space among the options', `no-pty from="10.*" ${ann.publicKey}`, 'not an SSH public key'],
  ['the wrong type', ann.publicKey.replace('ssh-ed25519', 'ssh-rsa'), 'damaged'],
  ['a stray character', ann.publicKey.replace('AAAA', 'AA!AA'), 'damaged'],
  ['more than any club needs', `${ann.publicKey}\n${'#'.repeat(2 ** 22)}`, 'larger than 4 MB'],
  ['an authority', `cert-authority ${ann.publicKey}`, 'The option cert-authority is not supported'],
])('a file with %s is refused', async (_, contents, reason) => {
  await expect(openAllowList(fileWith(contents), () => {})).rejects.toThrow(reason);
});

test('while the server runs, a bad line or a missing file admits nobody extra, and the host is told', async () => {
  const path = fileWith(ann.publicKey);
  const log = [];
  const list = await openAllowList(path, (line) => log.push(line));
  writeFileSync(path, `oops\n${bob.publicKey}`);
  expect(await list.keys()).toEqual(new Set([bob.fingerprint]));
  rmSync(path);
  expect(await list.keys()).toEqual(new Set());
  expect(log).toEqual([expect.stringContaining('line 1'), expect.stringContaining('does not exist')]);
});

test.each([
  ['@revoked KEY', [bob]],
  ['@revoked * KEY', [bob]],
  ['@Revoked KEY', [bob]],
  ['@revoked from="10.*" KEY ann@home', [bob]],
  ['no-pty,@revoked KEY', [bob]],
  ['revoked: KEY', [bob]],
  ['KEY @revoked', [bob]],
  ['@revoked\nKEY', []],
  [`@revoked ${ann.fingerprint}`, []],
  [`@revoked ${ann.publicKey.slice(0, -4)}`, []],
])('the revocation %# keeps out a key that another line lists', async (line, admitted) => {
  const path = fileWith(ann.publicKey);
  const log = [];
  const list = await openAllowList(path, (warning) => log.push(warning));
  writeFileSync(path, `${ann.publicKey}\n${bob.publicKey}\n${line.replace('KEY', ann.publicKey)}`);
  expect(await list.keys()).toEqual(new Set(admitted.map(({fingerprint}) => fingerprint)));
  expect(log).toEqual([expect.stringContaining('line 3')]);
});

test('a file that is empty for a moment, as an editor saves it, shuts nobody out', async () => {
  vi.useFakeTimers({toFake: ['setInterval', 'clearInterval']});
  onTestFinished(() => vi.useRealTimers());
  const path = fileWith(ann.publicKey);
  const list = await openAllowList(path, () => {});
  const sizes = [];
  onTestFinished(list.watch(({size}) => sizes.push(size)));
  for (const contents of ['', `${ann.publicKey}\n${bob.publicKey}`, undefined]) {
    if (contents !== undefined) writeFileSync(path, contents);
    await vi.advanceTimersToNextTimerAsync();
    await list.keys();
  }
  expect(sizes).toEqual([2]);
});
