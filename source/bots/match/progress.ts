import type {Console} from '../../core/input/console.ts';
import {clock} from '../../core/time/clock.ts';

const REDRAW_MS = 100;
const ERASE_LINE = '\r\x1b[K';

/** A line on standard error that is rewritten in place, under whatever else is said there. Only a terminal gets it. */
export class Progress {
  readonly #console: Console;
  readonly #isShown: boolean;
  #line = '';
  #drawnAt = Number.NEGATIVE_INFINITY;

  constructor(console: Console, isWanted: boolean) {
    this.#console = console;
    this.#isShown = isWanted && console.showsProgress;
  }

  show(line: () => string): void {
    if (!this.#isShown || clock.now() - this.#drawnAt < REDRAW_MS) return;
    this.#drawnAt = clock.now();
    this.#line = line();
    this.#console.printError(ERASE_LINE + this.#line);
  }

  readonly say = (line: string): void => {
    this.#console.printError(`${this.#line && ERASE_LINE}${line}\n${this.#line}`);
  };

  clear(): void {
    if (this.#line) this.#console.printError(ERASE_LINE);
    this.#line = '';
    this.#drawnAt = Number.NEGATIVE_INFINITY;
  }
}
