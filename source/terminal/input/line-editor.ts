import {graphemes, UNPRINTABLE, widthOf} from '../../core/text/text.ts';
import {KeyDecoder} from './key-decoder.ts';

const LONGEST_LINE = 200;

export interface LineEvents {
  line(text: string): void;
  /** Ctrl+D on an empty line. */
  end(): void;
  /** Ctrl+C. */
  interrupt(): void;
  /** What the terminal would have shown, had it been editing the line itself. */
  echo(text: string): void;
}

/** Turns keys from a terminal in raw mode into lines, for plain mode. */
export class LineEditor {
  readonly #events: LineEvents;
  readonly #decoder = new KeyDecoder((key) => this.#press(key));
  #line = '';

  constructor(events: LineEvents) {
    this.#events = events;
  }

  type(bytes: Buffer): void {
    this.#decoder.write(bytes);
  }

  #press(key: string): void {
    if (key === '\x03') this.#events.interrupt();
    else if (key === '\x04' && this.#line === '') this.#events.end();
    else if (key === '\r') this.#enter();
    else if (key === '\b') this.#rubOut(graphemes(this.#line).at(-1) ?? '');
    else if (key === '\x15') this.#rubOut(this.#line);
    else if (!UNPRINTABLE.test(key) && this.#line.length < LONGEST_LINE) this.#add(key);
  }

  #add(key: string): void {
    this.#line += key;
    this.#events.echo(key);
  }

  #rubOut(ending: string): void {
    this.#line = this.#line.slice(0, this.#line.length - ending.length);
    this.#events.echo('\b \b'.repeat(widthOf(ending)));
  }

  #enter(): void {
    const line = this.#line;
    this.#line = '';
    this.#events.echo('\r\n');
    this.#events.line(line);
  }
}
