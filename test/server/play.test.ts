import {describe, expect, test} from 'vitest';
import {person} from '../../source/core/players/players.ts';
import {openLeague} from '../../source/league/open.ts';
import {remotePlayerData} from '../../source/session/player-data.ts';
import {DEFAULT_SETTINGS} from '../../source/ui/settings.ts';
import {waiting} from '../league/games.ts';
import {RESTORED} from '../support/emulator.ts';
import {freshFolder} from '../support/folders.ts';
import {controlTime} from '../support/waiting.ts';
import {atTable, choose, onPipe, onTerminal, playColumns, regular, run} from './client.ts';
import {serve, sharedServer} from './host.ts';

const server = sharedServer();
const gamesOf = (host, {name}) => [...host.league().games.history({player: name})];

describe('a game between two clients', () => {
  test('Connect 4 is played full-screen, counted, logged, and played again with the seats swapped', async () => {
    const {one, other, first, second} = await atTable(server);
    await playColumns([first, second], '4455667');
    const [game] = gamesOf(server, one);
    expect(game).toMatchObject({players: [one.name, other.name], winner: one.name, rated: true});
    await server.logs(`result ${game.id} connect4 ${one.name} v ${other.name}: ${one.name} wins!\n`);

    first.press('g');
    await second.shows('wants to play again');
    second.press('g');
    await second.shows('Your turn');
  });

  test.each([
    ['connect4 --size 7x6', '4\n5\n6\n7\n', '4\n5\n6\n', {options: {size: '7x6'}}],
    ['adding', '12\n'.repeat(5), '12\n'.repeat(4), {moves: Array(9).fill(12)}],
    ['cricket', '6\n'.repeat(150), '1\n'.repeat(150), {ending: 'played'}],
  ])('%s is played from piped moves', async (game, firstMoves, secondMoves, expected) => {
    const [one, other] = [regular(server), regular(server)];
    const first = await onPipe(server, one, `${game} --room "the den"`);
    await first.shows('waiting for someone to join the room the den');
    const ends = await Promise.all([
      first.finish(firstMoves),
      run(server, other, `${game} --room 'The Den'`, secondMoves),
    ]);
    for (const {status, stdout} of ends)
      expect([status, stdout]).toEqual([0, expect.stringContaining(`${one.name} wins!`)]);
    expect(gamesOf(server, one)).toMatchObject([{players: [one.name, other.name], winner: one.name, ...expected}]);
  });

  test('a move out of turn is refused, and so are hints and undo', async () => {
    const {first, second} = await atTable(server);
    second.press('1', 'enter');
    await second.shows('not your turn');
    first.press('h');
    await first.shows('no hints');
    await playColumns([first, second], '4');
    first.press('u');
    await first.shows('no undo');
    expect(second.text()).toContain('1 move');
  });

  test("a guest's game is practice", async () => {
    const host = regular(server);
    const {first, second} = await atTable(server, [host, {name: 'visitor'}]);
    await playColumns([first, second], '4455667');
    expect(gamesOf(server, host)).toMatchObject([{rated: false}]);
  });

  test('a room that waits for another game says so', async () => {
    await (await onPipe(server, regular(server), 'adding --room busy')).shows('waiting');
    const screen = await onTerminal(server, regular(server), 'cricket --room busy');
    expect(await screen.exited).toBe(1);
    expect(screen.text()).toBe('The room busy is waiting to play Adding Game.');
  });
});

describe('a dropped line', () => {
  test('holds the seat with a countdown, and the same key comes straight back to it', async () => {
    const {one, other, first, second} = await atTable(server);
    await playColumns([first, second], '445');
    second.drop();
    await first.shows(new RegExp(`${other.name} is away, and loses in \\d:\\d\\d`));

    const again = await onTerminal(server, other);
    await again.shows('Your turn');
    await playColumns([first, again], '5667', 3);
    expect(gamesOf(server, one)).toMatchObject([{ending: 'played'}]);
  });

  test('is a forfeit once the grace is up, and so is quitting', async () => {
    const skip = controlTime();
    const strict = await serve(['--grace', '1']);
    const [dropped, quit] = [await atTable(strict), await atTable(strict)];
    for (const {first, second} of [dropped, quit]) await playColumns([first, second], '44');
    dropped.second.drop();
    quit.second.press('ctrl+c');
    await skip(1000);
    for (const {one, other, first} of [dropped, quit]) {
      await first.shows(`${other.name} forfeited`);
      expect(gamesOf(strict, one)).toMatchObject([{winner: one.name, ending: 'forfeited', rated: true}]);
    }
    await (await onTerminal(strict, dropped.other)).shows(`While you were away: ${dropped.one.name} wins`);
  });
});

