import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {range} from '../../../source/core/lists.ts';
import {HOUR_MS} from '../../../source/core/time/clock.ts';
import {hashPasscode, newPasscode, passcodeChecker, WORDS} from '../../../source/server/identity/passcode.ts';
import {beginSignIn, callerWith} from '../../../source/server/web/sign-ins.ts';
import {leagueWith} from '../../league/games.ts';
import {tuckshop} from '../../support/command.ts';
import {freshFolder} from '../../support/folders.ts';
import {controlTime} from '../../support/waiting.ts';
import {atTable, logIn, onPipe, onTerminal, person, playColumns, regular, run} from '../client.ts';
import {enrol, serve, sharedServer} from '../host.ts';
import {fetchPage, openTab, signIn} from '../web/client.ts';

const DENIED = 'All configured authentication methods failed';
const server = sharedServer(['--members', '--web', '0']);
const host = (...words) => tuckshop(['players', ...words], {home: server.home});

describe('a passcode', () => {
  test('has at least 40 bits', () => {
    expect(new Set(WORDS).size).toBe(WORDS.length);
    expect(4 * Math.log2(WORDS.length) + 3 * Math.log2(8)).toBeGreaterThanOrEqual(40);
    expect(newPasscode()).toMatch(/^([a-z]{4} ){4}[2-9]{3}$/);
  });

  test('plays rated and slow games, comes back after a drop, and is never stored or logged', async () => {
    const [ann, bob] = await enrol(server, 'Ann', 'Bob');
    const {first, second} = await atTable(server, [ann, bob]);
    await playColumns([first, second], '445');
    second.drop();
    const again = await onTerminal(server, {
      ...bob,
      login: 'BOB',
      passcode: bob.passcode.toUpperCase().replaceAll(' ', ''),
    });
    await playColumns([first, again], '5667', 3);
    await again.shows('Ann wins!');
    expect([...server.league().games.history()]).toMatchObject([{winner: 'Ann', rated: true}]);
    expect((await run(server, ann, 'connect4 --room den --days 3')).stdout).toContain('The offer stays open');

    await signIn(server, {login: ann.passcode, passcode: ann.login});
    const files = readdirSync(server.home).map((name) => readFileSync(join(server.home, name), 'latin1'));
    expect([...files, server.log()].join().replaceAll(' ', '')).not.toContain(ann.passcode.replaceAll(' ', ''));
  });

  test("works as a password too, and is no use with another's login", async () => {
    const [cat, dan] = await enrol(server, 'Cat', 'Dan');
    await logIn(server, {login: cat.login}, {password: cat.passcode, tryKeyboard: false});
    await expect(logIn(server, {...dan, passcode: cat.passcode})).rejects.toThrow(DENIED);
    expect(await signIn(server, {...dan, passcode: cat.passcode})).toMatchObject({status: 403, setCookie: ''});
  });

  test('signs a browser in with a guarded cookie, until Sign out', async () => {
    const [eve] = await enrol(server, '<i>Eve');
    const {cookie, setCookie} = await signIn(server, eve);
    expect(setCookie).toMatch(/; Max-Age=28800; Path=\/; HttpOnly; SameSite=Lax$/);
    expect((await fetchPage(server, '/', {cookie})).body).toContain('&#60;i&#62;Eve');
    expect((await fetchPage(server, '/league', {cookie})).status).toBe(200);
    const tab = await openTab(server, cookie);
    await tab.shows(/Lobby +<i>Eve/);
    await fetchPage(server, '/sign-out', {form: {}, cookie});
    expect(await tab.closed).toBe('You have signed out.');
    await expect(openTab(server, cookie)).rejects.toThrow('403');
  });
});

test.each([
  ['ban', [], 'banned you'],
  ['erase', ['--yes'], 'removed you'],
  ['passcode', [], 'a new passcode'],
])(
  'players %s ends their connections and their sign-in, and the old card is refused',
  async (verb, options, reason) => {
    const [card] = await enrol(server, `Due to ${verb}`);
    const {cookie} = await signIn(server, card);
    const [tab, pipe] = [await openTab(server, cookie), await onPipe(server, card)];
    await pipe.shows('You are');
    expect((await host(verb, card.name, ...options)).status).toBe(0);
    expect([await tab.closed, (await pipe.finish()).stderr]).toEqual(Array(2).fill(expect.stringContaining(reason)));
    expect((await fetchPage(server, '/', {cookie})).body).toContain(reason);
    expect((await signIn(server, card)).status).toBe(403);
    expect(await run(server, card, 'league').catch(() => ({stdout: ''}))).toMatchObject({stdout: ''});
    await host('unban', card.name);
    await expect(openTab(server, cookie)).rejects.toThrow('403');
  },
);

