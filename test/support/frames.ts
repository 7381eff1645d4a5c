import fc from 'fast-check';
import {emulator} from './emulator.ts';

const optional = (...values) => fc.option(fc.constantFrom(...values), {nil: undefined, freq: 2});
const colour = optional('red', 'blueBright', 'ansi256(25)', 'ansi256(203)', '#123456');
const flag = fc.constantFrom(true, false, false, false);

const NARROW = ['a', 'Ann', ' ', ' '.repeat(14), '──', '●', '█▀', 'two words', '\n'];
const WIDE = ['小明', '🦊', 'e\u0301'];

/** Trees of boxes and styled text, as plain data, so that they can be given to any copy of Ink. */
export function trees(extraWords = []) {
  const text = fc.record({
    props: fc.record({color: colour, backgroundColor: colour, bold: flag, inverse: flag, underline: flag}),
    words: fc.array(fc.constantFrom(...NARROW, ...WIDE, ...extraWords), {maxLength: 4}).map((words) => words.join('')),
  });
  const paragraph = fc
    .record({wrap: optional('truncate'), spans: fc.array(text, {minLength: 1, maxLength: 3})})
    // Ink truncates several lines as if they were one, and wide characters a column late. We copy neither.
    .filter(({wrap, spans}) => !wrap || spans.every(({words}) => !/[\n小🦊]/u.test(words)));
  const box = fc.record({
    props: fc.record({
      borderStyle: optional('round'),
      borderColor: colour,
      backgroundColor: optional('ansi256(17)'),
      overflow: optional('hidden'),
      marginLeft: fc.nat(3),
      paddingX: fc.nat(1),
    }),
    paragraphs: fc.array(paragraph, {minLength: 1, maxLength: 2}),
  });
  return fc.array(box, {maxLength: 4});
}

/** Each row's cells as the eye would tell them apart: a space has no weight, and mostly no foreground. */
export function looksOf(screen) {
  return Array.from({length: screen.xterm.rows}, (_, row) =>
    Array.from({length: screen.xterm.cols}, (_, column) => {
      const cell = screen.cell(column, row);
      const text = cell.getChars() || ' ';
      const marks = `${cell.isInverse() ? 'i' : ''}${cell.isUnderline() ? 'u' : ''}`;
      const ink = text === ' ' && !marks ? '' : `${cell.getFgColor()}${cell.isBold() ? 'b' : ''}${marks}`;
      return cell.getWidth() === 0 ? '' : `${text}${ink}/${cell.getBgColor()}`;
    }).join(' '),
  );
}

/** What a terminal would show if Ink's whole frame were simply printed on it. */
export async function looksOfFrame(frame, {columns, rows}) {
  const screen = emulator({columns, rows});
  await screen.writeNow(frame.split('\n').slice(0, rows).join('\r\n'));
  return looksOf(screen);
}
