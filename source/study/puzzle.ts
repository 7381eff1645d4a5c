import {Failure, valueOrFail} from '../core/failure.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {games} from '../games/catalogue.ts';
import type {Game} from '../games/game.ts';
import type {Puzzle} from '../games/puzzles.ts';
import {forEachSeat, type Move, type Pair, replay, type Seat} from '../games/rules.ts';
import type {PuzzleRecord} from './puzzle-record.ts';

/** One game's puzzles, grouped by how many moves they take to win, shortest first. */
export interface PuzzleBook {
  readonly game: Game;
  readonly chapters: ReadonlyMap<number, readonly Puzzle[]>;
}

export async function loadPuzzleBook(): Promise<PuzzleBook> {
  const game = games.find(({loadPuzzles}) => loadPuzzles);
  if (!game?.loadPuzzles) throw new Failure('No game has any puzzles.');
  const chapters = new Map<number, Puzzle[]>();
  for (const puzzle of (await game.loadPuzzles()).all().toSorted((one, other) => one.winIn - other.winIn)) {
    chapters.set(puzzle.winIn, [...(chapters.get(puzzle.winIn) ?? []), puzzle]);
  }
  return {game, chapters};
}

function wrapped<Item>(items: readonly Item[], index: number): Item {
  const item = items[index % items.length];
  if (item === undefined) throw new Failure('There is no such puzzle.');
  return item;
}

/** The lengths take turns, a day each, so no puzzle comes round again until its chapter is used up. */
export const dailyPuzzle = ({chapters}: PuzzleBook, day: number): Puzzle =>
  wrapped(wrapped([...chapters.values()], day), Math.floor(day / chapters.size));

/** The first unsolved puzzle of a length, after `skipping` if that is given. */
export function nextPuzzle({chapters}: PuzzleBook, winIn: number, {solved}: PuzzleRecord, skipping?: Puzzle): Puzzle {
  const chapter = chapters.get(winIn) ?? [];
  const from = skipping ? chapter.indexOf(skipping) + 1 : 0;
  const inOrder = [...chapter.slice(from), ...chapter.slice(0, from)];
  return inOrder.find(({id}) => !solved.includes(id)) ?? wrapped(inOrder, 0);
}

/** A puzzle with the first `made` moves of its solution on the board. */
export class Attempt {
  readonly game: Game;
  readonly puzzle: Puzzle;
  readonly made: number;
  readonly state: unknown;
  readonly seat: Seat;

  constructor(game: Game, puzzle: Puzzle, made = 0) {
    this.game = game;
    this.puzzle = puzzle;
    this.made = made;
    const moves = [...puzzle.moves, ...puzzle.solution.slice(0, made)];
    const {states, final} = valueOrFail(replay(game.rules, puzzle.options, moves));
    this.state = final;
    this.seat = game.rules.waitingFor(states[puzzle.moves.length])[0] ?? 0;
  }

  get isSolved(): boolean {
    return this.made === this.puzzle.solution.length;
  }

  get isDefenceNext(): boolean {
    return this.made % 2 === 1 && !this.isSolved;
  }

  /** The solver's own moves still to find. */
  get movesLeft(): number {
    return Math.ceil((this.puzzle.solution.length - this.made) / 2);
  }

  get nextMove(): Move | undefined {
    return this.puzzle.solution[this.made];
  }

  get hint(): string {
    return `Hint: ${this.nextMove}, ${this.movesLeft === 1 ? 'wins at once' : `the only win in ${this.movesLeft}`}.`;
  }

  get names(): Pair<string> {
    return forEachSeat((seat) => (seat === this.seat ? 'Attack' : 'Defence'));
  }

  advance(): Attempt {
    return new Attempt(this.game, this.puzzle, this.made + 1);
  }

  /** A wrong move leaves the board as it was. */
  try(move: Move): Result<Attempt> {
    const played = this.game.rules.play(this.state, this.seat, move);
    if (!played.ok) return played;
    if (move === this.nextMove) return accept(this.advance());
    return refuse(`That ${this.game.controls(this.state).noun} does not win in ${this.movesLeft}. Try another.`);
  }
}

export const PUZZLE_HELP: readonly string[] = [
  'You win by force in the number of moves shown. At each step exactly one move does it, and the defence holds out for as long as it can.',
  'A wrong move costs nothing: try another. A hint shows the move, but then the puzzle does not count.',
  'The daily puzzle is the same for everyone. Solve it each day to build a streak.',
];
