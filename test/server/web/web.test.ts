import {spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {text} from 'node:stream/consumers';
import {describe, expect, test} from 'vitest';
import {win} from '../../league/games.ts';
import {tuckshop} from '../../support/command.ts';
import {freshFolder} from '../../support/folders.ts';
import {controlTime} from '../../support/waiting.ts';
import {choose, dial, logIn, onPipe, playColumns, regular} from '../client.ts';
import {serve, sharedServer} from '../host.ts';
import {fetchPage, guestCookie, meetOverSsh, openTab} from './client.ts';

const WEB = ['--web', '0'];
const TAB = {query: 'columns=80&rows=24&tab=one'};
const server = sharedServer(WEB);

const sendRaw = (bytes, to) => {
  const socket = dial({port: to.webPort});
  socket.write(bytes);
  return text(socket);
};

describe('the page', () => {
  test('a browser guest plays an SSH player, and a dropped line comes back into the game', async () => {
    const cookie = await guestCookie(server);
    const tab = await openTab(server, cookie, TAB);
    const ssh = await meetOverSsh(server, tab, regular(server));
    await playColumns([ssh, tab], '445');
    tab.socket.terminate();
    await ssh.shows('is away');
    const again = await openTab(server, cookie, TAB);
    await playColumns([ssh, again], '5667', 3);
    await again.shows('wins!');
  });

  test('a guest who does not come back forfeits after the grace', async () => {
    const skip = controlTime();
    const brief = await serve([...WEB, '--grace', '1']);
    const gone = await openTab(brief, await guestCookie(brief), TAB);
    const first = await meetOverSsh(brief, gone, regular(brief));
    gone.socket.terminate();
    await skip(1000);
    await first.shows('forfeited');
  });

  test('a guest who signs out forfeits at once', async () => {
    const cookie = await guestCookie(server);
    const leaving = await openTab(server, cookie, TAB);
    const second = await meetOverSsh(server, leaving, regular(server));
    await fetchPage(server, '/sign-out', {form: {}, cookie});
    expect(await leaving.closed).toBe('You have signed out.');
    await second.shows('forfeited');
  });

  test('a reload returns to a game against the computer, and another tab does not', async () => {
    const cookie = await guestCookie(server);
    const tab = await openTab(server, cookie, TAB);
    await choose(tab, 'Play level 1');
    tab.press('4', 'enter');
    await tab.shows('2 moves');
    const second = await openTab(server, cookie, TAB);
    expect(await tab.closed).toContain('another tab');
    await second.shows('2 moves');
    second.socket.terminate();
    await (await openTab(server, cookie, TAB)).shows('2 moves');
    await (await openTab(server, cookie, {query: 'tab=two'})).shows('Lobby');
  });

  test('it follows the window, and plain mode has no escape codes', async () => {
    const tab = await openTab(server, await guestCookie(server));
    tab.socket.send(JSON.stringify({columns: 60, rows: 10}));
    await tab.shows('60x10');
    const plain = await openTab(server, await guestCookie(server), {query: 'plain'});
    await plain.shows('Quit');
    expect(plain.received()).not.toContain('\x1b');
  });

  test('/league is current, and names are text', async () => {
    server.league().record(win('<b>Ann</b>', 'Bob'));
    const {body, headers} = await fetchPage(server, '/league');
    expect(body).toContain('&#60;b&#62;Ann');
    expect(headers['content-security-policy']).toMatch(
      /default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
    );
    const form = {login: '"><script>', passcode: 'x', next: '//elsewhere.example'};
    expect((await fetchPage(server, '/sign-in', {form})).body).not.toMatch(/<script>|elsewhere/);
  });

  test.each(['/nothing', '/../package.json', '/page.js.gz', '//league'])('%s is not found', async (path) =>
    expect((await fetchPage(server, path)).status).toBe(404),
  );
});

describe('another site', () => {
  test.each(['http://elsewhere.example', 'http://127.0.0.1:1', 'null', ''])(
    'is refused as origin %j',
    async (origin) => {
      await expect(openTab(server, await guestCookie(server), {origin})).rejects.toThrow('403');
      for (const path of ['/guest', '/sign-in', '/sign-out']) {
        const reply = await fetchPage(server, path, {form: {}, headers: {Origin: origin}});
        expect(reply).toMatchObject({status: 403, setCookie: ''});
      }
    },
  );

  test('cannot point its own name at this server', async () => {
    const Host = `elsewhere.example:${server.webPort}`;
    const refused = {status: 403, body: expect.stringContaining('--web-origin')};
    expect(await fetchPage(server, '/league', {headers: {Host}})).toMatchObject(refused);
    const cookie = await guestCookie(server);
    await expect(openTab(server, cookie, {origin: `http://${Host}`, headers: {Host}})).rejects.toThrow('403');
  });

  test('is ours if --web-origin names it, whichever Host the proxy sends', async () => {
    const Origin = 'https://games.example';
    const proxied = await serve([...WEB, '--web-origin', Origin]);
    for (const headers of [{Origin}, {Origin, Host: 'games.example'}]) {
      const {cookie, setCookie} = await fetchPage(proxied, '/guest', {form: {}, headers});
      expect(setCookie).toContain('; Secure');
      await (await openTab(proxied, cookie, {headers})).shows('Lobby');
    }
    const insecure = {Origin: 'http://games.example', Host: 'games.example'};
    expect((await fetchPage(proxied, '/guest', {form: {}, headers: insecure})).status).toBe(403);
  });
});

describe('limits', () => {
  test('oversized and stalled requests are refused, a silent line is dropped, and an idle one is told why', async () => {
    const skip = controlTime();
    const strict = await serve([...WEB, '--keep-alive', '1', '--idle', '4']);
    const silent = await openTab(strict, 'tuckshop=guest.1', {autoPong: false});
    const idle = await openTab(strict, 'tuckshop=guest.2');
    const post = `POST /sign-in HTTP/1.1\r\nHost: 127.0.0.1:${strict.webPort}\r\nOrigin: ${strict.web}\r\n`;
    const replies = [
      `${post}Content-Length: 1000000\r\n\r\n`,
      `${post}Transfer-Encoding: chunked\r\n\r\n2000\r\n${'x'.repeat(8192)}\r\n`,
      `${post}Cookie: ${'x'.repeat(20_000)}`,
      post,
      `${post}Content-Length: 10\r\n\r\nlog`,
      'SSH-2.0-OpenSSH\r\n',
    ].map((bytes) => sendRaw(bytes, strict));
    await skip(5200);
    expect((await Promise.all(replies)).map((reply) => Number(reply.split(' ')[1]))).toEqual([
      413, 413, 431, 408, 408, 400,
    ]);
    expect(strict.log()).not.toContain(' error ');
    expect([await silent.closed, await idle.closed]).toEqual([undefined, expect.stringContaining('without a key')]);
  });

  test('SSH and browsers share one count of connections', async () => {
    const small = await serve([...WEB, '--max-connections', '1']);
    const {socket} = await logIn(small, {name: 'guest'});
    expect(await fetchPage(small, '/')).toMatchObject({status: 503, body: expect.stringContaining('is full')});
    await once(socket.end(), 'close');
    await expect.poll(() => openTab(small, 'tuckshop=guest.1').catch(() => {})).toBeDefined();
    await expect(logIn(small, {name: 'guest'})).rejects.toThrow('is full');
  });

  test.each([
    ['a flood of keys', (socket) => [1, 2, 3].map(() => socket.send(Buffer.alloc(40_000, 'x'))), 'input was waiting'],
    ['an oversized message', (socket) => socket.send(Buffer.alloc(100_000)), 'Max payload'],
    ['a malformed message', (socket) => socket.send('{'), 'not JSON'],
  ])('%s ends only that connection', async (_, send, reason) => {
    const [other, tab] = [await onPipe(server, regular(server)), await openTab(server, await guestCookie(server))];
    send(tab.socket);
    await tab.closed;
    await server.logs(new RegExp(`dropped .*${reason}`));
    expect((await other.finish()).status).toBe(0);
  });
});

describe('starting', () => {
  test('with a certificate it serves HTTPS', async () => {
    const [cert, key] = ['cert.pem', 'key.pem'].map((name) => join(freshFolder(), name));
    const subject = ['-subj', '/CN=club', '-addext', 'subjectAltName=IP:127.0.0.1,DNS:club.example'];
    const newKey = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256'];
    spawnSync('openssl', ['req', '-x509', ...newKey, '-nodes', '-keyout', key, '-out', cert, ...subject]);
    const secure = await serve([...WEB, '--tls-cert', cert, '--tls-key', key]);
    const ca = readFileSync(cert);
    const {cookie, setCookie} = await fetchPage(secure, '/guest', {form: {}, ca});
    expect(setCookie).toContain('; Secure');
    await (await openTab(secure, cookie, {ca})).shows('Lobby');
    expect((await fetchPage(secure, '/', {ca, headers: {Host: 'club.example'}})).status).toBe(200);
    expect(await sendRaw('GET / HTTP/1.1\r\n\r\n', secure).catch(() => '')).not.toContain('HTTP');
    const swapped = await tuckshop(['serve', '--port', '0', ...WEB, '--tls-cert', key, '--tls-key', cert]);
    expect(swapped).toMatchObject({status: 1, stderr: expect.stringContaining('a certificate and its own key')});
  });

  test('it warns of unencrypted passcodes only where they leave the machine', async () => {
    expect(server.log()).not.toContain('unencrypted');
    expect((await serve([...WEB, '--web-origin', 'http://games.example'])).log()).toContain('unencrypted');
  });

  test.each([
    [['--web-origin', 'https://games.example'], 2, 'needs --web'],
    [[...WEB, '--web-origin', 'https://games.example/club'], 2, 'no path'],
    [[...WEB, '--tls-cert', 'cert.pem'], 2, 'go together'],
    [['--web', 'PORT'], 1, 'Pick another with --web'],
  ])('%j is refused', async (options, status, reason) => {
    const words = options.map((word) => word.replace('PORT', server.webPort));
    expect(await tuckshop(['serve', '--port', '0', ...words])).toMatchObject({
      status,
      stderr: expect.stringContaining(reason),
    });
  });
});
