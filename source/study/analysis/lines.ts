import {clamp} from '../../core/lists.ts';
import type {Move} from '../../games/rules.ts';

/** With more branches than this the oldest branch is forgotten, so that one player cannot fill a server's memory. */
const MOST_BRANCHES = 30;

type Line = readonly Move[];

/** The lines that have been tried, and a place in the open line. Every line runs from the start of the game. */
export interface Variations {
  /** The main line, then its branches, oldest first. */
  readonly all: readonly Line[];
  readonly open: number;
  /** How many moves of the open line are on the board. */
  readonly at: number;
}

export const linesFrom = (main: Line, at = main.length): Variations => ({all: [main], open: 0, at});

export const openLine = ({all, open}: Variations): Line => all[open] ?? [];

export const movesMade = (lines: Variations): Line => openLine(lines).slice(0, lines.at);

function sharedLength(one: Line, other: Line): number {
  const differs = one.findIndex((move, index) => move !== other[index]);
  return differs < 0 ? one.length : differs;
}

const startsWith = (line: Line, start: Line): boolean => sharedLength(start, line) === start.length;

/** The most moves that a line shares with any earlier line. This is 0 for the main line. */
export const forkOf = ({all}: Variations, index: number): number =>
  Math.max(0, ...all.slice(0, index).map((earlier) => sharedLength(earlier, all[index] ?? [])));

export const steppedTo = (lines: Variations, at: number): Variations => ({
  ...lines,
  at: clamp(at, 0, openLine(lines).length),
});

/** Goes to the position after these moves. If no line has them, this extends a line or else adds a branch. */
export function reaching(lines: Variations, moves: Line): Variations {
  const {all} = lines;
  const at = moves.length;
  const known = [lines.open, ...all.keys()].find((index) => startsWith(all[index] ?? [], moves));
  if (known !== undefined) return {all, open: known, at};
  const shorter = all.findIndex((line) => startsWith(moves, line));
  if (shorter >= 0) return {all: all.with(shorter, moves), open: shorter, at};
  const kept = all.length > MOST_BRANCHES ? all.toSpliced(1, 1) : all;
  return {all: [...kept, moves], open: kept.length, at};
}

export const extended = (lines: Variations, ...moves: Line): Variations =>
  reaching(lines, [...movesMade(lines), ...moves]);

/** Goes back to the main line, at the point where the open line left it. */
export const returned = (lines: Variations): Variations => ({
  ...lines,
  open: 0,
  at: Math.min(lines.at, sharedLength(lines.all[0] ?? [], openLine(lines))),
});

/** Opens another line, one move past the point where that line forks. */
export function switchedTo(lines: Variations, open: number): Variations {
  const fork = open === 0 ? sharedLength(lines.all[0] ?? [], openLine(lines)) : forkOf(lines, open);
  return steppedTo({...lines, open}, fork + 1);
}
