import {readSync, writeSync} from 'node:fs';
import {spawn} from 'node-pty';
import {onTestFinished} from 'vitest';
import {builtApp} from './command.ts';
import {bytesFor, emulator} from './emulator.ts';
import {freshFolder} from './folders.ts';

function unreadFrom(fd) {
  const bytes = Buffer.alloc(65_536);
  try {
    const length = readSync(fd, bytes);
    return length === 0 ? '' : bytes.toString('utf8', 0, length) + unreadFrom(fd);
  } catch (error) {
    if (error.code === 'EAGAIN' || error.code === 'EIO') return '';
    throw error;
  }
}

/**
 * Starts any program in a real pseudo-terminal, with an emulator watching it. It is killed when the test ends.
 *
 *     const game = tuckshopInPty(['connect4', '--player', 'Ann', '--player', 'Bob']);
 *     await game.shows('Ann');
 *     game.press('right', 'enter', 'ctrl+c');
 *     expect(await game.exited).toMatchObject({exitCode: 130});
 */
export function inPty(program, args, options = {}) {
  const {columns = 80, rows = 24, home = freshFolder(), env = {}, cwd = home, atEnd = onTestFinished} = options;
  const screen = emulator({columns, rows});
  // Nothing else is inherited: the colours and locale of whoever runs the tests must not matter.
  const wanted = {PATH: process.env.PATH, HOME: home, TUCKSHOP_HOME: home, LANG: 'C.UTF-8', ...env};
  const child = spawn(program, args, {name: env.TERM ?? 'xterm-256color', cols: columns, rows, cwd, env: wanted});
  child.onData((bytes) => screen.write(bytes));
  // node-pty closes the terminal soon after the program exits, read or not. On a busy machine that loses the last output.
  const close = child._socket.destroy.bind(child._socket);
  child._socket.destroy = (...reasons) => {
    if (!child._socket.destroyed) screen.write(unreadFrom(child.fd));
    return close(...reasons);
  };
  let running = true;
  // node-pty's own writes are queued, and can outlive the terminal. Its descriptor may by then be another file's.
  const send = (bytes) => child._socket.destroyed || writeSync(child.fd, bytes);
  screen.xterm.onData((reply) => {
    try {
      send(reply);
    } catch (error) {
      // The program has gone without waiting for the reply.
      if (error.code !== 'EIO') throw error;
    }
  });
  const exited = new Promise((resolve) => {
    child.onExit((status) => {
      running = false;
      screen.write('').then(() => resolve(status));
    });
  });
  atEnd(async () => {
    if (running) child.kill('SIGKILL');
    await exited;
  });

  return {
    ...screen,
    home,
    pid: child.pid,
    /** Resolves to `{exitCode, signal}`, with the program's last output on the screen. */
    exited,
    /** Sends the keys in one chunk. */
    press: (...keys) => send(bytesFor(...keys)),
    kill: (signal) => child.kill(signal),
    /** As when the window is closed. */
    hangUp: () => child.destroy(),
    resize(newColumns, newRows) {
      screen.xterm.resize(newColumns, newRows);
      child.resize(newColumns, newRows);
    },
  };
}

/** The built command in a real pseudo-terminal. */
export const tuckshopInPty = (args = [], options = {}) => inPty(process.execPath, [builtApp, ...args], options);
