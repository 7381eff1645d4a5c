import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {computer} from '../../../source/core/players/players.ts';
import {parseKey} from '../../../source/server/ssh/keys.ts';
import {waiting} from '../../league/games.ts';
import {freshFolder} from '../../support/folders.ts';
import {choose, logIn, onPipe, onTerminal, person, regular, run} from '../client.ts';
import {serve, sharedServer} from '../host.ts';

const server = sharedServer();
const nameOf = ({fingerprint}) => server.league().nameForKey(fingerprint);
const CODE = /\d{4}-\d{4}-\d{4}/;
const DENIED = 'All configured authentication methods failed';

describe('a new key', () => {
  test('is offered the login name, and keeps it whatever it logs in as later', async () => {
    const ann = person('ann');
    const screen = await onTerminal(server, ann);
    await screen.shows('ann, or type another');
    screen.press('enter');
    await screen.shows(/Lobby +ann/);
    expect((await run(server, {...ann, name: 'root'}, '')).stdout).toContain('You are ann.');
  });

  test('can pick another name, and keys typed ahead reach the lobby', async () => {
    const screen = await onTerminal(server, person('root'));
    screen.press('小明', 'enter', '4', 'enter');
    await screen.shows('Who will you play?');
    expect(server.league().players.knownName('小明')).toBe('小明');
  });

  test('that leaves without a name has stored nothing', async () => {
    const shy = person('shy');
    const screen = await onTerminal(server, shy);
    await screen.shows('Your name');
    screen.press('escape');
    expect(await screen.exited).toBe(0);
    expect(nameOf(shy)).toBeUndefined();
  });

  test("cannot take another's name, a local player's, a guest's or the computer's", async () => {
    regular(server, 'Bob');
    server.league().players.rememberNames(['Cat']);
    const tries = ['BOB', 'B\u200bob', 'Ｂｏｂ', 'cat', 'guest 4821', 'Computer (hard)', 'Dan'];
    const {stdout} = await run(server, person('bob'), '', `${tries.join('\n')}\n`);
    expect(stdout.match(/The name \w+ is taken|kept for \w+/g)).toEqual([
      ...Array(4).fill('The name Bob is taken'),
      'The name Cat is taken',
      'kept for guests',
      'kept for the',
    ]);
    expect(stdout).toContain('You are Dan.');
  });

  test('with piped moves and a taken login name is refused, so that no move becomes a name', async () => {
    const stranger = person(regular(server).name);
    const {status, stderr} = await run(server, stranger, 'connect4 --room den', '4\n');
    expect({status, stderr}).toEqual({status: 1, stderr: expect.stringMatching(/is taken. Connect as NAME@HOST/)});
    expect(nameOf(stranger)).toBeUndefined();
  });

  test('with answers piped to a game takes its login name', async () => {
    const scripted = person('scripted');
    await run(server, scripted, 'connect4', '3\n');
    expect(nameOf(scripted)).toBe('scripted');
  });

  test('on a terminal, with a taken login name, is asked on the way to its room', async () => {
    const screen = await onTerminal(server, person(regular(server).name), 'adding --room nook');
    await screen.shows('is taken');
    screen.press('Eve', 'enter');
    await screen.shows('Waiting in room nook');
  });

  test('needs no name to read the league', async () => {
    const reader = person('reader');
    expect((await run(server, reader, 'league')).status).toBe(0);
    expect(nameOf(reader)).toBeUndefined();
  });

  test('plays as a local player once the host has linked it', async () => {
    const fay = person('someone');
    server.league().players.rememberNames(['Fay']);
    server.league().linkKey('Fay', fay.fingerprint);
    expect((await run(server, fay, '')).stdout).toContain('You are Fay.');
  });
});

describe('a wrong key', () => {
  test("showing someone's public key without its private half gets nowhere, not even in as a guest", async () => {
    const victim = regular(server);
    const forged = Object.create(parseKey(person('mallory').key));
    forged.getPublicSSH = () => parseKey(victim.publicKey).getPublicSSH();
    const authHandler = [
      {type: 'publickey', username: victim.name, key: forged},
      {type: 'password', username: victim.name, password: 'secret'},
      {type: 'keyboard-interactive', username: victim.name, prompt: (...args) => args.at(-1)([])},
    ];
    await expect(logIn(server, {name: victim.name}, {authHandler})).rejects.toThrow(DENIED);
  });
});

describe('a guest', () => {
  test('needs no key, gets a numbered name whatever their login, and cannot add a key', async () => {
    const {stdout} = await run(server, {name: regular(server).name}, '');
    expect(stdout).toMatch(/You are Guest \d{4}\./);
    expect(stdout).not.toContain('Add another key');
  });
});

describe('a second key', () => {
  test('joins with a code from the lobby, which works once', async () => {
    const owner = regular(server);
    const home = await onTerminal(server, owner);
    await choose(home, 'More');
    await choose(home, 'Add another key');
    await home.shows(CODE);
    const [code] = CODE.exec(home.text());

    const laptop = await onTerminal(server, person('laptop'));
    laptop.press(code, 'enter');
    await laptop.shows(new RegExp(`Lobby +${owner.name}`));
    expect((await run(server, person('late'), '', `${code}\n`)).stdout).toContain('wrong, used or out of date');
  });

  test('joins in plain mode too, and a mistyped code never becomes a name', async () => {
    const owner = regular(server);
    const home = await onPipe(server, owner);
    await home.shows('Add another key');
    home.answer(/(\d+) Add another key/.exec(home.received())[1]);
    await home.shows(CODE);
    const [code] = CODE.exec(home.received());

    const laptop = person('laptop');
    await run(server, laptop, '', `${code.slice(1)}\n${code.slice(0, 8)}\n${code.replaceAll('-', ' ')}\n`);
    expect(nameOf(laptop)).toBe(owner.name);
  });
});

describe('what is yours', () => {
  test('nobody else sees your waiting games, and nobody remote sees the local ones', async () => {
    const [owner, other] = [regular(server), regular(server)];
    const players = [{kind: 'person', name: owner.name}, computer('easy')];
    server.league().savedGames.save(waiting('', '', {players, venue: 'ssh-solo'}));
    server.league().savedGames.save(waiting(other.name, 'Gus'));
    expect((await run(server, owner, '')).stdout).toContain('Continue');
    expect((await run(server, other, '')).stdout).not.toContain('Continue');
  });

  test("your settings come back with you, and change nobody else's", async () => {
    const owner = regular(server);
    const first = await onTerminal(server, owner);
    await choose(first, 'More');
    await choose(first, 'Settings');
    first.press('2', 'enter');
    await first.shows(/ASCII only +on/);
    const [again, other] = [await onTerminal(server, owner), await onTerminal(server, regular(server))];
    await again.shows('+- Here now');
    await other.shows('╭─ Here now');
  });
});

test('--allow admits only the listed keys, no guests, and follows changes to the file', async () => {
  const [friend, stranger] = [person('friend'), person('stranger')];
  const path = join(freshFolder(), 'authorized_keys');
  writeFileSync(path, `${friend.publicKey}\n`);
  const closed = await serve(['--allow', path]);
  expect((await run(closed, friend, 'league')).status).toBe(0);
  await expect(logIn(closed, stranger)).rejects.toThrow(DENIED);
  await expect(logIn(closed, {name: 'guest'})).rejects.toThrow(DENIED);

  writeFileSync(path, `# ${friend.publicKey}\n${stranger.publicKey}\n`);
  await expect(logIn(closed, friend)).rejects.toThrow(DENIED);
  expect((await run(closed, stranger, 'league')).status).toBe(0);
});