test('whoever lets the move clock run out loses', async () => {
  const skip = controlTime();
  const quick = await serve(['--clock', '1']);
  const [slow, other] = [regular(quick), regular(quick)];
  const stalling = await onPipe(quick, slow, 'adding --room den');
  await stalling.shows('waiting');
  const waiter = await onPipe(quick, other, 'adding --room den');
  await stalling.shows('Each move must be made within 1 second.');
  await skip(1000);
  await waiter.shows(`${other.name} wins: ${slow.name} forfeited.`);
  await stalling.shows(`${slow.name} ran out of time.`);
});

test('only the player whose time is nearly up is warned', async () => {
  controlTime();
  const {first, second} = await atTable(await serve(['--clock', '15']));
  await first.shows(/Move within 0:\d\d, or you lose/);
  expect(second.text()).not.toContain('Move within');
});

/** The same ball on a fresh server, and what each onlooker is sent between Ann's pick and Bob's. */
async function bytesAfterPicking(pick) {
  const league = openLeague(freshFolder());
  const options = {team: 'kestrels', tosses: [0, 0, 0]};
  league.savedGames.save(waiting('Ann', 'Bob', {id: 'ball', game: 'cricket', options, turns: [], venue: 'ssh-versus'}));
  const host = await serve(['--clock', '0'], league.folder);
  const seat = (name, open) => {
    const known = regular(host, name);
    remotePlayerData(league, person(name)).settings.put({...DEFAULT_SETTINGS, animations: false});
    return open(host, known);
  };
  const [ann, bob] = [await seat('Ann', onTerminal), await seat('Bob', onTerminal)];
  await bob.shows('You are bowling');
  await ann.shows('You are batting');
  const [watcher, listener] = [await seat('Cat', onTerminal), await seat('Dan', onPipe)];
  await watcher.shows('Ann v Bob');
  await choose(watcher, 'Watch a game');
  watcher.press('enter');
  listener.answer(5, 1);
  for (const screen of [bob, watcher]) await screen.shows('2 watching');

  const onlookers = [bob, watcher, listener];
  const say = async (number, words) => {
    bob.press('m');
    await bob.shows('send it');
    bob.press(number);
    for (const onlooker of onlookers) await onlooker.shows(new RegExp(`Bob: "?${words}`));
  };
  // A reaction on each side of the pick shows that everything before it has arrived.
  await say('1', 'Good luck');
  const marks = onlookers.map(({received}) => received().length);
  ann.press(pick);
  await watcher.shows('Waiting for Bob.');
  await say('3', 'Oops');
  const secret = onlookers.map(({received}, index) => received().slice(marks[index]).replaceAll('\x1b[5n', ''));

  bob.press('2');
  await listener.shows(`Ann batted ${pick}, Bob bowled 2.`);
  await watcher.shows(`${pick} runs to`);
  return secret;
}

test('until both are in, the bytes sent to the opponent and to spectators are the same whatever the pick', async () => {
  const [three, five] = [await bytesAfterPicking('3'), await bytesAfterPicking('5')];
  expect(three).toEqual(five);
});

