// Plays a proof against every defence, by the definitions in docs/coach.md and nothing else.

import type {Grid} from './grid.ts';

export interface Proof {
  readonly kind: string;
  readonly move: number;
  readonly pick?: string;
  readonly leave?: number | null;
  readonly prefer?: number | null;
}

const SHORT = 3;
const LONGEST = 7;
const MIDDLE_FIRST = [4, 3, 5, 2, 6, 1, 7];

/** Whether the game goes on after the move, and every reply leads to a position that passes the test. */
const everyReply = (grid: Grid, move: number, passes: () => boolean): boolean =>
  grid.after(
    move,
    () => !grid.canMakeFour() && grid.open.length > 0 && grid.open.every((reply) => grid.after(reply, passes)),
  );

function forcesWith(grid: Grid, move: number, turns: number): boolean {
  const winner = grid.mover;
  if (grid.completes(winner, move)) return true;
  return (
    turns > 1 &&
    grid.after(move, () => grid.canMakeFour(winner)) &&
    everyReply(grid, move, () => forces(grid, turns - 1))
  );
}

const forces = (grid: Grid, turns: number): boolean =>
  grid.canMakeFour() || (turns > 1 && grid.open.some((move) => forcesWith(grid, move, turns)));

const isQuietWin = (grid: Grid, move: number): boolean => everyReply(grid, move, () => forces(grid, SHORT));

export const hasForcingOrQuietWin = (grid: Grid): boolean =>
  forces(grid, LONGEST) || grid.open.some((move) => isQuietWin(grid, move));

function narrowed(columns: readonly number[], isWanted: (column: number) => boolean): readonly number[] {
  return columns.some(isWanted) ? columns.filter(isWanted) : columns;
}

/** Steps 2 to 4 of a plan. */
function plannedMoves(grid: Grid, {pick, leave, prefer}: Proof): readonly number[] {
  const safe = grid.open.filter((column) => grid.after(column, () => !forces(grid, SHORT)));
  const patient = narrowed(safe, (column) => !grid.completes(grid.mover, column, grid.nextRow(column) + 1));
  const allowed = narrowed(patient, (column) => column !== leave);
  if (pick === 'any') return allowed;
  const picked = narrowed(allowed, (column) =>
    pick === 'on-top' ? column === grid.moves.at(-1) : grid.nextRow(column) % 2 === (pick === 'odd-rows' ? 1 : 0),
  );
  return [prefer ?? 0, ...MIDDLE_FIRST].filter((column) => picked.includes(column)).slice(0, 1);
}

function planHolds(grid: Grid, plan: Proof): boolean {
  const proved = new Set<string>();
  const wins = (): boolean => {
    if (forces(grid, SHORT)) return true;
    const moves = plannedMoves(grid, plan);
    return moves.length > 0 && moves.every(winsWith);
  };
  const winsWith = (move: number): boolean => {
    const key = grid.after(move, () => grid.key);
    if (!proved.has(key) && !everyReply(grid, move, wins)) return false;
    proved.add(key);
    return true;
  };
  return winsWith(plan.move);
}

export function holds(grid: Grid, proof: Proof): boolean {
  if (!grid.open.includes(proof.move)) return false;
  if (proof.kind === 'plan') return planHolds(grid, proof);
  return proof.kind === 'quiet' ? isQuietWin(grid, proof.move) : forcesWith(grid, proof.move, LONGEST);
}
