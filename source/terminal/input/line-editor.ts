import {StringDecoder} from 'node:string_decoder';
import {graphemes, UNPRINTABLE, widthOf} from '../../core/text.ts';

const LONGEST_LINE = 200;
const ESCAPE_SEQUENCE = /\x1b(\[[0-?]*[ -/]*[@-~]|O.)?/g;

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
  readonly #decoder = new StringDecoder('utf8');
  #line = '';
  #previous = '';

  constructor(events: LineEvents) {
    this.#events = events;
  }

  type(bytes: Buffer): void {
    for (const key of this.#decoder.write(bytes).replace(ESCAPE_SEQUENCE, '')) {
      if (key === '\x03') this.#events.interrupt();
      else if (key === '\x04' && this.#line === '') this.#events.end();
      else if (key === '\r' || (key === '\n' && this.#previous !== '\r')) this.#enter();
      else if (key === '\x7f' || key === '\b') this.#rubOut(graphemes(this.#line).at(-1) ?? '');
      else if (key === '\x15') this.#rubOut(this.#line);
      else if (!UNPRINTABLE.test(key) && this.#line.length < LONGEST_LINE) this.#add(key);
      this.#previous = key;
    }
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
