import type {Puzzle, Puzzles} from '../../puzzles.ts';
import type {Connect4Options} from '../rules.ts';
// Written by scripts/puzzles/generate.ts: the columns played so far, a space, then the solution's.
import lines from './lines.json' with {type: 'json'};

function puzzleFrom(line: string, index: number): Puzzle<Connect4Options> {
  const [moves = [], solution = []] = line.split(' ').map((digits) => Array.from(digits, Number));
  return {id: String(index + 1), options: {size: '7x7'}, moves, solution, winIn: (solution.length + 1) / 2};
}

const all = lines.map(puzzleFrom);

export const puzzles: Puzzles<Connect4Options> = {all: () => all};
