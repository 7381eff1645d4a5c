import {Formats} from '../setup.ts';

export interface Format {
  readonly min: number;
  readonly max: number;
  /** The total to go above. Landing on it settles nothing. */
  readonly target: number;
  /** What happens to whoever goes above the target. */
  readonly last: 'wins' | 'loses';
  /** For a class: each player works out the new total and types it. */
  readonly sums: 'shown' | 'typed';
}

export const CLASSIC: Format = {min: 3, max: 12, target: 100, last: 'wins', sums: 'shown'};
const RACE: Format = {...CLASSIC, min: 1, max: 3, target: 20};

const LARGEST = 50;
const MOST_NUMBERS = 20;
const LARGEST_TARGET = 1000;

export const formats = new Formats<Format>({
  named: {classic: CLASSIC, race: RACE, dodge: {...RACE, last: 'loses'}},
  parts: [
    {id: 'min', label: 'Smallest', about: 'the smallest number to add', allowed: {lowest: 1, highest: LARGEST - 1}},
    {id: 'max', label: 'Largest', about: 'the largest number to add', allowed: {lowest: 2, highest: LARGEST}},
    {id: 'target', label: 'Target', about: 'the total to go above', allowed: {lowest: 2, highest: LARGEST_TARGET}},
    {
      id: 'last',
      label: 'Going above',
      about: 'whether going above the target wins or loses',
      allowed: ['wins', 'loses'],
    },
    {
      id: 'sums',
      label: 'Sums',
      about: 'whether the players work out each total',
      allowed: ['shown', 'typed'],
      isAid: true,
    },
  ],
  describe: ({min, max, target, last}) => `${min} to ${max}, above ${target} ${last}`,
  conflictIn({min, max, target}) {
    const highest = Math.min(LARGEST, min + MOST_NUMBERS - 1);
    if (max <= min || max > highest) {
      return `With --min ${min}, --max must be from ${min + 1} to ${highest} (2 to ${MOST_NUMBERS} numbers), not ${max}.`;
    }
    return target < max
      ? `With --max ${max}, --target must be from ${max} to ${LARGEST_TARGET}, not ${target}.`
      : undefined;
  },
});
