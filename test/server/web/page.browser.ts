// The page in real Chromium: `npm run test:browser`. PICTURES=FOLDER keeps screenshots to look at.
import {once} from 'node:events';
import {existsSync} from 'node:fs';
import {createServer} from 'node:http';
import {delimiter, join} from 'node:path';
import {chromium} from 'playwright-core';
import {afterAll, expect, onTestFinished, test} from 'vitest';
import {tuckshop} from '../../support/command.ts';
import {playColumns, regular} from '../client.ts';
import {enrol, serve, sharedServer} from '../host.ts';
import {meetOverSsh} from './client.ts';

const LAPTOP = {viewport: {width: 1366, height: 650}};
const TABLET = {viewport: {width: 1024, height: 700}, deviceScaleFactor: 2, hasTouch: true, isMobile: true};
const KEYS = {enter: 'Enter', down: 'ArrowDown'};

const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);
if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM to the path of a Chrome.');
const browser = await chromium.launch({executablePath, args: ['--disable-quic']});
afterAll(() => browser.close());

const server = sharedServer(['--members', '--web', '0']);

/** Without WebGL, xterm.js draws the screen as text that a test can read. */
async function visit(site, {device = LAPTOP, hasWebgl = false} = {}) {
  const context = await browser.newContext(device);
  const page = await context.newPage();
  const trouble = [];
  page.on('pageerror', (error) => trouble.push(error.message));
  page.on('request', (request) => request.url().startsWith(site.web) || trouble.push(request.url()));
  page.on('console', (message) => message.text().includes('Content Security Policy') && trouble.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(trouble).toEqual([]);
  });
  if (!hasWebgl) await page.addInitScript('HTMLCanvasElement.prototype.getContext = () => null');
  await page.goto(site.web);

  let text = '';
  const read = async () =>
    (text = (await page.locator('.xterm-rows > div').allTextContents()).join('\n').replaceAll('\u00a0', ' '));
  return {
    page,
    text: () => text,
    shows: (wanted) => expect.poll(read).toMatch(wanted),
    press: (...keys) => Promise.all(keys.map((key) => page.keyboard.press(KEYS[key] ?? key))),
    tap: (name) => page.getByRole('button', {name, exact: true}).tap(),
    says: (wanted) => expect.poll(() => page.locator('body').innerText()).toMatch(wanted),
    keep: (name) => page.screenshot({path: process.env.PICTURES && join(process.env.PICTURES, `${name}.png`)}),
    async signIn({login, passcode}) {
      await page.getByLabel('Login').fill(login);
      await page.getByLabel('Passcode').fill(passcode);
      await page.getByRole('button', {name: 'Sign in'}).click();
    },
  };
}

test('a pupil mistypes, signs in, plays a whole game against an SSH player through a reload, and signs out', async () => {
  const [card] = await enrol(server, 'Ann');
  const pupil = await visit(server);
  await pupil.signIn({...card, passcode: 'frog lamp tree milk 472'});
  await pupil.says('login or passcode is wrong');
  await pupil.keep('refused');
  await pupil.signIn(card);
  const ssh = await meetOverSsh(server, pupil, regular(server, 'bob'));
  expect(await pupil.page.evaluate('document.cookie')).toBe('');

  await playColumns([ssh, pupil], '141');
  await pupil.page.reload();
  await pupil.shows('Your turn');
  await playColumns([ssh, pupil], '41424', 3);
  await pupil.shows('Ann wins!');
  expect([...server.league().games.history()]).toMatchObject([{players: ['bob', 'Ann'], winner: 'Ann', rated: true}]);

  await pupil.page.getByRole('button', {name: 'Sign out'}).click();
  await pupil.says('Passcode');
  await pupil.page.goBack();
  await pupil.says('Passcode');
});

