import {range, sum} from '../../../core/lists.ts';
import type {Area, Look} from '../../../ui/look.tsx';
import {COLUMNS} from '../rules.ts';

/** The rows of one cell's picture. */
export type Sprite = readonly string[];

/** Everything drawn at one size. The first seat's counter is solid and the second's is a ring. */
export interface Sprites {
  readonly width: number;
  readonly height: number;
  /** Columns between one cell and the next. */
  readonly gap: number;
  readonly hole: Sprite;
  readonly counters: readonly [Sprite, Sprite];
  /** Block sprites start half a row down, so the board needs half a row under them to match. */
  readonly blocks: boolean;
}

function sprites(gap: number, hole: Sprite, solid: Sprite, ring: Sprite): Sprites {
  const blocks = solid.some((row) => row.includes('█'));
  return {width: solid[0]?.length ?? 0, height: solid.length, gap, hole, counters: [solid, ring], blocks};
}

/** Indexed by which quarters of the cell are filled: top left is 1, top right 2, bottom left 4, bottom right 8. */
const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
const RING_HOLE = 0.55;

/** A circle `height` rows high, less half a row at the top to part it from the one above. */
function circle(height: number, hole: number): Sprite {
  const across = 4 * height;
  const down = 2 * height - 1;
  const isFilled = (x: number, y: number): boolean => {
    const distance = Math.hypot((2 * x + 1) / across - 1, (2 * y - 1) / down - 1);
    return distance >= hole && distance <= 1;
  };
  return range(0, height - 1).map((row) =>
    range(0, 2 * height - 1)
      .map((column) =>
        sum(range(0, 3).map((bit) => Number(isFilled(2 * column + (bit % 2), 2 * row + (bit >> 1))) << bit)),
      )
      .map((quarters) => QUADRANTS.charAt(quarters))
      .join(''),
  );
}

const SMALL = ['▗▄▄▖', '▜██▛'];

/** Largest first. */
const IN_COLOUR: readonly Sprites[] = [
  ...[5, 4, 3].map((height) => sprites(2, circle(height, 0), circle(height, 0), circle(height, RING_HOLE))),
  sprites(2, SMALL, SMALL, ['▗▄▄▖', '▜▄▄▛']),
  sprites(3, ['·'], ['●'], ['○']),
];

/** Without colour a hole cannot be a darker disc, or it would look like a counter. */
const dotted = ({width, height}: Sprites): Sprite =>
  Array.from({length: height}, (_, row) =>
    (row === Math.floor(height / 2) ? '·'.padStart(width / 2) : '').padEnd(width),
  );

const WITHOUT_COLOUR = IN_COLOUR.map((size) => (size.blocks ? {...size, hole: dotted(size)} : size));

const IN_ASCII: readonly Sprites[] = [
  sprites(2, ['      ', '  ..  ', '      '], [' \\\\// ', '  XX  ', ' //\\\\ '], [' .--. ', '( OO )', " '--' "]),
  sprites(2, ['    ', ' .  '], [' \\/ ', ' /\\ '], ['/""\\', '\\__/']),
  sprites(3, ['.'], ['X'], ['O']),
];

export const boardWidth = ({width, gap}: Sprites): number => COLUMNS * (width + gap) + gap;

/** The board, the counter above it, its bottom edge and the column numbers. */
export const boardHeight = ({height}: Sprites, rows: number): number => (rows + 1) * height + 2;

/** The largest sprites with which a board of this many rows fits. */
export function spritesFor(area: Area, rows: number, {ascii, monochrome}: Look): Sprites {
  const sizes = ascii ? IN_ASCII : monochrome ? WITHOUT_COLOUR : IN_COLOUR;
  const fits = (size: Sprites): boolean => boardWidth(size) <= area.columns && boardHeight(size, rows) <= area.rows;
  return sizes.reduce((larger, smaller) => (fits(larger) ? larger : smaller));
}
