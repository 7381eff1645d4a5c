import {createInterface} from 'node:readline';
import {expect, test} from 'vitest';
import {onPipe, onTerminal, person, regular, run} from '../server/client.ts';
import {serve, sharedServer} from '../server/host.ts';
import {tuckshop} from '../support/command.ts';
import {collect, controlTime} from '../support/waiting.ts';

const server = sharedServer();

/** Connects a bot that answers each turn as `answer` says, or not at all if that gives nothing. */
async function connect(who, command, answer = ({legal}) => legal[0], to = server) {
  const session = await onPipe(to, who, `bot ${command}`);
  const heard = [];
  const {shows: says} = collect(session.channel.stderr);
  createInterface({input: session.channel}).on('line', (line) => {
    const turn = JSON.parse(line);
    heard.push(turn);
    const move = turn.type === 'turn' ? answer(turn) : undefined;
    if (move !== undefined) session.answer(move);
  });
  await says(/./);
  return {...session, heard, says, results: () => heard.filter(({type}) => type === 'result')};
}

test("a new key becomes a bot, swaps seats with the computer, and is in the bots' table alone", async () => {
  const who = person('rex');
  const rex = await connect(who, 'cricket --format quick --against computer:easy --games 2');
  expect(await rex.exited).toBe(0);
  expect(rex.results().map(({seat, ending}) => [seat, ending])).toEqual([
    [0, 'played'],
    [1, 'played'],
  ]);
  expect(JSON.parse((await run(server, who, 'league cricket --bots --json')).stdout)).toMatchObject([
    {name: 'rex (bot)', played: 2},
  ]);
  expect(server.league().standings.table('cricket')).toEqual([]);
  for (const command of ['', 'connect4 --room den']) {
    expect(await run(server, who, command)).toMatchObject({status: 1, stderr: expect.stringContaining('is a bot')});
  }
});

test("a person's key, a guest, a bot's name and a program to run are all refused", async () => {
  const refusal = (text) => ({stdout: '', stderr: expect.stringContaining(text)});
  regular(server, 'taken (bot)');
  expect(await run(server, regular(server), 'bot adding')).toMatchObject(refusal('a bot needs its own'));
  expect(await run(server, {name: 'nobody'}, 'bot adding')).toMatchObject(refusal('needs a key'));
  expect(await run(server, person('Taken'), 'bot adding')).toMatchObject(refusal('is taken'));
  expect(await run(server, regular(server), 'adding --bot a=true')).toMatchObject(refusal('unknown option'));
  expect(await run(server, regular(server), 'match adding')).toMatchObject(refusal('does not run here'));
});

test('two bots in a room take turns to start', async () => {
  const skip = controlTime();
  const own = await serve();
  const one = await connect(person('one'), 'adding --room pen --games 3', undefined, own);
  const two = await connect(person('two'), 'adding --room pen --games 3', undefined, own);
  // The server paces bots.
  await skip(2000);
  expect([await one.exited, await two.exited]).toEqual([0, 0]);
  expect(one.results().map(({seat}) => seat)).toEqual([0, 1, 0]);
});

test('a person challenges a waiting bot from the lobby, and wins when it hangs up', async () => {
  const own = await serve();
  const max = await connect(person('max'), 'connect4', ({moves}) => (moves.length < 3 ? 1 : undefined), own);
  const ann = await onPipe(own, regular(own, 'Ann'));
  ann.answer('challenge a player');
  await ann.shows('max (bot), waiting to play Connect 4');
  ann.answer('1', '1', '4', '4');
  await expect.poll(() => max.heard.length).toBe(2);
  max.drop();
  await ann.shows(/hung up[\s\S]*Ann wins: max \(bot\) forfeited/);
  expect(own.league().standings.table(undefined, {bots: true})).toMatchObject([{name: 'max (bot)', lost: 1}]);
  expect(own.league().standings.table()).toEqual([]);
});

test('one bot challenges another, and a person watches', async () => {
  const own = await serve();
  await connect(person('max'), 'connect4', undefined, own);
  await connect(person('rex'), 'connect4 --against max --games 1000', undefined, own);
  const ann = await onPipe(own, regular(own, 'Ann'));
  ann.answer('watch a game');
  await ann.shows(/\w+ \(bot\) against \w+ \(bot\)/);
  ann.answer('1');
  await ann.shows(/\(bot\).*column \d/);
});

test('a bot that stays broken forfeits three games, hears why, and is sent away', async () => {
  const skip = controlTime();
  const dud = await connect(person('dud'), 'adding --against computer --games 9', () => 99, await serve());
  await skip(3000);
  expect(await dud.exited).toBe(1);
  await dud.says(/answered 99, but the legal moves were 3 4[\s\S]*not fit to play on/);
  expect(dud.results().map(({ending}) => ending)).toEqual(Array(3).fill('forfeited'));
});

test("a person's game with a bot outlasts a restart", async () => {
  const first = await serve();
  const [who, ann] = [person('max'), regular(first, 'Ann')];
  await connect(who, 'connect4 --room den', undefined, first);
  const before = await onTerminal(first, ann, 'connect4 --room den');
  await before.shows('1 move');
  await first.stop();

  const second = await serve([], first.home);
  await connect(who, 'connect4', undefined, second);
  const after = await onTerminal(second, ann, 'connect4 --room den');
  await after.shows('Your turn');
  after.press('4', 'enter');
  await after.shows('3 moves');
});

test('a bot hears the host on standard error, is banned like anyone, and once erased still counts for no person', async () => {
  const own = await serve();
  const host = async (...words) => expect(await tuckshop(words, {home: own.home})).toMatchObject({status: 0});
  const who = person('rex');
  await (await connect(who, 'adding --against computer', undefined, own)).exited;
  const rex = await connect(who, 'adding', undefined, own);
  await host('announce', 'Tea is ready');
  await rex.says('Tea is ready');
  await host('players', 'ban', 'rex (bot)');
  expect([await rex.exited, rex.heard]).toEqual([1, []]);
  const again = await run(own, who, 'bot adding --against computer').catch(() => ({stdout: ''}));
  expect(again.stdout).toBe('');

  await host('players', 'erase', 'rex (bot)', '--yes');
  expect([own.league().games.count(), own.league().standings.table()]).toEqual([1, []]);
});
