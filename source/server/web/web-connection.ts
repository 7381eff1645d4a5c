import type {Socket} from 'node:net';
import {PassThrough, Writable} from 'node:stream';
import type {WebSocket} from 'ws';
import type {Size} from '../../terminal/terminal.ts';
import {ClientWindow, type Output, type Tab} from '../client/channel.ts';
import {Connection, type Service} from '../client/connection.ts';
import type {Caller} from '../identity/admission.ts';
import {KEEP_ALIVES_MISSED} from '../limits/limits.ts';
import type {Notice} from './protocol.ts';

/** What is known about a page when its WebSocket opens. */
interface TerminalRequest {
  readonly caller: Caller;
  readonly size: Size;
  readonly isPlain: boolean;
  readonly tab: Tab;
}

/** Each message is charged as this many more bytes of traffic, so that a flood of tiny messages is slowed too. */
const MESSAGE_COST = 32;

/** A missing or malformed number becomes zero, which the terminal code takes as an unknown size. */
export const sizeFrom = (fields: {columns?: unknown; rows?: unknown} | null): Size => ({
  columns: Number(fields?.columns) || 0,
  rows: Number(fields?.rows) || 0,
});

/** A page's WebSocket, which runs the lobby. */
export class WebConnection extends Connection {
  readonly #webSocket: WebSocket;

  constructor(webSocket: WebSocket, socket: Socket, service: Service, request: TerminalRequest) {
    const {caller, size, isPlain, tab} = request;
    super(socket, caller.address, service);
    this.caller = caller;
    this.#webSocket = webSocket;
    const input = new PassThrough();
    const window = new ClientWindow(size);
    const output = new Writable({
      objectMode: true,
      write: (text: Output, _encoding, done) =>
        webSocket.send(typeof text === 'string' ? text : text.error, {binary: true}, done),
    });
    const close = (_status: number, reason = ''): void => {
      this.#notify(service.isStopping() ? {stopping: reason} : {ended: reason});
      webSocket.close();
    };
    webSocket.on('error', ({message}) => this.hangUp(message));
    webSocket.on('message', (bytes: Buffer, isBinary) => {
      this.charge(MESSAGE_COST);
      if (isBinary) return void input.write(bytes);
      try {
        window.resize(sizeFrom(JSON.parse(bytes.toString())));
      } catch {
        this.hangUp('sent a message that is not JSON');
      }
    });
    socket.on('data', ({length}) => this.charge(length));
    this.#keepAlive(service.limits.keepAlive * 1000);
    const environment = isPlain ? {TERM: 'dumb'} : {TERM: 'xterm-256color', COLORTERM: 'truecolor'};
    this.run(caller, {command: '', environment, window, input, output, tab, close});
  }

  #notify(notice: Notice): void {
    this.#webSocket.send(JSON.stringify(notice));
  }

  #keepAlive(keepAliveMs: number): void {
    let missed = 0;
    const timer = setInterval(() => {
      if (++missed > KEEP_ALIVES_MISSED) return this.hangUp('Keepalive timeout');
      this.#webSocket.ping();
      this.#notify({keepAliveMs});
    }, keepAliveMs);
    this.socket.on('data', () => (missed = 0)).once('close', () => clearInterval(timer));
    this.#notify({keepAliveMs});
  }
}
