import type {ReactNode} from 'react';
import {useColours} from '../../../ui/look.tsx';
import type {Move, Seat} from '../../rules.ts';
import {HIGHEST_PICK} from '../innings.ts';
import {Pixels} from './parts.tsx';

/** A digit is a finger that is up from that number on, and `t` is the thumb while it is tucked in. */
const OPEN = {
  small: [
    '....2......',
    '..3.2.1....',
    '4.3.2.1....',
    '4.3.2.1....',
    '#.#.#.#..55',
    '#######t55.',
    '########5..',
    '#######t...',
    '.######....',
    '..####.....',
  ],
  large: [
    '......22........',
    '...33.22.11.....',
    '...33.22.11.....',
    '44.33.22.11.....',
    '44.33.22.11.....',
    '44.33.22.11.....',
    '44.33.22.11...55',
    '##.##.##.##..555',
    '##.##.##.##t555.',
    '###########t#5..',
    '#############...',
    '############....',
    '###########.....',
    '.#########......',
    '..#######.......',
    '..#######.......',
  ],
};

/** Six is the thumb alone. */
const THUMB = {
  small: [
    '....##.....',
    '....##.....',
    '...###.....',
    '..#######..',
    '######.....',
    '##########.',
    '######.....',
    '##########.',
    '######.....',
    '..#######..',
  ],
  large: [
    '......##........',
    '.....###........',
    '.....###........',
    '.....###........',
    '....####........',
    '...###########..',
    '..#############.',
    '#########.......',
    '###############.',
    '###############.',
    '#########.......',
    '###############.',
    '###############.',
    '#########.......',
    '..############..',
    '...##########...',
  ],
};

function pixelsOf(pick: Move, size: 'small' | 'large'): string[] {
  if (pick === HIGHEST_PICK) return THUMB[size];
  return OPEN[size].map((row) => row.replace(/[1-5t]/g, (part) => (part === 't' || Number(part) <= pick ? '#' : '.')));
}

interface Props {
  readonly seat: Seat;
  /** Without one it is a fist. */
  readonly pick?: Move;
  /** A fist at the top of its beat. */
  readonly isRaised?: boolean;
  readonly size: 'small' | 'large';
}

/** The two seats' hands face each other. */
export function Hand({seat, pick = 0, isRaised, size}: Props): ReactNode {
  const rows = pixelsOf(pick, size).map((row) => (seat === 0 ? row : [...row].reverse().join('')));
  const lift = isRaised ? {small: 3, large: 5}[size] : 0;
  return <Pixels colour={useColours().seats[seat]}>{[...rows.slice(lift), ...rows.slice(0, lift)]}</Pixels>;
}