test("another origin's page cannot use a pupil's sign-in", async () => {
  const other = createServer((_, response) => response.end('Another site')).listen(0, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const pupil = await visit(server);
  await pupil.signIn((await enrol(server, 'Cat'))[0]);
  await pupil.shows('Lobby');

  // Another port is the same site, so the browser sends the cookie, and only the Origin check stands in the way.
  const page = await pupil.page.context().newPage();
  const connect = `new Promise((resolve) => {
    const socket = new WebSocket('ws://127.0.0.1:${server.webPort}/terminal');
    socket.onopen = socket.onerror = ({type}) => resolve(type);
  })`;
  await page.goto(`http://127.0.0.1:${other.address().port}`);
  expect(await page.evaluate(connect)).toBe('error');
  await page.evaluate(
    `fetch('${server.web}/sign-out', {method: 'POST', mode: 'no-cors', credentials: 'include'}).catch(() => {})`,
  );
  await page.goto(server.web);
  expect(await page.evaluate(connect)).toBe('open');
});

test('on a tablet the keys on the screen play a game, which comes back after the server restarts', async () => {
  const first = await serve(['--members', '--web', '0']);
  const pupil = await visit(first, {device: TABLET});
  await pupil.signIn((await enrol(first, 'Dan'))[0]);
  await pupil.shows('Lobby');
  for (const key of ['Enter', 'Left', 'Enter']) await pupil.tap(key);
  await pupil.shows('2 moves');

  await first.stop();
  await pupil.says('Your games are kept');
  await serve(['--members', '--web', String(first.webPort)], first.home);
  await pupil.shows('Continue');
  await tuckshop(['players', 'ban', 'Dan', '--reason', '<b>Until Monday'], {home: first.home});
  await pupil.says('banned you from this server: <b>Until Monday');
});

test('signing out while the server is off keeps the next pupil out of that account', async () => {
  const first = await serve(['--members', '--web', '0']);
  const [fay, gil] = await enrol(first, 'Fay', 'Gil');
  const pupil = await visit(first);
  await pupil.signIn(fay);
  await pupil.shows('Lobby');
  await first.stop();
  await pupil.page.getByRole('button', {name: 'Sign out'}).click();
  // The form cannot be sent. Until Chromium has shown its error page, that would cancel any other navigation.
  await expect.poll(() => pupil.page.url()).toMatch(/^chrome-error:/);

  await serve(['--members', '--web', String(first.webPort)], first.home);
  await pupil.page.goto(first.web);
  await pupil.signIn(gil);
  await pupil.shows(/Lobby[\s\S]*Gil|Gil[\s\S]*Lobby/);
});

test('a screen reader gets plain mode, as a log and a text box', async () => {
  const pupil = await visit(server);
  await pupil.signIn((await enrol(server, 'Eve'))[0]);
  await pupil.shows('Lobby');
  await pupil.page.getByRole('link', {name: 'Screen reader mode'}).click();
  const log = () => pupil.page.getByRole('log').innerText();
  await expect.poll(log).toMatch(/You are Eve[\s\S]*League Table/);
  await pupil.page.getByLabel('Your answer').fill(/(\d+) League Table/.exec(await log())[1]);
  await pupil.press('enter');
  await expect.poll(log).toMatch(/Overall|Nobody|Pts/i);
  await pupil.keep('plain');
});

/** Runs in the browser. Counts the board's pixels that cut a line through an area of one colour. */
async function seamsOnBoard(png) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
  canvas.drawImage(image, 0, 0);
  const pixelsIn = (...box) => new Uint32Array(canvas.getImageData(...box).data.buffer);
  const all = pixelsIn(0, 0, image.width, image.height);
  const corners = [all.indexOf(0xffaf5f00), all.lastIndexOf(0xffaf5f00)];
  if (corners[0] < 0) return 'no board';
  const [[left, top], [right, bottom]] = corners.map((at) => [at % image.width, Math.floor(at / image.width)]);
  const width = right - left;
  const board = pixelsIn(left, top, width, bottom - top);
  const cuts = (at, step) => board[at - step] === board[at + step] && board[at] !== board[at + step];
  return board.filter((_, at) => cuts(at, 1) || cuts(at, width)).length;
}

test.each([
  ['laptop', LAPTOP],
  ['tablet', TABLET],
  ['narrow tablet', {...TABLET, viewport: {width: 768, height: 950}}],
])('on a %s the page fits its window, and the board has no seams', async (name, device) => {
  const pupil = await visit(server, {device, hasWebgl: true});
  const {page} = pupil;
  await pupil.signIn((await enrol(server, name))[0]);
  await server.logs(`"${name}"`);
  await page.locator('#terminal textarea:focus').waitFor({state: 'attached'});
  await pupil.press('enter');
  await expect.poll(async () => page.evaluate(seamsOnBoard, (await pupil.keep(name)).toString('base64'))).toBe(0);
  const [screen, room] = [
    await page.locator('.xterm-screen').boundingBox(),
    await page.locator('#terminal').boundingBox(),
  ];
  for (const side of ['width', 'height'])
    expect(screen[side] / room[side]).toSatisfy((share) => share > 0.9 && share <= 1);
  expect(await page.locator('#keys').isVisible()).toBe(device.hasTouch === true);
});

test('the projector page follows a tournament to its winner with no key pressed', async () => {
  const open = await serve(['--web', '0']);
  const host = (words) => tuckshop(['tournament', ...words.split(' ')], {home: open.home});
  for (const name of ['Ann', 'Bob']) regular(open, name);
  for (const words of ['new connect4', 'add last Ann Bob']) await host(words);
  const wall = await visit(open);
  await wall.page.goto(new URL('/tournament/last', open.web).href);
  await host('start last');
  await wall.says(/Round 1 of 1[\s\S]*Waiting for Ann, Bob/);
  await host('remove last Bob');
  await wall.says(/Ann\s+wins with 3 points/);
  await open.stop();
  await wall.says(/The server is not answering/);
});