test('a kick ends a browser connection, and a rename or a merge keeps the card', async () => {
  const [card] = await enrol(server, 'Fay');
  const {cookie} = await signIn(server, card);
  const tab = await openTab(server, cookie);
  await tab.shows('Lobby');
  expect((await host('kick', 'Fay')).stdout).toContain('1 connection');
  expect(await tab.closed).toContain('disconnected you');
  await host('rename', 'Fay', regular(server, 'Faye').name, '--yes');
  await (await openTab(server, cookie)).shows(/Lobby +Faye/);
  expect((await run(server, card, '')).stdout).toContain('You are Faye.');
});

test('--members admits known keys, and no guests, new keys or readers', async () => {
  expect((await run(server, regular(server), 'league')).status).toBe(0);
  for (const stranger of [{name: 'guest'}, person('new')])
    await expect(logIn(server, stranger)).rejects.toThrow(DENIED);
  expect((await fetchPage(server, '/')).body).not.toContain('guest');
  expect(await fetchPage(server, '/guest', {form: {}})).toMatchObject({status: 403, setCookie: ''});
  for (const cookie of ['', 'tuckshop=guest.1', 'tuckshop=made-up']) {
    for (const path of ['/league', '/tournament/any'])
      expect((await fetchPage(server, path, {cookie})).status).toBe(403);
    await expect(openTab(server, cookie)).rejects.toThrow('403');
  }
});

test('a sign-in outlasts a restart, but with --allow alone no passcode gets in', async () => {
  const first = await serve(['--web', '0']);
  const [card] = await enrol(first, 'Gus');
  const {cookie} = await signIn(first, card);
  const tab = await openTab(first, cookie);
  await first.stop();
  expect(await tab.closed).toContain('Your games are kept');

  const path = join(freshFolder(), 'keys');
  writeFileSync(path, person('friend').publicKey);
  const keysOnly = await serve(['--web', '0', '--allow', path], first.home);
  await expect(logIn(keysOnly, card)).rejects.toThrow(DENIED);
  await expect(openTab(keysOnly, cookie)).rejects.toThrow('403');
  expect((await signIn(keysOnly, card)).body).toContain('only SSH keys');
  await keysOnly.stop();

  const both = await serve(['--web', '0', '--allow', path, '--members'], first.home);
  await (await openTab(both, cookie)).shows(/Lobby +Gus/);
});

test('an erased player who reconnects with their key is told so, and may start again', async () => {
  const open = await serve();
  const hal = regular(open, 'Hal');
  const pipe = await onPipe(open, hal);
  await pipe.shows('You are Hal');
  await tuckshop(['players', 'erase', 'Hal', '--yes'], {home: open.home});
  const told = expect.stringContaining('The host has removed you');
  expect(await pipe.finish()).toMatchObject({stderr: told});
  expect(await run(open, hal, 'connect4 --room den')).toMatchObject({status: 1, stderr: told});
  expect((await run(open, hal, '', 'Harry\n')).stdout).toMatch(/has removed you[\s\S]*You are Harry/);
  expect(open.league().moderation.wasErased(hal.fingerprint)).toBe(false);
});

describe('in one class', () => {
  async function classOf(...names) {
    const league = leagueWith();
    const hash = await hashPasscode('right');
    league.passcodes.issue(
      names.map((name) => ({name, hash})),
      'new',
    );
    const checker = passcodeChecker(league, () => {});
    const attempt = (login, passcode) => ({login, passcode, address: 'school', socket: {destroyed: false}});
    return {league, checker, attempt, check: (...typed) => checker(attempt(...typed))};
  }

  test("one pupil's guessing is slowed, and keeps nobody out", async () => {
    const skip = controlTime();
    const {check} = await classOf('Ann', 'Bob');
    for (const _ of range(1, 3)) await check('ann', 'wrong');
    const order = [];
    await Promise.all([
      check('ann', 'right').then(({ok}) => order.push(`Ann ${ok}`)),
      ...range(1, 200).map((number) => check(`nobody${number}`, 'wrong')),
      check('bob', 'right').then(({ok}) => order.push(`Bob ${ok}`)),
      skip(1000),
    ]);
    expect(order).toEqual(['Bob true', 'Ann true']);
    const [again] = await Promise.all([check('bob', 'right'), skip(1000)]);
    expect(again.ok).toBe(true);
  });

  test('only a few tries at one login wait at once', async () => {
    const {check} = await classOf('Ann');
    expect((await Promise.race(range(1, 9).map(() => check('ann', 'wrong')))).reason).toContain('too often');
  });

  test('a sign-in expires on the server too', async () => {
    const {league, checker, attempt} = await classOf('Ann');
    const context = {league, options: {}, checkPasscode: checker};
    const token = (await beginSignIn(context, attempt('ann', 'right'))).value;
    onTestFinished(() => vi.useRealTimers());
    const isValidAfter = (hours) => vi.setSystemTime(Date.now() + hours * HOUR_MS) && callerWith(context, token, '').ok;
    expect([isValidAfter(7.9), isValidAfter(0.2)]).toEqual([true, false]);
  });
});
