import {count, printable} from '../../core/text/text.ts';

const LINES_KEPT = 200;
const MOST_LINES_A_TURN = 200;
const LONGEST_LINE = 500;
const COLOUR_CODES = /\x1b\[[\d;]*m/g;

/** A bot's standard error, as lines that are safe to show. Only the latest few are kept. */
export class BotLog {
  readonly #onLine?: (line: string) => void;
  readonly lines: string[] = [];
  #unfinished = '';
  #thisTurn = 0;

  constructor(onLine?: (line: string) => void) {
    this.#onLine = onLine;
  }

  /** The latest line of this turn that names an error, or else the last line. After a crash, Node's last line is only its version. */
  get lastError(): string | undefined {
    const said = this.#thisTurn === 0 ? [] : this.lines.slice(-this.#thisTurn).map((line) => line.trim());
    return said.findLast((line) => /^\S*(error|exception|panic)/i.test(line)) ?? said.findLast(Boolean);
  }

  receive(text: string): void {
    const lines = (this.#unfinished + text).split('\n');
    this.#unfinished = (lines.pop() ?? '').slice(0, LONGEST_LINE);
    for (const line of lines) if (++this.#thisTurn <= MOST_LINES_A_TURN) this.#add(line);
  }

  startTurn(): void {
    const skipped = this.#thisTurn - MOST_LINES_A_TURN;
    if (skipped > 0) this.#add(`[${count(skipped, 'more line')} in this turn left out]`);
    this.#thisTurn = 0;
  }

  /** Takes an unfinished last line, once the program has ended. */
  flush(): void {
    if (this.#unfinished) this.receive('\n');
  }

  #add(raw: string): void {
    const line = printable(raw.slice(0, LONGEST_LINE).replace(COLOUR_CODES, '').replaceAll('\t', '  ').trimEnd());
    if (this.lines.push(line) > LINES_KEPT) this.lines.shift();
    this.#onLine?.(line);
  }
}
