import type {ReactNode} from 'react';
import {pixelLines} from '../../../ui/components/big-text.tsx';
import {useLook} from '../../../ui/look.tsx';
import type {Move, Seat} from '../../rules.ts';
import {HIGHEST_PICK} from '../innings.ts';
import {LiveArt} from './parts.tsx';
import type {Reveal} from './reveal.ts';

/** A digit marks a finger that is up for that pick and higher ones. `t` marks the thumb while it is tucked in. */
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

interface Props {
  readonly seat: Seat;
  /** With no pick, the hand is a fist. */
  readonly pick?: Move;
  readonly size: 'small' | 'large';
  readonly reveal?: Reveal;
}

/** The two seats' hands face each other. During the count-in they bob up and down. */
export function Hand({seat, pick = 0, size, reveal}: Props): ReactNode {
  const {colours, ascii} = useLook();
  const pixels = (pick === HIGHEST_PICK ? THUMB : OPEN)[size]
    .map((row) => row.replace(/[1-5t]/g, (part) => (part === 't' || Number(part) <= pick ? '#' : '.')))
    .map((row) => (seat === 0 ? row : [...row].reverse().join('')));
  const lift = {small: 3, large: 5}[size];
  const raised = (): string[] => pixelLines([...pixels.slice(lift), ...pixels.slice(0, lift)], ascii);
  const isRaised = (frame = 0): boolean => frame < 0 && frame % 2 === 0;
  return (
    <LiveArt lines={pixelLines(pixels, ascii)} follows={reveal?.isCountingIn ? reveal.playhead : undefined}>
      {() => ({colour: colours.seats[seat], lines: isRaised(reveal?.frame()) ? raised() : undefined})}
    </LiveArt>
  );
}
