import {graphemes, UNPRINTABLE, widthOf} from '../../core/text/text.ts';
import {KeyDecoder} from './key-decoder.ts';

const LONGEST_LINE = 200;

interface LineEvents {
  line(text: string): void;
  /** Ctrl+D on an empty line. */
  end(): void;
  /** Ctrl+C. */
  interrupt(): void;
  /** What the terminal would have shown, had it been editing the line itself. */
  echo(text: string): void;
}

/** Turns keys from a terminal in raw mode into lines, for plain mode. Give the terminal's bytes to its `write`. */
export function lineEditor(events: LineEvents): {write(bytes: Buffer): void; unfinished(): string} {
  let line = '';
  const add = (key: string): void => {
    line += key;
    events.echo(key);
  };
  const rubOut = (ending: string): void => {
    line = line.slice(0, line.length - ending.length);
    events.echo('\b \b'.repeat(widthOf(ending)));
  };
  const enter = (typed: string): void => {
    line = '';
    events.echo('\r\n');
    events.line(typed);
  };
  const decoder = new KeyDecoder((key) => {
    if (key === '\x03') events.interrupt();
    else if (key === '\x04' && line === '') events.end();
    else if (key === '\r') enter(line);
    else if (key === '\b') rubOut(graphemes(line).at(-1) ?? '');
    else if (key === '\x15') rubOut(line);
    else if (key === '\x17') rubOut(line.slice(line.trimEnd().lastIndexOf(' ') + 1));
    else if (!UNPRINTABLE.test(key) && line.length < LONGEST_LINE) add(key);
  });
  return {write: (bytes) => decoder.write(bytes), unfinished: () => line};
}
