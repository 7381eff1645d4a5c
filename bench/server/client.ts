import {once} from 'node:events';
import {connect, type Socket} from 'node:net';
import {Duplex} from 'node:stream';
import xterm from '@xterm/headless';
import ssh2 from 'ssh2';
import {WebSocket} from 'ws';

const COLUMNS = 80;
const ROWS = 24;
const PATIENCE_MS = 30_000;
const END_OF_FRAME = '\x1b[?2026l';

export interface Identity {
  readonly name: string;
  /** A private key. Without one the client is a guest. */
  readonly key?: string;
}

export async function logIn(port: number, {name, key}: Identity): Promise<{ssh: ssh2.Client; sock: Socket}> {
  const sock = connect({host: '127.0.0.1', port, noDelay: true});
  const ssh = new ssh2.Client().connect({sock, username: name, privateKey: key, tryKeyboard: key === undefined});
  await once(ssh, 'ready');
  // A broken line shows up as a screen that stops changing.
  ssh.on('error', () => {});
  return {ssh, sock};
}

/** The cookie of a browser that has signed in, or without a card, of a guest. */
export async function signIn(origin: string, card?: {login: string; passcode: string}): Promise<string> {
  const form = {method: 'POST', headers: {origin}, body: new URLSearchParams(card), redirect: 'manual'} as const;
  const {headers} = await fetch(`${origin}/${card ? 'sign-in' : 'guest'}`, form);
  return headers.get('set-cookie')?.split(';')[0] ?? '';
}

/** Runs one command after another as a guest, and throws their output away. Gives the function that stops. */
export async function keepRunning(port: number, nextCommand: () => string): Promise<() => void> {
  const {ssh, sock} = await logIn(port, {name: 'guest'});
  const runNext = (): void =>
    void ssh.exec(nextCommand(), (_, channel) =>
      channel?.resume().on('close', (status: number) => {
        if (sock.destroyed) return;
        if (status !== 0) throw new Error(`A neighbour's command ended with ${status}.`);
        runNext();
      }),
    );
  runNext();
  return () => sock.destroy();
}

/** A client with an 80x24 terminal, which is read as a player would read it. */
export class Client {
  /** How many frames have arrived. */
  frames = 0;
  readonly #socket: Socket;
  readonly #channel: Duplex;
  readonly #terminal = new xterm.Terminal({cols: COLUMNS, rows: ROWS, scrollback: 0, allowProposedApi: true});
  #onDrawn?: (arrivedAt: number) => void;

  static async open(port: number, identity: Identity, command: string): Promise<Client> {
    const {ssh, sock} = await logIn(port, identity);
    const pty = {term: 'xterm-256color', cols: COLUMNS, rows: ROWS};
    return new Promise((resolve, reject) => {
      ssh.exec(command, {pty}, (error, channel) => (error ? reject(error) : resolve(new Client(sock, channel))));
    });
  }

  /** Connects as the page's script does. */
  static async inBrowser(origin: string, cookie: string): Promise<Client> {
    const socket = connect({host: '127.0.0.1', port: Number(new URL(origin).port), noDelay: true});
    const options = {origin, headers: {cookie}, createConnection: () => socket};
    const webSocket = new WebSocket(`${origin}/terminal?columns=${COLUMNS}&rows=${ROWS}`, options);
    // Text is a notice to the page, and the rest is for its terminal.
    const channel = new Duplex({read() {}, write: (keys, _, sent) => webSocket.send(keys, () => sent())});
    webSocket.on('message', (bytes, isBinary) => isBinary && channel.push(bytes));
    await once(webSocket, 'open');
    webSocket.on('error', () => {});
    return new Client(socket, channel);
  }

  private constructor(socket: Socket, channel: Duplex) {
    this.#socket = socket;
    this.#channel = channel;
    channel.on('data', (bytes: Buffer) => {
      const arrivedAt = performance.now();
      this.frames += bytes.toString('latin1').split(END_OF_FRAME).length - 1;
      this.#terminal.write(bytes, () => this.#onDrawn?.(arrivedAt));
    });
    this.#terminal.onData((reply) => this.type(reply));
  }

  /** Rows of the screen, from `first` up to but not including `end`. */
  text(first = 0, end = ROWS, columns = COLUMNS): string {
    let text = '';
    for (let row = first; row < end; row++) {
      text += `${this.#terminal.buffer.active.getLine(row)?.translateToString(true, 0, columns)}\n`;
    }
    return text;
  }

  type(keys: string): void {
    if (this.#channel.writable) this.#channel.write(keys);
  }

  /** When the bytes arrived that made `isShown` true, or infinity if they never did. One wait at a time. */
  when(isShown: () => boolean): Promise<number> {
    if (isShown()) return Promise.resolve(performance.now());
    return new Promise((resolve) => {
      const finish = (time: number): void => {
        this.#onDrawn = undefined;
        clearTimeout(timer);
        resolve(time);
      };
      const timer = setTimeout(() => finish(Number.POSITIVE_INFINITY), PATIENCE_MS);
      this.#onDrawn = (arrivedAt) => isShown() && finish(arrivedAt);
    });
  }

  async shows(wanted: RegExp): Promise<void> {
    const shownAt = await this.when(() => wanted.test(this.text()));
    if (!Number.isFinite(shownAt)) throw new Error(`The screen never showed ${wanted}:\n${this.text()}`);
  }

  /** Opens the numbered item with this label, once it is on the screen. */
  async choose(label: string): Promise<void> {
    const item = new RegExp(`(\\d+) +${label}`);
    await this.shows(item);
    this.type(`${item.exec(this.text())?.[1]}\r`);
  }

  /** From the lobby, which is all that a browser can open. `game` counts from 1. */
  async enterRoom(room: string, game: number): Promise<void> {
    await this.choose('Play a person');
    this.type(`\x1b[B\r${room}\r${game}\r`);
  }

  /** Goes without a word: with a TCP reset, or by just closing the socket. */
  drop(how: 'reset' | 'close'): void {
    if (how === 'reset' && !this.#socket.destroyed) this.#socket.resetAndDestroy();
    else this.#socket.destroy();
  }
}

export async function inLobby(port: number): Promise<Client> {
  const client = await Client.open(port, {name: 'guest'}, '');
  await client.shows(/Lobby/);
  return client;
}

/** Runs `job` for each item, only so many at a time. */
export async function inBatches<Item, Value>(
  items: readonly Item[],
  size: number,
  job: (item: Item) => Promise<Value>,
): Promise<Value[]> {
  const values: Value[] = [];
  for (let start = 0; start < items.length; start += size) {
    values.push(...(await Promise.all(items.slice(start, start + size).map(job))));
  }
  return values;
}
