import {setTimeout as sleep} from 'node:timers/promises';
import {range, sum} from '../../source/core/lists.ts';
import {pickOne, type Random, seededRandom} from '../../source/core/random.ts';
import {ALL_COLUMNS} from '../../source/games/connect4/rules.ts';
import {makeKey} from '../../source/server/ssh/keys.ts';
import {Client, inBatches, inLobby, signIn} from './client.ts';
import type {Host} from './host.ts';

const KEYS_PER_MOVE = 3;
const LONGEST_OPENING = 12;
const MIDDLE = 4;
const BOARD_COLUMNS = 48;

/** Someone at Connect 4 who aims left and right, drops a counter with every third key, and always wants a rematch. */
class Player {
  readonly client: Client;
  readonly #random: Random;
  drops = 0;
  #keys: number;
  #aim = MIDDLE;
  #wantsRematch = false;

  constructor(client: Client, random: Random) {
    this.client = client;
    this.#random = random;
    // If everyone counted from zero, all of a crowd's moves would fall in the same second out of three.
    this.#keys = Math.floor(random() * KEYS_PER_MOVE);
  }

  get moves(): number {
    return Number(/(\d+) move/.exec(this.client.text(0, 1))?.[1]);
  }

  get #status(): string {
    return this.client.text(21);
  }

  get isOver(): boolean {
    return this.#rematchKey !== undefined;
  }

  /** From the footer, since releases differ in it. */
  get #rematchKey(): string | undefined {
    return /\b([a-z]) (?:go again|rematch)/.exec(this.client.text(23))?.[1];
  }

  async playAt(column: number): Promise<void> {
    this.#aim = column;
    await this.#drop(`${column}\r`);
  }

  /**
   * The milliseconds until the screen showed what this very key did: a tick of the clock or the opponent's move does
   * not count. Undefined when there is no key to press.
   */
  async pressKey(): Promise<number | undefined> {
    if (this.isOver) return this.#wantsRematch ? undefined : this.#askForRematch();
    this.#wantsRematch = false;
    if (this.client.text().includes('Saving the result')) return undefined;
    const isDue = ++this.#keys >= KEYS_PER_MOVE * (this.drops + 1);
    if (isDue && this.#status.includes('Your turn') && !this.#status.includes('full')) {
      const ms = await this.#drop('\r');
      if (!this.#status.includes('full')) this.drops++;
      return ms;
    }
    const goesRight = this.#aim === 1 || (this.#aim < ALL_COLUMNS.length && this.#random() < 0.5);
    this.#aim += goesRight ? 1 : -1;
    const hovering = (): string => this.client.text(1, 4, BOARD_COLUMNS);
    const before = hovering();
    return this.#time(goesRight ? '\x1b[C' : '\x1b[D', () => hovering() !== before);
  }

  #drop(keys: string): Promise<number> {
    const {moves} = this;
    return this.#time(keys, () => this.moves !== moves || this.#status.includes('full'));
  }

  #askForRematch(): Promise<number> {
    this.#wantsRematch = true;
    this.#aim = MIDDLE;
    return this.#time(this.#rematchKey ?? '', () => !this.isOver || this.#status.includes('to agree'));
  }

  async #time(keys: string, isShown: () => boolean): Promise<number> {
    const sentAt = performance.now();
    this.client.type(keys);
    return (await this.client.when(isShown)) - sentAt;
  }
}

async function seatPair({port, origin}: Host, pair: number, hasBrowser: boolean): Promise<Player[]> {
  const random = seededRandom(pair);
  const arrive = async (side: string, wanted: RegExp): Promise<Player> => {
    const identity = {name: `Table ${pair}${side}`, key: makeKey().private};
    const isInBrowser = side === 'b' && hasBrowser;
    const client = isInBrowser
      ? await Client.inBrowser(origin(), await signIn(origin()))
      : await Client.open(port, identity, `connect4 --room table-${pair}`);
    if (isInBrowser) await client.enterRoom(`table-${pair}`, 1);
    await client.shows(wanted);
    return new Player(client, random);
  };
  const first = await arrive('a', /Waiting/);
  const second = await arrive('b', /0 moves/);
  const opening = Math.floor(random() * LONGEST_OPENING);
  for (let move = 0; move < opening; move++) {
    const mover = move % 2 === 0 ? first : second;
    await mover.client.when(() => mover.moves === move);
    if (mover.isOver) break;
    await mover.playAt(pickOne(ALL_COLUMNS, random));
  }
  return [first, second];
}

/** Pairs of players, each pair in a game of its own. */
export class Crowd {
  readonly #host: Host;
  readonly #isHalfInBrowsers: boolean;
  readonly #players: Player[] = [];

  /** Those in browsers are guests, and need a server with `--web`. */
  constructor(host: Host, isHalfInBrowsers = false) {
    this.#isHalfInBrowsers = isHalfInBrowsers;
    this.#host = host;
  }

  async growTo(size: number): Promise<void> {
    const pairs = range(this.#players.length / 2 + 1, size / 2);
    this.#players.push(
      ...(await inBatches(pairs, 10, (pair) => seatPair(this.#host, pair, this.#isHalfInBrowsers))).flat(),
    );
  }

  /** A quick match, which others may watch. Nobody can watch a private room. */
  async addPublicGame(): Promise<void> {
    for (const wanted of [/Waiting/, /0 moves/]) {
      const client = await inLobby(this.#host.port);
      await client.choose('Play a person');
      client.type('\r\r');
      await client.shows(wanted);
      this.#players.push(new Player(client, seededRandom(this.#players.length)));
    }
  }

  /** Everyone presses a key a second, each at their own moment in it. Gives the time that each key took. */
  async play(seconds: number, keysEachSecond = 1): Promise<number[]> {
    const times: number[] = [];
    const random = seededRandom(this.#players.length);
    const startedAt = performance.now();
    const keepPressing = async (player: Player): Promise<void> => {
      const offset = random();
      for (let key = 0; key < seconds * keysEachSecond; key++) {
        await sleep(Math.max(0, startedAt + ((offset + key) * 1000) / keysEachSecond - performance.now()));
        const ms = await player.pressKey();
        if (ms !== undefined) times.push(ms);
        if (ms === Number.POSITIVE_INFINITY) return;
      }
    };
    await Promise.all(this.#players.map(keepPressing));
    return times;
  }

  /** Totals so far. The opening moves are not among the `moves`. */
  get counts(): {moves: number; frames: number} {
    const total = (count: (player: Player) => number): number => sum(this.#players.map(count));
    return {moves: total(({drops}) => drops), frames: total(({client}) => client.frames)};
  }

  leave(): void {
    for (const {client} of this.#players) client.drop('close');
  }
}
