import {clamp, range, sum} from '../../../core/lists.ts';
import {once} from '../../../core/memoize.ts';
import type {Area, Look} from '../../../ui/look.tsx';
import type {Span} from '../../../ui/text/spans.ts';
import {COLUMNS} from '../rules.ts';

/** The rows of one cell's picture, with no colour yet. */
export type Sprite = readonly (readonly Span[])[];

/** Everything drawn at one size. The first seat's counter is solid and the second's has a hole in it. */
export interface Sprites {
  readonly width: number;
  readonly height: number;
  /** Columns between one cell and the next. */
  readonly gap: number;
  readonly empty: Sprite;
  readonly counters: readonly [Sprite, Sprite];
  /** Drawn in block characters, not in symbols. */
  readonly blocks: boolean;
}

/** Reads a sprite from rows of characters. A block character after `^` is drawn in inverse, so it fills the cell's top. */
const spriteOf = (rows: readonly string[]): Sprite =>
  rows.map((row) => (row.match(/\^?./gu) ?? []).map((cell) => ({text: cell.slice(-1), inverse: cell.length > 1})));

function drawn(gap: number, empty: string[], solid: string[], ring: string[]): Sprites {
  const [width, height] = [solid[0]?.length ?? 0, solid.length];
  return {width, height, gap, empty: spriteOf(empty), counters: [spriteOf(solid), spriteOf(ring)], blocks: false};
}

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
/** Indexed by which quarters of the cell are filled: top left is 1, top right 2, bottom left 4, bottom right 8. */
const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
/** The gap above a disc, as a fraction of a row. It keeps stacked discs from touching. */
const CLEARANCE = 0.25;

/**
 * A disc `height` rows high, with its edge drawn to an eighth of a row. Blocks only grow upwards, so its lower edge
 * is the board's blocks in inverse. Distances are in rows, and a column is half of one.
 */
function disc(height: number, holeRadius = 0): Sprite {
  const [middleX, middleY] = [height / 2, (height + CLEARANCE) / 2];
  const cell = (column: number, row: number): Span => {
    const across = Math.abs((column + 0.5) / 2 - middleX) / (middleX + 0.05);
    const reach = (height - middleY) * Math.sqrt(1 - across ** 2);
    const above = Math.round(8 * clamp(middleY - reach - row, 0, 1));
    const below = Math.round(8 * clamp(row + 1 - middleY - reach, 0, 1));
    if (above > 0) return {text: EIGHTHS.charAt(8 - above)};
    if (below > 0) return below === 8 ? {text: ' '} : {text: EIGHTHS.charAt(below), inverse: true};
    const isFilled = (bit: number): boolean =>
      Math.hypot(column / 2 + ((bit % 2) + 0.5) / 4 - middleX, row + ((bit >> 1) + 0.5) / 2 - middleY) > holeRadius;
    return {text: QUADRANTS.charAt(sum(range(0, 3).map((bit) => Number(isFilled(bit)) << bit)))};
  };
  return range(0, height - 1).map((row) => range(0, 2 * height - 1).map((column) => cell(column, row)));
}

/** Without colour an empty cell cannot be a darker disc, or it would look like a counter. */
const dot = (height: number): Sprite =>
  spriteOf(range(1, height).map((row) => (row === (height >> 1) + 1 ? '·' : '').padStart(height).padEnd(2 * height)));

function discsOf(height: number): Sprites {
  const solid = disc(height);
  const ring = disc(height, 0.22 * height - 0.1);
  return {width: 2 * height, height, gap: 2, empty: solid, counters: [solid, ring], blocks: true};
}

const discs = once(() => [5, 4, 3, 2].map(discsOf));

const SMALL_DISC = ['▗▅▆▅▖', '▝^▁█^▁▘'];

/** Drawn by eye, since two rows are too few for `disc`. The hole is in the lower row, so two rings do not read as an 8. */
const SMALL_DISCS: Sprites = {...drawn(1, SMALL_DISC, SMALL_DISC, ['▗▅▆▅▖', '▝^▁▄^▁▘']), blocks: true};

const dottedDiscs = once(() => discs().map((size) => ({...size, empty: dot(size.height)})));

const SMALLEST = drawn(3, ['·'], ['●'], ['○']);

const IN_ASCII: readonly Sprites[] = [
  drawn(2, ['      ', '  ..  ', '      '], [' \\\\// ', '  XX  ', ' //\\\\ '], [' .--. ', '( OO )', " '--' "]),
  drawn(2, ['    ', ' .  '], [' \\/ ', ' /\\ '], ['/""\\', '\\__/']),
  drawn(3, ['.'], ['X'], ['O']),
];

export const boardWidth = ({width, gap}: Sprites): number => COLUMNS * (width + gap) + gap;

/** The screen rows taken by `rows` rows of cells, plus the board's bottom edge and the column numbers. */
export const boardHeight = ({height}: Sprites, rows: number): number => rows * height + 2;

/** The largest sprites with which a board of this many rows fits. */
export function spritesFor(area: Area, rows: number, {ascii, monochrome}: Look): Sprites {
  const largestFirst = ascii ? IN_ASCII : [...(monochrome ? dottedDiscs() : discs().with(-1, SMALL_DISCS)), SMALLEST];
  const fits = (size: Sprites): boolean => boardWidth(size) <= area.columns && boardHeight(size, rows) <= area.rows;
  return largestFirst.reduce((larger, smaller) => (fits(larger) ? larger : smaller));
}
