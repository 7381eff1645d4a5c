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
  readonly moves: number[] = [];
  /** Each column's counters from the bottom up, with an empty column at either side. */
  readonly #stacks: number[][] = [0, ...COLUMNS, 8].map(() => []);

  constructor(rows: number, moves: readonly number[]) {
    this.rows = rows;
    for (const column of moves) this.#drop(column);
  }

  get mover(): number {
    return this.moves.length % 2;
  }

  get open(): number[] {
    return COLUMNS.filter((column) => this.nextRow(column) <= this.rows);
  }

  /** The same for every order of moves that leads here. */
  get key(): string {
    return this.#stacks.map((stack) => stack.join('')).join();
  }

  nextRow(column: number): number {
    return (this.#stacks[column]?.length ?? 0) + 1;
  }

  /** Asks a question of the position after a move, and takes the move back. */
  after<Answer>(column: number, ask: () => Answer): Answer {
    this.#drop(column);
    const answer = ask();
    this.#stacks[column]?.pop();
    this.moves.pop();
    return answer;
  }

  /** Whether a counter of the player's in this cell would be one of four in a line. */
  completes(player: number, column: number, row = this.nextRow(column)): boolean {
    if (row > this.rows) return false;
    for (const [across, up] of STEPS) {
      if (this.#run(player, column, row, across, up) + this.#run(player, column, row, -across, -up) >= 3) return true;
    }
    return false;
  }

  canMakeFour(player = this.mover): boolean {
    return COLUMNS.some((column) => this.completes(player, column));
  }

  #run(player: number, column: number, row: number, across: number, up: number): number {
    let length = 0;
    while (this.#stacks[column + (length + 1) * across]?.[row - 1 + (length + 1) * up] === player) length++;
    return length;
  }

  #drop(column: number): void {
    this.#stacks[column]?.push(this.mover);
    this.moves.push(column);
  }
}
