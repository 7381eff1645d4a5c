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

const HUGE = ['  ▗▄▄▄▄▖  ', '▗████████▖', '██████████', '▜████████▛', ' ▝▜████▛▘ '];
const LARGE = [' ▗▄▄▄▄▖ ', '▟██████▙', '████████', '▝▜████▛▘'];
const MEDIUM = [' ▄▄▄▄ ', '██████', '▝████▘'];
const SMALL = ['▗▄▄▖', '▜██▛'];

/** Largest first. */
const IN_COLOUR: readonly Sprites[] = [
  sprites(2, HUGE, HUGE, ['  ▗▄▄▄▄▖  ', '▗██▛▀▀▜██▖', '██▌    ▐██', '▜██▖  ▗██▛', ' ▝▜████▛▘ ']),
  sprites(2, LARGE, LARGE, [' ▗▄▄▄▄▖ ', '▟█▛▀▀▜█▙', '██▖  ▗██', '▝▜████▛▘']),
  sprites(2, MEDIUM, MEDIUM, [' ▄▄▄▄ ', '██▀▀██', '▝█▄▄█▘']),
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
