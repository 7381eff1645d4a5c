import {PassThrough, Writable} from 'node:stream';
import type {WebSocket} from 'ws';
import type {Size} from '../../terminal/terminal.ts';
import {ClientWindow, type Tab} from '../client/channel.ts';
import type {Connection} from '../client/connection.ts';
import type {Caller} from '../identity/admission.ts';
import {KEEP_ALIVES_MISSED} from '../limits/limits.ts';
import type {Notice} from './protocol.ts';

type Query = Readonly<Record<string, string>>;

/** Each message is charged as this many more bytes of traffic, so that a flood of tiny messages is slowed too. */
const MESSAGE_COST = 32;

/** A missing or malformed number becomes zero, which the terminal code takes as an unknown size. */
const sizeFrom = (fields: {columns?: unknown; rows?: unknown} | null): Size => ({
  columns: Number(fields?.columns) || 0,
  rows: Number(fields?.rows) || 0,
});

export function servePage(connection: Connection, caller: Caller, webSocket: WebSocket, query: Query, tab: Tab): void {
  const {socket, server} = connection;
  const input = new PassThrough();
  const window = new ClientWindow(sizeFrom(query));
  // A page is a terminal, so nothing is sent to it as standard error.
  const output = new Writable({objectMode: true, write: (text, _, done) => webSocket.send(text, {binary: true}, done)});
  const notify = (notice: Notice): void => webSocket.send(JSON.stringify(notice));
  const close = (_status: number, reason = ''): void => {
    notify(server.stopping.aborted ? {stopping: reason} : {ended: reason});
    webSocket.close();
  };
  webSocket.on('error', ({message}) => connection.hangUp(message));
  webSocket.on('message', (bytes: Buffer, isBinary) => {
    connection.charge(MESSAGE_COST);
    if (isBinary) return void input.write(bytes);
    try {
      window.resize(sizeFrom(JSON.parse(bytes.toString())));
    } catch {
      connection.hangUp('sent a message that is not JSON');
    }
  });
  socket.on('data', ({length}) => connection.charge(length));

  const keepAliveMs = server.options.keepAlive * 1000;
  let missed = 0;
  const timer = setInterval(() => {
    if (++missed > KEEP_ALIVES_MISSED) return connection.hangUp('Keepalive timeout');
    webSocket.ping();
    notify({keepAliveMs});
  }, keepAliveMs);
  socket.on('data', () => (missed = 0)).once('close', () => clearInterval(timer));
  notify({keepAliveMs});

  const environment = 'plain' in query ? {TERM: 'dumb'} : {TERM: 'xterm-256color', COLORTERM: 'truecolor'};
  connection.caller = caller;
  connection.run(caller, {command: '', environment, window, input, output, tab, close});
}
