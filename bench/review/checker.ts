// Checks all that `review --json` claims of a Connect 4 game, with rules of its own and no solver.

import {Grid} from './grid.ts';
import {hasForcingOrQuietWin, holds, type Proof} from './proofs.ts';

export interface ReviewedMoment {
  readonly number: number;
  readonly kind: string;
  readonly better: number;
  readonly proof: Proof;
}

export interface ReviewedMove {
  readonly number: number;
  readonly grade: string;
  readonly better: number | null;
  readonly comment: string;
  readonly reason: string | null;
  readonly cells: readonly unknown[];
  readonly line: readonly number[] | null;
}

export interface Game {
  readonly rows: number;
  readonly moves: readonly number[];
  /** Absent for a draw. */
  readonly loser?: number;
}

const before = ({rows, moves}: Game, number: number): Grid => new Grid(rows, moves.slice(0, number - 1));

const isSafe = (grid: Grid, move: number): boolean =>
  grid.completes(grid.mover, move) || grid.after(move, () => !hasForcingOrQuietWin(grid));

const hasWayOut = (grid: Grid): boolean => grid.open.some((move) => isSafe(grid, move));

/** What is wrong with one moment's proof or better move, if anything is. */
export function faultInMoment(game: Game, {number, kind, better, proof}: ReviewedMoment): string | undefined {
  const grid = before(game, number);
  if (!holds(kind === 'missed' ? grid : before(game, number + 1), proof)) return 'the proof does not hold';
  if (!grid.open.includes(better) || better === game.moves[number - 1]) return 'the better move is not another move';
  if (kind === 'missed') return better === proof.move ? undefined : "the better move is not the proof's";
  return isSafe(grid, better) ? undefined : 'the better move allows a forcing or quiet win';
}

/** What is wrong with the choice of moments. This has no search for plans, so it knows only the other slips. */
export function faultInChoice(game: Game, moments: readonly ReviewedMoment[]): string | undefined {
  const numbersOf = (player?: number): number[] =>
    moments.map(({number}) => number).filter((number) => (number - 1) % 2 === player);
  if ([0, 1].some((player) => numbersOf(player).length > 3)) return 'a player has more than three moments';
  const lastSlip = game.moves.findLastIndex((move, index) => {
    const grid = before(game, index + 1);
    return grid.mover === game.loser && !isSafe(grid, move) && hasWayOut(grid);
  });
  return Math.max(0, ...numbersOf(game.loser)) > lastSlip ? undefined : 'the turning point is left out';
}

function endsInFour({rows, moves}: Grid, line: readonly number[]): boolean {
  return line.every((move, index) => {
    const grid = new Grid(rows, [...moves, ...line.slice(0, index)]);
    return grid.open.includes(move) && grid.completes(grid.mover, move) === (index === line.length - 1);
  });
}

/** What is wrong with one move's grade, words or line. */
export function faultInMove(
  game: Game,
  {number, grade, better, comment, reason, cells, line}: ReviewedMove,
): string | undefined {
  const [grid, next] = [before(game, number), before(game, number + 1)];
  const move = game.moves[number - 1] ?? 0;
  const isOverlooked = grid.canMakeFour() || (next.canMakeFour() && hasWayOut(grid));
  if (isOverlooked && !grid.completes(grid.mover, move) && grade !== 'blunder') return `an overlooked four is ${grade}`;
  if (reason === 'deep' && (cells.length > 0 || /row \d/.test(comment))) return 'a deep move names a cell';
  if (line && !(line.length % 2 === 1 && [grid, next].some((start) => endsInFour(start, line))))
    return 'the line does not end in four';
  // A sentence may speak of the board after the first move of the win that it describes.
  const starts = [
    [...grid.moves, better ?? move],
    [...next.moves, ...(line ?? []).slice(0, 1)],
  ].map((moves) => new Grid(game.rows, moves));
  for (const [, column, row] of comment.matchAll(/winning cell at column (\d), row (\d)/g)) {
    const isWinning = (each: Grid): boolean =>
      [0, 1].some((player) => each.completes(player, Number(column), Number(row)));
    if (!starts.some(isWinning)) return 'it names a winning cell that is not one';
  }
  return undefined;
}
