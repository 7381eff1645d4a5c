// Connect 4 on either board: looks six moves ahead, and likes lines that are nearly complete.
import {createInterface} from 'node:readline';

type Grid = (number | null)[][];

interface Turn {
  type: 'turn' | 'result';
  seat: number;
  legal: number[];
  view: {grid: Grid};
}

const DEPTH = 6;
const WIN = 10_000;
/** Of a line that holds this many counters, all of one player's. */
const WORTH = [0, 1, 4, 12];
const MIDDLE_FIRST = [3, 2, 4, 1, 5, 0, 6];
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** What a counter in this cell adds to its own lines, and takes from the opponent's. */
function gainAt(grid: Grid, row: number, column: number, seat: number): number {
  let gain = 0;
  for (const [across, down] of DIRECTIONS) {
    for (let start = -3; start <= 0; start++) {
      let [mine, theirs, empty] = [0, 0, 0];
      for (let step = start; step < start + 4; step++) {
        const cell = grid[row + step * down]?.[column + step * across];
        if (cell === seat) mine++;
        else if (cell === 1 - seat) theirs++;
        else if (cell === null) empty++;
      }
      if (mine === 3 && empty === 1) return WIN;
      if (mine + empty === 4) gain += WORTH[mine + 1] - WORTH[mine];
      else if (theirs + empty === 4) gain += WORTH[theirs];
    }
  }
  return gain;
}

/** What this move gains, less the best reply. Outside `floor` to `ceiling`, exactness is not needed. */
function value(grid: Grid, column: number, seat: number, depth: number, floor: number, ceiling: number): number {
  const row = grid.findLastIndex((cells) => cells[column] === null);
  const gain = gainAt(grid, row, column, seat);
  if (gain === WIN) return WIN * depth;
  if (depth === 1) return gain;
  grid[row][column] = seat;
  const answers = MIDDLE_FIRST.filter((answer) => grid[0][answer] === null);
  let reply = answers.length > 0 ? gain - ceiling : 0;
  for (const answer of answers) {
    if (reply < gain - floor) reply = Math.max(reply, value(grid, answer, 1 - seat, depth - 1, reply, gain - floor));
  }
  grid[row][column] = null;
  return gain - reply;
}

for await (const line of createInterface({input: process.stdin})) {
  const {type, seat, legal, view}: Turn = JSON.parse(line);
  if (type !== 'turn') continue;
  let best = {move: legal[0], worth: -9 * WIN};
  for (const column of MIDDLE_FIRST.filter((each) => legal.includes(each + 1))) {
    const worth = value(view.grid, column, seat, DEPTH, best.worth, 9 * WIN);
    if (worth > best.worth) best = {move: column + 1, worth};
  }
  console.log(`${best.move}`);
}
