import {range} from '../../../../source/core/lists.ts';

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** The cells of every possible four on a board with this many rows. */
export const everyLine = (rows) =>
  range(1, 7)
    .flatMap((column) => range(0, rows - 1).map((row) => ({column, row})))
    .flatMap(({column, row}) =>
      DIRECTIONS.map(([across, up]) =>
        range(0, 3).map((step) => ({column: column + step * across, row: row + step * up})),
      ),
    )
    .filter((line) => line.every(({column, row}) => column <= 7 && row >= 0 && row < rows));
