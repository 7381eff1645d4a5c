import {Text, useInput} from 'ink';
import {expect, onTestFinished, test} from 'vitest';
import {runRemote} from '../../source/commands/play/remote.ts';
import {startServer} from '../../source/server/server.ts';
import {leagueWith} from '../league/games.ts';
import {RESTORED} from '../support/emulator.ts';
import {ask, logIn, onPipe, onTerminal, run} from './client.ts';

const GUEST = {name: 'guest'};

/** A server in this process, whose clients run whatever the test likes. */
async function hosting(work) {
  const log = [];
  const limits = {maxConnections: 9, maxPerAddress: 9, maxNewNames: 9, loginTime: 3600, idle: 0, keepAlive: 3600};
  const hooks = {
    log: (line) => log.push(line),
    run: (client) => work(client.console, client).then((status) => status ?? 0),
  };
  const server = await startServer(leagueWith(), {host: '127.0.0.1', port: 0, ...limits}, hooks);
  onTestFinished(() => server.stop());
  return {port: server.address.port, log};
}

function Fragile() {
  useInput(dropTheTray);
  return <Text>Ready</Text>;
}

test("an app that throws restores its own terminal, is logged, and leaves everyone else's running", async () => {
  const server = await hosting((session) => session.show(<Fragile />));
  const [clumsy, careful] = [await onTerminal(server, GUEST), await onTerminal(server, GUEST)];
  await clumsy.shows('Ready');
  clumsy.press('x');
  expect(await clumsy.exited).toBe(1);
  expect(clumsy.modes()).toEqual(RESTORED);
  expect(clumsy.text()).toBe('Something went wrong in tuckshop itself. Your games are kept.');
  expect(server.log).toContainEqual(expect.stringMatching(/^error .*Dropped the tray/));

  await careful.shows('Ready');
  careful.press('ctrl+c');
  expect(await careful.exited).toBe(130);
});

function dropTheTray() {
  throw new Error('Dropped the tray');
}

test.each([
  [
    'a command',
    (client) =>
      runRemote({
        console: client.console,
        get server() {
          return dropTheTray();
        },
      }),
  ],
  ['the server', async () => dropTheTray()],
])('the text of an unexpected error in %s goes to the log, and not to the client', async (_where, work) => {
  const server = await hosting((_console, client) => work(client));
  const stderr = 'Something went wrong in tuckshop itself. Your games are kept.\n';
  expect(await run(server, GUEST, 'history')).toEqual({status: 1, stdout: '', stderr});
  await expect.poll(() => server.log).toContainEqual(expect.stringMatching(/^error .*Dropped the tray/));
});

test('an endless report waits for its reader, lets others in meanwhile, and stops when the reader goes', async () => {
  let isOver = false;
  const server = await hosting(async (session) => {
    if (session.channel.command === 'greet') return session.print('hello');
    try {
      for (;;) await session.print('x'.repeat(65_536));
    } finally {
      isOver = true;
    }
  });
  const reader = await logIn(server, GUEST);
  const report = (await ask(reader, 'exec', 'report')).resume();
  await (await onPipe(server, GUEST, 'greet')).shows('hello');
  report.pause();
  await (await onPipe(server, GUEST, 'greet')).shows('hello');
  expect(isOver).toBe(false);
  reader.socket.resetAndDestroy();
  await expect.poll(() => isOver).toBe(true);
});

test('a client that lets its output pile up is dropped', async () => {
  let reason;
  const server = await hosting(async (session) => {
    for (let line = 0; line < 100_000 && !session.gone.aborted; line++) void session.print('x'.repeat(1000));
    reason = session.endedBecause;
  });
  await ask(await logIn(server, GUEST), 'exec', 'chatter');
  await expect.poll(() => reason).toBe('The client stopped reading.');
});
