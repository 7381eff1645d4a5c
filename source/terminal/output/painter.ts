import {BLANK, isSameCell, type ScreenCell} from './cells.ts';
import {type Pen, PLAIN_PEN, penOf, SEEN_ON_A_SPACE} from './pen.ts';

/** A control sequence. Terminals assume a count of 1, so that count is left out. */
const command = (count: number, letter: string): string => `\x1b[${count === 1 ? '' : count}${letter}`;

const shorter = (one: string, other: string): string => (other.length < one.length ? other : one);

/** The fewest blanks that are cheaper to erase than to print: at the end of a row, and inside one. */
const WORTH_ERASING_REST = 4;
const WORTH_ERASING = 10;

/** The style to draw a cell in. A space keeps any part of the `current` style that would not show, to save bytes. */
function penFor({text, pen}: ScreenCell, current: Pen): Pen {
  if (text !== ' ' || pen.effects !== 0) return pen;
  const effects = current.effects & ~SEEN_ON_A_SPACE;
  const suits = current.background === pen.background && current.effects === effects;
  return suits ? current : penOf(current.foreground, pen.background, effects);
}

/** Works out the bytes that turn one row of cells into another. It remembers the cursor's place and the text style. */
export class Painter {
  #pen = PLAIN_PEN;
  #column: number | undefined;
  #row: number | undefined;

  /** `next` must be as wide as the window, whose lines must not wrap. A cell that `shown` lacks is always sent. */
  paint(row: number, shown: readonly ScreenCell[], next: readonly ScreenCell[]): string {
    const end = next.length;
    let bytes = '';
    // A character of uncertain width may have covered the cells before this column, so they are always sent.
    let spilledTo = 0;
    for (let column = 0; column < end; ) {
      const cell = next[column] ?? BLANK;
      if (column >= spilledTo && isSameCell(cell, shown[column])) {
        column++;
        continue;
      }
      bytes += this.#moveTo(next, column, row) + this.#takePen(penFor(cell, this.#pen));
      if (cell.isIrregular) {
        // A terminal may draw the character narrower, so we erase its cells first, or wider, so we forget the column.
        bytes += cell.width > 1 ? command(cell.width, 'X') + cell.text : cell.text;
        this.#column = undefined;
        spilledTo = Math.max(spilledTo, column + 2 * [...cell.text].length);
        column += Math.max(1, cell.width);
        continue;
      }

      let blankEnd = column;
      let stale = 0;
      for (; next[blankEnd] === BLANK; blankEnd++) {
        if (blankEnd < spilledTo || shown[blankEnd] !== BLANK) stale = blankEnd - column + 1;
      }
      if (stale >= (blankEnd === end ? WORTH_ERASING_REST : WORTH_ERASING)) {
        bytes += blankEnd === end ? '\x1b[K' : command(stale, 'X');
        column = blankEnd;
      } else {
        bytes += cell.text;
        // Terminals differ on where the cursor is after the last column.
        this.#column = ++column < end ? column : undefined;
      }
    }
    return bytes;
  }

  #takePen(pen: Pen): string {
    const change = pen === this.#pen ? '' : this.#pen.sequenceTo(pen);
    this.#pen = pen;
    return change;
  }

  #moveTo(cells: readonly ScreenCell[], column: number, row: number): string {
    if (row === this.#row && column === this.#column) return '';
    let move = column === 0 ? command(row + 1, 'H') : `\x1b[${row + 1};${column + 1}H`;
    if (row === this.#row) {
      move = shorter(move, this.#reprint(cells, column) ?? this.#across(column));
    } else if (this.#row !== undefined) {
      const down = row - this.#row;
      move = shorter(move, command(Math.abs(down), down > 0 ? 'B' : 'A') + this.#across(column));
      // A line feed alone would be shorter, but some connections add a carriage return to it and some do not.
      if (down === 1) move = shorter(move, `\r\n${column > 0 ? command(column, 'C') : ''}`);
    }
    this.#column = column;
    this.#row = row;
    return move;
  }

  #across(column: number): string {
    if (column === this.#column) return '';
    const absolute = column === 0 ? '\r' : command(column + 1, 'G');
    if (this.#column === undefined) return absolute;
    const right = column - this.#column;
    return shorter(absolute, right > 0 ? command(right, 'C') : shorter(command(-right, 'D'), '\b'.repeat(-right)));
  }

  /** Stepping over a few cells costs more than printing them again, if they are ASCII and need no change of style. */
  #reprint(cells: readonly ScreenCell[], column: number): string | undefined {
    if (this.#column === undefined || column < this.#column || column - this.#column > 3) return undefined;
    const between = cells.slice(this.#column, column);
    const isCheap = (cell: ScreenCell): boolean =>
      !cell.isIrregular && cell.text <= '~' && penFor(cell, this.#pen) === this.#pen;
    return between.every(isCheap) ? between.map(({text}) => text).join('') : undefined;
  }
}
