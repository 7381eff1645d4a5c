import {Unicode11Addon} from '@xterm/addon-unicode11';
import xterm from '@xterm/headless';
import {watchText} from './waiting.ts';

export {bytesFor} from './keys.ts';

/** A real terminal emulator with no window. Write a program's output to it, and read what a player would see. */
export function emulator({columns = 80, rows = 24, oldWidths = false} = {}) {
  const terminal = new xterm.Terminal({cols: columns, rows, allowProposedApi: true, logLevel: 'off'});
  if (!oldWidths) {
    terminal.loadAddon(new Unicode11Addon());
    terminal.unicode.activeVersion = '11';
  }
  let cursorShown = true;
  for (const final of ['h', 'l']) {
    terminal.parser.registerCsiHandler({prefix: '?', final}, (modes) => {
      if (modes.includes(25)) cursorShown = final === 'h';
      return false;
    });
  }
  let received = '';

  const linesOf = (buffer, from, count) =>
    Array.from({length: count}, (_, row) => buffer.getLine(from + row).translateToString(false, 0, terminal.cols));
  const lines = () =>
    linesOf(terminal.buffer.active, terminal.buffer.active.baseY, terminal.rows).map((line) => line.trimEnd());
  const text = () => lines().join('\n').trimEnd();
  const cell = (column, row) => terminal.buffer.active.getLine(terminal.buffer.active.baseY + row).getCell(column);
  const {changed, shows} = watchText(text);
  // A frame can arrive in pieces, and a test that went on after the first would read half a screen.
  const whenWhole = () => void (terminal.modes.synchronizedOutputMode || changed());

  return {
    xterm: terminal,
    /** Resolves once the bytes have been drawn. */
    write(bytes) {
      received += bytes;
      return new Promise((resolve) => terminal.write(bytes, resolve)).then(whenWhole);
    },
    /** Draws the bytes at once. A terminal puts off its drawing until a timer fires, except straight after a key. */
    writeNow(bytes) {
      terminal.input('');
      return this.write(bytes);
    },
    /** Everything written so far. */
    received: () => received,
    lines,
    text,
    cell,
    /** The ordinary screen and all that has scrolled off it. */
    scrollback: () => linesOf(terminal.buffer.normal, 0, terminal.buffer.normal.length).join('\n'),
    /** Waits until the screen shows this text, or matches this pattern. */
    shows,
    /** Compare with RESTORED. */
    modes: () => ({
      screen: terminal.buffer.active.type,
      cursorShown,
      wrapping: terminal.modes.wraparoundMode,
    }),
  };
}

export const RESTORED = {screen: 'normal', cursorShown: true, wrapping: true};
