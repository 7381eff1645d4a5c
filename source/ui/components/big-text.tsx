import type {ReactNode} from 'react';
import {range} from '../../core/lists.ts';
import {useLook} from '../look.tsx';
import {Line, type LineProps} from './text.tsx';

/** Each glyph is five rows of pixels, separated by spaces. */
const FONT: Readonly<Record<string, string>> = {
  '0': '### #.# #.# #.# ###',
  '1': '.#. ##. .#. .#. ###',
  '2': '### ..# ### #.. ###',
  '3': '### ..# .## ..# ###',
  '4': '#.# #.# ### ..# ..#',
  '5': '### #.. ### ..# ###',
  '6': '### #.. ### #.# ###',
  '7': '### ..# ..# .#. .#.',
  '8': '### #.# ### #.# ###',
  '9': '### #.# ### ..# ###',
  '/': '..# ..# .#. #.. #..',
  '?': '### ..# .## ... .#.',
  '!': '# # # . #',
  '-': '.. .. ## .. ..',
  '.': '. . . . #',
  ',': '. . . # #',
  "'": '# # . . .',
  '(': '.# #. #. #. .#',
  ')': '#. .# .# .# #.',
  ' ': '... ... ... ... ...',
  A: '.#. #.# ### #.# #.#',
  B: '##. #.# ##. #.# ##.',
  C: '### #.. #.. #.. ###',
  D: '##. #.# #.# #.# ##.',
  E: '### #.. ##. #.. ###',
  F: '### #.. ##. #.. #..',
  G: '### #.. #.# #.# ###',
  H: '#.# #.# ### #.# #.#',
  I: '### .#. .#. .#. ###',
  J: '..# ..# ..# #.# ###',
  K: '#.# #.# ##. #.# #.#',
  L: '#.. #.. #.. #.. ###',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#..# ##.# #.## #..# #..#',
  O: '### #.# #.# #.# ###',
  P: '### #.# ### #.. #..',
  Q: '### #.# #.# ### ..#',
  R: '##. #.# ##. #.# #.#',
  S: '### #.. ### ..# ###',
  T: '### .#. .#. .#. .#.',
  U: '#.# #.# #.# #.# ###',
  V: '#.# #.# #.# #.# .#.',
  W: '#...# #...# #.#.# ##.## #...#',
  X: '#.# #.# .#. #.# #.#',
  Y: '#.# #.# .#. .#. .#.',
  Z: '### ..# .#. #.. ###',
};

const PIXEL_ROWS = 5;

/** ASCII has no half blocks, so its digits are drawn like a calculator's: three rows, separated by commas. */
const STROKES: Readonly<Record<string, string>> = {
  '0': ' _ ,| |,|_|',
  '1': '   ,  |,  |',
  '2': ' _ , _|,|_ ',
  '3': ' _ , _|, _|',
  '4': '   ,|_|,  |',
  '5': ' _ ,|_ , _|',
  '6': ' _ ,|_ ,|_|',
  '7': ' _ ,  |,  |',
  '8': ' _ ,|_|,|_|',
  '9': ' _ ,|_|, _|',
  '/': '   ,  /, / ',
};

/** Three rows, five or ten. */
export type BigSize = 'small' | 'large' | 'huge';

/** Block letters have no accents. */
const capitalsOf = (text: string): string[] => [...text.toUpperCase().normalize('NFD').replace(/\p{M}/gu, '')];

export const canDrawBig = (text: string): boolean => capitalsOf(text).every((character) => character in FONT);

/** The character for a cell that holds two pixels, one above the other. */
export const halfBlock = (upper: boolean, lower: boolean, ascii: boolean): string =>
  (ascii ? ' ".#' : ' ▀▄█').charAt(Number(upper) + 2 * Number(lower));

/** Turns rows of pixels, in which `#` is lit, into half as many lines of text. */
export const pixelLines = (rows: readonly string[], ascii: boolean): string[] =>
  range(0, Math.ceil(rows.length / 2) - 1).map((line) => {
    const [upper = '', lower = ''] = rows.slice(2 * line, 2 * line + 2);
    return Array.from(upper, (pixel, column) => halfBlock(pixel === '#', lower[column] === '#', ascii)).join('');
  });

/** Digits and capitals in block letters. Every row has the same width. */
export function bigText(text: string, {ascii, size = 'small'}: {ascii: boolean; size?: BigSize}): string[] {
  const characters = capitalsOf(text);
  const joined = (row: number, glyph: (character: string) => string[], gap: string): string =>
    characters.map((character) => glyph(character)[row]).join(gap);
  const pixels = range(0, PIXEL_ROWS - 1).map((row) =>
    joined(row, (character) => (FONT[character] ?? '. . . . .').split(' '), '.'),
  );

  if (size !== 'small') {
    const scale = size === 'huge' ? 2 : 1;
    const stretch = (pixel: string): string => pixel.repeat(2 * scale);
    const rows = pixels.map((row) => row.replaceAll('.', stretch(' ')).replaceAll('#', stretch(ascii ? '#' : '█')));
    return rows.flatMap((row) => Array(scale).fill(row));
  }
  if (!ascii) return pixelLines(pixels, ascii);
  const strokes = (character: string): string[] => STROKES[character]?.split(',') ?? [' ', character, ' '];
  return range(0, 2).map((row) => joined(row, strokes, ' '));
}

interface Props extends Omit<LineProps, 'children' | 'wrap'> {
  readonly children: string | number;
  readonly size?: BigSize;
}

export function BigText({children, size, ...style}: Props): ReactNode {
  return <Line {...style}>{bigText(String(children), {ascii: useLook().ascii, size}).join('\n')}</Line>;
}
