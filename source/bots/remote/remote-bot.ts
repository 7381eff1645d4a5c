import {setTimeout as sleep} from 'node:timers/promises';
import {Failure} from '../../core/failure.ts';
import type {Console} from '../../core/input/console.ts';
import {Watched} from '../../core/watched.ts';
import type {Move} from '../../games/rules.ts';
import {hungUp} from '../faults.ts';
import {Link} from '../link.ts';
import type {BotConnection, ResultMessage, TurnMessage} from '../protocol.ts';

const MOST_FORFEITS_IN_A_ROW = 3;
/** Time for a late answer, or the rest of a bad one, to arrive and be discarded. */
const SETTLING_MS = 1000;

/** A bot at the other end of an SSH session. It notifies its watchers when it disconnects. */
export class RemoteBot extends Watched implements BotConnection {
  readonly #link: Link;
  #forfeitsInARow = 0;
  #hasFailed = false;
  isGone = false;

  constructor(console: Console) {
    super();
    this.#link = new Link((text) => void console.print(text).catch(() => {}));
    const go = (): void => {
      this.isGone = true;
      this.#link.fail(hungUp());
      this.changed();
    };
    console.input.on('data', (bytes) => this.#link.receive(String(bytes))).on('end', go);
    console.gone?.addEventListener('abort', go);
    if (console.gone?.aborted) go();
  }

  ask(turn: TurnMessage): Promise<Move> {
    return this.#link.ask(turn).catch((fault) => {
      this.#hasFailed = true;
      throw fault;
    });
  }

  tell(result: ResultMessage): void {
    this.#link.tell(result);
  }

  /** Call between games. The server cannot restart a bot, so a bot that stays broken is disconnected. */
  async recover(): Promise<void> {
    this.#forfeitsInARow = this.#hasFailed ? this.#forfeitsInARow + 1 : 0;
    this.#hasFailed = false;
    if (this.#forfeitsInARow === 0 || this.isGone) return;
    if (this.#forfeitsInARow >= MOST_FORFEITS_IN_A_ROW || this.#link.fault?.kind === 'silent') {
      throw new Failure('This bot is not fit to play on. Mend it, and connect again.');
    }
    await sleep(SETTLING_MS);
    if (!this.isGone) this.#link.reset();
  }
}
