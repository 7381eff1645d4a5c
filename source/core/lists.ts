/** The whole numbers from `first` to `last`, both included. */
export const range = (first: number, last: number): number[] =>
  Array.from({length: Math.max(0, last - first + 1)}, (_, index) => first + index);

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

export const clamp = (number: number, lowest: number, highest: number): number =>
  Math.max(lowest, Math.min(highest, number));

/** The last `count` items. Unlike `slice(-count)`, a count of 0 gives no items. */
export const lastOf = <Item>(items: readonly Item[], count: number): Item[] =>
  items.slice(Math.max(0, items.length - Math.max(0, count)));
