import {type Cells, CLUSTER} from './cells.ts';
import {type Pen, penChange, plainPen} from './pen.ts';

/** A count of 1 can be left out. */
const command = (count: number, letter: string): string => `\x1b[${count === 1 ? '' : count}${letter}`;

const shorter = (one: string, other: string): string => (other.length < one.length ? other : one);

const isSamePen = (one: Pen, other: Pen): boolean =>
  one.foreground === other.foreground && one.background === other.background && one.effects === other.effects;

/** Fewer blanks than these are cheaper to print than to erase: to the end of the row, and then within it. */
const WORTH_ERASING_REST = 4;
const WORTH_ERASING = 10;

/** Works out the bytes that turn one row of cells into another. It remembers where it left the cursor and the pen. */
export class Painter {
  #pen = plainPen();
  #column: number | undefined;
  #row: number | undefined;
  #bytes = '';

  /** Turns a row from `shown` into `next`. Both must be the width of the window, whose lines must not wrap. */
  paint(row: number, shown: Cells, next: Cells): string {
    const end = next.columns;
    this.#bytes = '';
    // Cells before this one may have been drawn over, and are sent even if they have not changed.
    let doubtful = 0;
    for (let cell = 0; cell < end; ) {
      if (cell >= doubtful && next.matches(shown, cell)) {
        cell++;
        continue;
      }
      this.#moveTo(next, cell, row);
      this.#takePen(next.penAt(cell, this.#pen));
      if (next.glyphs[cell] === CLUSTER) {
        doubtful = Math.max(doubtful, cell + this.#printCluster(next, cell));
        cell += next.widthAt(cell);
        continue;
      }

      let blankEnd = cell;
      let stale = 0;
      while (blankEnd < end && next.isBlank(blankEnd)) {
        if (blankEnd < doubtful || !next.matches(shown, blankEnd)) stale = blankEnd - cell + 1;
        blankEnd++;
      }
      if (stale >= (blankEnd === end ? WORTH_ERASING_REST : WORTH_ERASING)) {
        this.#bytes += blankEnd === end ? '\x1b[K' : command(stale, 'X');
        cell = blankEnd;
      } else {
        this.#bytes += next.textAt(cell++);
        // Terminals differ on where the cursor is after the last column.
        this.#column = cell < end ? cell : undefined;
      }
    }
    return this.#bytes;
  }

  /**
   * The terminal may think this character narrower than we do, so its cells are erased first; or wider, so the cursor
   * is then placed afresh. Returns the most columns that it could have covered.
   */
  #printCluster(cells: Cells, cell: number): number {
    const text = cells.textAt(cell);
    const width = cells.widthAt(cell);
    this.#bytes += width > 1 ? command(width, 'X') + text : text;
    this.#column = undefined;
    return 2 * [...text].length;
  }

  #takePen(pen: Pen): void {
    if (isSamePen(pen, this.#pen)) return;
    this.#bytes += penChange(this.#pen, pen);
    this.#pen = pen;
  }

  #moveTo(cells: Cells, column: number, row: number): void {
    if (row === this.#row && column === this.#column) return;
    let move = column === 0 ? command(row + 1, 'H') : `\x1b[${row + 1};${column + 1}H`;
    if (row === this.#row) {
      move = shorter(move, this.#reprint(cells, column) ?? this.#across(column));
    } else if (this.#row !== undefined) {
      const down = row - this.#row;
      move = shorter(move, command(Math.abs(down), down > 0 ? 'B' : 'A') + this.#across(column));
      // A line feed alone would be shorter, but some lines add a return to it and some do not.
      if (down === 1) move = shorter(move, `\r\n${column > 0 ? command(column, 'C') : ''}`);
    }
    this.#bytes += move;
    this.#column = column;
    this.#row = row;
  }

  #across(column: number): string {
    if (column === this.#column) return '';
    const absolute = column === 0 ? '\r' : command(column + 1, 'G');
    if (this.#column === undefined) return absolute;
    const right = column - this.#column;
    return shorter(absolute, right > 0 ? command(right, 'C') : shorter(command(-right, 'D'), '\b'.repeat(-right)));
  }

  /** Stepping over a few cells costs more than printing them again, if they are ASCII and need no other pen. */
  #reprint(cells: Cells, column: number): string | undefined {
    if (this.#column === undefined || column < this.#column || column - this.#column > 3) return undefined;
    let text = '';
    for (let cell = this.#column; cell < column; cell++) {
      const glyph = cells.glyphs[cell] ?? 0;
      if (glyph < 0x20 || glyph > 0x7e || !isSamePen(cells.penAt(cell, this.#pen), this.#pen)) return undefined;
      text += cells.textAt(cell);
    }
    return text;
  }
}
