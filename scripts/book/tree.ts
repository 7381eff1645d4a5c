import {type BoardSize, ROWS} from '../../source/games/connect4/rules.ts';
import {
  after,
  isLost,
  middleFirst,
  openColumns,
  type Position,
  positionKey,
  positionOf,
} from '../../source/games/connect4/solver/position.ts';
import type {Move} from '../../source/games/rules.ts';

/** A position, with one way of reaching it. */
export interface Line {
  readonly size: BoardSize;
  readonly moves: readonly Move[];
  readonly position: Position;
}

export const nameOf = ({size, moves}: Line): string => `${size} ${moves.join('') || '-'}`;

const extend = ({size, moves, position}: Line, column: Move): Line => ({
  size,
  moves: [...moves, column],
  position: after(position, column),
});

export const everyMoveFrom = (line: Line): Line[] =>
  middleFirst(openColumns(line.position))
    .map((column) => extend(line, column))
    .filter(({position}) => !isLost(position));

/**
 * Every position still in play, listed by its number of counters, with mirror images counted once. Neighbours come
 * together, so that a search finds the table warm, and the middle, where most games begin, comes first.
 */
export function everyPosition(size: BoardSize, mostCounters: number): Line[][] {
  let level: Line[] = [{size, moves: [], position: positionOf({size, moves: []})}];
  const levels = [level];
  while (levels.length <= mostCounters) {
    const next = new Map<bigint, Line>();
    for (const line of level.flatMap(everyMoveFrom)) {
      const {key} = positionKey(line.position);
      if (!next.has(key)) next.set(key, line);
    }
    level = [...next.values()];
    levels.push(level);
  }
  return levels;
}

/**
 * Visits what the computer can meet on either board from either seat, fewest counters first and each position once.
 * `visit` gives the computer's replies to follow, and every answer to those is then visited.
 */
export async function walkTree(
  mostCounters: number,
  visit: (line: Line, done: number, ofLevel: number) => Promise<readonly Move[]>,
): Promise<void> {
  const starts = (Object.keys(ROWS) as BoardSize[]).map((size) => ({
    size,
    moves: [],
    position: positionOf({size, moves: []}),
  }));
  const levels: Line[][] = [starts, starts.flatMap(everyMoveFrom)];
  for (let counters = 0; counters <= mostCounters; counters++) {
    const lines = [...new Map((levels[counters] ?? []).map((line) => [positionKey(line.position).key, line])).values()];
    const next: Line[] = [];
    for (const [done, line] of lines.entries()) {
      for (const reply of await visit(line, done, lines.length)) next.push(...everyMoveFrom(extend(line, reply)));
    }
    levels[counters + 2] = next;
  }
}
