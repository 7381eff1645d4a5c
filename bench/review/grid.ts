// A second Connect 4, written to be plainly right. It shares no code with the one that it checks.

export const COLUMNS = [1, 2, 3, 4, 5, 6, 7];

const STEPS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

/** Rows count from 1, and the first player is 0. */
export class Grid {
  readonly rows: number;
  readonly moves: readonly number[];
  readonly #owners = new Map<number, number>();

  constructor(rows: number, moves: readonly number[]) {
    this.rows = rows;
    this.moves = moves;
    for (const [index, column] of moves.entries()) this.#owners.set(100 * column + this.nextRow(column), index % 2);
  }

  get mover(): number {
    return this.moves.length % 2;
  }

  get open(): number[] {
    return COLUMNS.filter((column) => this.nextRow(column) <= this.rows);
  }

  nextRow(column: number): number {
    let row = 1;
    while (this.#owners.has(100 * column + row)) row++;
    return row;
  }

  after(...moves: readonly number[]): Grid {
    return new Grid(this.rows, [...this.moves, ...moves]);
  }

  /** Whether the other three cells of some line through this one are the player's. */
  completes(player: number, column: number, row = this.nextRow(column)): boolean {
    const isTheirs = (across: number, up: number, step: number): boolean =>
      step === 0 || this.#owners.get(100 * (column + step * across) + row + step * up) === player;
    return (
      row <= this.rows &&
      STEPS.some(([across, up]) =>
        [-3, -2, -1, 0].some((first) => [0, 1, 2, 3].every((place) => isTheirs(across, up, first + place))),
      )
    );
  }

  fours(player: number): number[] {
    return this.open.filter((column) => this.completes(player, column));
  }

  /** Whether this move threatens four, and the mover wins by doing so at most `threats` times, whatever the replies. */
  forces(move: number, threats = this.rows * COLUMNS.length): boolean {
    const next = this.after(move);
    if (threats === 0 || next.fours(next.mover).length > 0 || next.fours(this.mover).length === 0) return false;
    return next.open
      .map((reply) => next.after(reply))
      .every((then) => then.fours(this.mover).length > 0 || then.canForce(threats - 1));
  }

  canForce(threats?: number): boolean {
    return this.open.some((move) => this.forces(move, threats));
  }
}