describe('each client has its own terminal', () => {
  test('with its size, resizes, colours and locale', async () => {
    const rich = await onTerminal(server, regular(server), '', {columns: 100, env: {COLORTERM: 'truecolor'}});
    const bare = await onTerminal(server, regular(server), '', {env: {NO_COLOR: '1', LANG: 'C'}});
    await rich.shows(/^ .{97}╮$/m);
    await bare.shows('Here now');
    expect(rich.received()).toContain('38;5;');
    expect(bare.received()).not.toMatch(/[^\0-~]|[[;](3\d|9\d)[;m]/);

    rich.resize(20, 5);
    await rich.shows('20x5');
    rich.resize(90, 30);
    await rich.shows(/^ .{87}╮$/m);
  });

  test('which Ctrl+C restores, with status 130', async () => {
    const screen = await onTerminal(server, regular(server));
    await screen.shows('Lobby');
    screen.press('ctrl+z', 'ctrl+c');
    expect(await screen.exited).toBe(130);
    expect(screen.modes()).toEqual(RESTORED);
  });

  test('a dumb one gets plain mode, with its lines edited and a secret pick never echoed', async () => {
    const player = regular(server);
    const screen = await onTerminal(server, player, 'cricket --room quiet', {term: 'dumb', columns: 200});
    await screen.shows('waiting');
    const opponent = await onPipe(server, regular(server), 'cricket --room quiet');
    await screen.shows(/Pick a number \(1-6\):$/);
    screen.press('4', 'backspace', '5', 'enter');
    opponent.answer(1);
    await screen.shows(new RegExp(`Pick a number \\(1-6\\):\\n.*${player.name} (batted|bowled) 5`));
    expect(screen.received()).not.toContain('\x1b');
    screen.press('ctrl+c');
    expect(await screen.exited).toBe(130);
  });

  test('a dumb one keeps showing a half-typed line when news comes, and Ctrl+W rubs out a word', async () => {
    const screen = await onTerminal(server, regular(server), 'adding --room news', {term: 'dumb', columns: 200});
    await screen.shows('waiting');
    const opponent = await onPipe(server, regular(server), 'adding --room news');
    await screen.shows(/choice \(3-12\):$/);
    screen.press(...'1 no ', 'ctrl+w', 'backspace');
    await screen.shows(/choice \(3-12\): 1 *$/);
    opponent.answer('say 1');
    await screen.shows(/Good luck\n.*choice \(3-12\): 1$/);
    screen.press('2', 'enter');
    await screen.shows('The total is now 12');
  });
});

test('a plain player whose input ends in the middle of a game is told how long the seat is held', async () => {
  const leaver = await onPipe(server, regular(server), 'adding --room brief');
  await leaver.shows('waiting');
  await onPipe(server, regular(server), 'adding --room brief');
  await leaver.shows(' against ');
  expect(await leaver.finish()).toMatchObject({status: 0, stdout: expect.stringContaining('back within 60 seconds')});
});

test('a plain client that goes while waiting for an opponent frees its room', async () => {
  const gone = await onPipe(server, regular(server), 'adding --room left');
  await gone.shows('waiting');
  gone.drop();
  const opening = async () => {
    const next = await onPipe(server, {name: 'guest'}, 'connect4 --room left');
    return Promise.race([next.exited, next.shows('waiting').then(() => 'free', String)]);
  };
  await expect.poll(opening).toBe('free');
});

test.each(['xterm', 'dumb'])('Ctrl+C in a game on a %s terminal says how long there is to come back', async (term) => {
  const leaver = await onTerminal(server, regular(server), `adding --room ${term}`, {term});
  await leaver.shows(/waiting/i);
  const other = regular(server);
  await onPipe(server, other, `adding --room ${term}`);
  await leaver.shows(other.name);
  leaver.press('ctrl+c');
  expect(await leaver.exited).toBe(130);
  expect(leaver.text()).toMatch(/You lose the game unless you are back within \d+ seconds\./);
});

test('the help in a game says that leaving it leads to a forfeit', async () => {
  const {first} = await atTable(server);
  first.press('?');
  await first.shows('60 seconds');
  expect(first.text()).not.toContain('kept');
});

test('a pipe that ends with no moves to play withdraws its offer, and exits', async () => {
  expect(await run(server, regular(server), 'adding --room empty', '')).toMatchObject({status: 0});
  await (await onPipe(server, regular(server), 'connect4 --room empty')).shows('waiting for someone');
});

test('a connection that waits in a room outlasts the dead one that it replaced', async () => {
  const [player, opponent] = [regular(server), regular(server)];
  const dead = await onPipe(server, player, 'adding --room again');
  await dead.shows('waiting');
  const fresh = await onPipe(server, player, 'adding --room again');
  await fresh.shows('waiting');
  await dead.finish('quit\n');
  await onPipe(server, opponent, 'adding --room again');
  await fresh.shows(`${player.name} against ${opponent.name}`);
});

test('in plain mode a player can resign on the other turn, and hears that so early it does not count', async () => {
  const [one, other] = [regular(server), regular(server)];
  const first = await onPipe(server, one, 'adding --room early');
  await first.shows('waiting');
  const {stdout} = await run(server, other, 'adding --room early', 'resign\n');
  const result = `${other.name} resigned.\nDoes not count: it ended before both players had moved.`;
  expect(stdout).toContain(result);
  await first.shows(result);
});

test('a review is shown, and not the game that is paused', async () => {
  const before = await serve();
  const {one, first, second} = await atTable(before);
  await playColumns([first, second], '4455667');
  for (const screen of [first, second]) screen.press('g');
  await second.shows('Your turn');
  await before.stop();
  const after = await serve([], before.home);
  const screen = await onTerminal(after, one, 'review last');
  await screen.shows('Review');
  screen.press('escape');
  expect(await screen.exited).toBe(0);
  expect(screen.received()).not.toContain('Paused until');
});
