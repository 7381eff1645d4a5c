import {type Console, ERASE_LINE} from '../../core/input/console.ts';
import {sum} from '../../core/lists.ts';
import {clock} from '../../core/time/clock.ts';
import type {MatchTally} from './score.ts';

const BAR_WIDTH = 24;
const REDRAW_MS = 100;

export function progressBar(tallies: readonly MatchTally[], gamesEach: number): string {
  const [games, planned] = [sum(tallies.map(({games}) => games)), gamesEach * tallies.length];
  const bar = '#'.repeat(Math.floor((BAR_WIDTH * games) / planned)).padEnd(BAR_WIDTH, '.');
  const [only, other] = tallies;
  const score = only && !other ? `  +${only.wins[0]} =${only.draws} -${only.wins[1]}` : '';
  return `[${bar}] ${games}/${planned}${score}`;
}

/** A line on standard error that is rewritten in place, below any other messages. It is shown only on a terminal. */
export class ProgressLine {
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
