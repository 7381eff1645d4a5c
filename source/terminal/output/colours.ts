import type {ColourDepth} from '../terminal.ts';

/** A colour as one number: DEFAULT_COLOUR, an index among the 256, or RGB plus the red, green and blue bytes. */
export type ColourCode = number;

export const DEFAULT_COLOUR: ColourCode = -1;
export const RGB = 0x1000000;

export const rgb = (red: number, green: number, blue: number): ColourCode =>
  RGB | ((red & 255) << 16) | ((green & 255) << 8) | (blue & 255);

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

export function channelsOf(colour: ColourCode): number[] {
  if (colour >= RGB) return [16, 8, 0].map((shift) => (colour >> shift) & 255);
  if (colour >= 232) return Array(3).fill(8 + 10 * (colour - 232));
  return [36, 6, 1].map((step) => CUBE_LEVELS[Math.floor((colour - 16) / step) % 6] ?? 0);
}

function nearestOf256(colour: ColourCode): ColourCode {
  const wanted = channelsOf(colour);
  const distance = (candidate: ColourCode): number =>
    Math.hypot(...channelsOf(candidate).map((level, channel) => level - (wanted[channel] ?? 0)));
  const [red = 0, green = 0, blue = 0] = wanted;
  const step = (level: number): number => (level < 48 ? 0 : Math.max(1, Math.round((level - 55) / 40)));
  const inCube = 16 + 36 * step(red) + 6 * step(green) + step(blue);
  const grey = 232 + Math.min(23, Math.max(0, Math.round(((red + green + blue) / 3 - 8) / 10)));
  return distance(grey) < distance(inCube) ? grey : inCube;
}

/** Matches by hue and not by distance, because terminals differ on the 16 colours and a pale red must not turn grey. */
function nearestOf16(colour: ColourCode): ColourCode {
  const channels = channelsOf(colour);
  const most = Math.max(...channels);
  const least = Math.min(...channels);
  if (most - least < 40) return most < 60 ? 0 : most < 160 ? 8 : most < 230 ? 7 : 15;
  const hue = channels.reduce((bits, level, channel) => bits | (2 * level > most + least ? 1 << channel : 0), 0);
  return most > 220 ? hue + 8 : hue;
}

/** The closest that a terminal of this depth can show. */
export function reduce(colour: ColourCode, depth: ColourDepth): ColourCode {
  if (depth === 'none') return DEFAULT_COLOUR;
  if (depth === '16' && colour >= 16) return nearestOf16(colour);
  return depth === '256' && colour >= RGB ? nearestOf256(colour) : colour;
}
