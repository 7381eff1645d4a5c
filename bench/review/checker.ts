import type {Grid} from './grid.ts';

/** A move as `review --json` gives it. */
export interface ReviewedMove {
  readonly move: number;
  readonly grade: string;
  readonly chance: number;
  readonly reason: string | null;
  readonly cells: readonly {readonly column: number; readonly row: number}[];
  readonly line: readonly number[] | null;
}

/** Whether the side to move loses against best play. */
export type IsLost = (grid: Grid) => Promise<boolean> | boolean;

export const isMistake = ({grade}: ReviewedMove): boolean => grade === 'mistake' || grade === 'blunder';

/** The first reason that the board alone makes true. */
function reasonAtSight(before: Grid, move: number): string | undefined {
  const after = before.after(move);
  const [mover, opponent] = [before.mover, after.mover];
  const truths = {
    'missed-win': () => before.fours(mover).length > 0,
    'missed-block': () => before.fours(opponent).some((column) => column !== move),
    'under-threat': () => after.completes(opponent, move),
    'allowed-double': () => after.canForce(1),
    'missed-double': () => before.canForce(1) && !before.forces(move, 1),
    'allowed-forcing': () => after.canForce(),
    'missed-forcing': () => before.canForce() && !before.forces(move),
    'spent-threat': () => before.completes(mover, move, after.nextRow(move)) && !before.forces(move),
  };
  return Object.entries(truths).find(([, isTrue]) => isTrue())?.[0];
}

function endsInZugzwang(start: Grid, line: readonly number[]): boolean {
  const last = start.after(...line.slice(0, -2));
  const winner = start.mover;
  return last.fours(winner).length === 0 && last.open.every((column) => last.after(column).completes(winner, column));
}

async function faultInLine(start: Grid, line: readonly number[], isLost: IsLost): Promise<string | undefined> {
  if (line.length % 2 === 0) return "the line does not end on the winner's move";
  // From the end, since the solver then has each position's future in its table.
  for (const [index, move] of [...line.entries()].reverse()) {
    const grid = start.after(...line.slice(0, index));
    const isLast = index === line.length - 1;
    if (!grid.open.includes(move)) return `move ${index + 1} of the line is not legal`;
    if (grid.completes(grid.mover, move) !== isLast) return 'the line does not end with its first four';
    if (index % 2 === 0 && !isLast && !(await isLost(grid.after(move)))) return `move ${index + 1} lets the win go`;
  }
  return undefined;
}

/** Whether the cells are the ones that the reason is about. `start` is where the line begins. */
function cellsFit(before: Grid, start: Grid, {move, reason, cells, line}: ReviewedMove): boolean {
  const [mover, opponent] = [before.mover, 1 - before.mover];
  const winFor = (grid: Grid, player: number, least = 1): boolean =>
    cells.length >= least &&
    cells.every(({column, row}) => row >= grid.nextRow(column) && grid.completes(player, column, row));
  const winAfterForcing = (grid: Grid): boolean =>
    grid.open.some((column) => {
      if (!grid.forces(column)) return false;
      const next = grid.after(column);
      return winFor(next, grid.mover, 2) || winAfterForcing(next.after(...next.fours(grid.mover).slice(0, 1)));
    });
  switch (reason) {
    case 'missed-win':
    case 'spent-threat':
      return winFor(before, mover);
    case 'missed-block':
    case 'under-threat':
      return winFor(before.after(move), opponent);
    case 'allowed-double':
    case 'allowed-forcing':
      return winAfterForcing(before.after(move));
    case 'missed-double':
    case 'missed-forcing':
      return winAfterForcing(before);
    default:
      return winFor(start.after(...(line ?? []).slice(0, -2)), start.mover, reason === 'deep' ? 2 : 1);
  }
}

/** What is wrong with a move's reason, cells or line, if anything is. */
export async function faultIn(before: Grid, reviewed: ReviewedMove, isLost: IsLost): Promise<string | undefined> {
  const {move, grade, reason, line} = reviewed;
  if (grade === 'best') return reason === null ? undefined : 'a best move has a reason';
  const after = before.after(move);
  const loses = isMistake(reviewed) && reviewed.chance !== 0.5;
  if (loses && !line) return 'a losing move has no line';
  const start = loses ? after : before;
  const fault = line && (await faultInLine(start, line, isLost));
  if (fault) return fault;

  const inLine = line && endsInZugzwang(start, line) ? 'zugzwang' : 'deep';
  const expected = reasonAtSight(before, move) ?? (isMistake(reviewed) ? inLine : null);
  if (reason !== expected) return `the reason is ${reason}, not ${expected}`;
  return reason === null || cellsFit(before, start, reviewed) ? undefined : 'the cells do not fit the reason';
}
