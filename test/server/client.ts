import {once} from 'node:events';
import {connect} from 'node:net';
import ssh2 from 'ssh2';
import {onTestFinished} from 'vitest';
import {fingerprintOfKeyFile} from '../../source/league/players/public-key.ts';
import {makeKey} from '../../source/server/ssh/keys.ts';
import {bytesFor, emulator} from '../support/emulator.ts';
import {collect} from '../support/waiting.ts';

/** Someone with a new key. `{name}` alone is a guest. */
export function person(name) {
  const pair = makeKey();
  return {name, key: pair.private, publicKey: pair.public, fingerprint: fingerprintOfKeyFile(pair.public).value};
}

let made = 0;

/** Someone whom the server knows already, under a name that no other test has. */
export function regular(server, name = `Player${++made}`) {
  const known = person(name);
  server.league().claimName(name, known.fingerprint);
  return known;
}

export function dial({port}) {
  const socket = connect({host: '127.0.0.1', port, noDelay: true}).on('error', () => {});
  onTestFinished(() => socket.destroy());
  return socket;
}

/** An ssh2 client that has logged in. It rejects with the server's reason if it is turned away. */
export async function logIn(server, {name, key, login = name, passcode}, options = {}) {
  const socket = dial(server);
  const ssh = new ssh2.Client().on('error', () => {});
  ssh.connect({
    sock: socket,
    username: login,
    privateKey: key,
    tryKeyboard: !key || passcode !== undefined,
    ...options,
  });
  if (passcode !== undefined) ssh.on('keyboard-interactive', (...args) => args.at(-1)([passcode]));
  await once(ssh, 'ready');
  return Object.assign(ssh, {socket});
}

/** Turns one of ssh2's calls that take a callback into a promise. */
export const ask = (ssh, method, ...args) =>
  new Promise((resolve, reject) => ssh[method](...args, (error, value) => (error ? reject(error) : resolve(value))));

async function open(server, who, command, pty, env) {
  const ssh = await logIn(server, who);
  const channel = await (command ? ask(ssh, 'exec', command, {pty, env}) : ask(ssh, 'shell', pty, {env}));
  return {
    channel,
    socket: ssh.socket,
    exited: once(channel, 'close').then(([status]) => status),
    /** The line breaks without a word. */
    drop: () => ssh.socket.resetAndDestroy(),
  };
}

/** A session on a terminal, as `ssh -t` gives. */
export async function onTerminal(server, who, command = '', {columns = 80, rows = 24, term = 'xterm', env} = {}) {
  const session = await open(server, who, command, {term, cols: columns, rows}, env);
  const {channel} = session;
  const screen = emulator({columns, rows});
  channel.setEncoding('utf8').on('data', screen.write);
  screen.xterm.onData((reply) => channel.writable && channel.write(reply));
  return {
    ...screen,
    ...session,
    exited: session.exited.then((status) => screen.write('').then(() => status)),
    press: (...keys) => channel.write(bytesFor(...keys)),
    resize(newColumns, newRows) {
      screen.xterm.resize(newColumns, newRows);
      channel.setWindow(newRows, newColumns, 0, 0);
    },
  };
}

/** A session with no terminal. */
export async function onPipe(server, who, command = '') {
  const session = await open(server, who, command, false);
  const {channel} = session;
  const [stdout, stderr] = [collect(channel), collect(channel.stderr)];
  return {
    ...session,
    received: stdout.text,
    shows: stdout.shows,
    answer: (...lines) => channel.write(`${lines.join('\n')}\n`),
    async finish(input = '') {
      channel.end(input);
      return {status: await session.exited, stdout: stdout.text(), stderr: stderr.text()};
    },
  };
}

/** Runs a command to its end, with `input` piped in. */
export const run = async (server, who, command, input) => (await onPipe(server, who, command)).finish(input);

/** Two new players at Connect 4 in a room of their own, the first to move. */
export async function atTable(server, [one, other] = [regular(server), regular(server)]) {
  const command = `connect4 --room ${one.name}`;
  const first = await onTerminal(server, one, command);
  await first.shows('Waiting in room');
  const second = await onTerminal(server, other, command);
  await first.shows('Your turn');
  await second.shows(`Waiting for ${one.name}`);
  return {one, other, first, second, command};
}

export async function playColumns([first, second], columns, alreadyPlayed = 0) {
  for (const [index, column] of [...columns].entries()) {
    const moves = alreadyPlayed + index;
    (moves % 2 === 0 ? first : second).press(column, 'enter');
    for (const screen of [first, second]) await screen.shows(` ${moves + 1} move`);
  }
}

/** Picks a menu item by its number, as a player would. */
export async function choose(screen, label) {
  const item = new RegExp(`(\\d+) ${label}`);
  await screen.shows(item);
  screen.press(item.exec(screen.text())[1], 'enter');
}
