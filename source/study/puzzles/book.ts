import {pickOne, type Random} from '../../core/random.ts';
import {Failure} from '../../core/result.ts';
import {games} from '../../games/catalogue.ts';
import type {Coach, Reason} from '../../games/coach.ts';
import type {Chosen, Game} from '../../games/game.ts';
import type {Puzzle} from '../../games/teaching.ts';
import {isUnseen, type PuzzleRecord, puzzleRating} from './record.ts';

export interface PuzzleBook {
  readonly game: Game;
  readonly coach: Coach;
  readonly all: readonly Puzzle[];
}

/** The daily puzzle is this far below the player's rating, so that they usually solve it. */
const DAILY_EASE = 150;
/** A rated puzzle is one of this many that are nearest to the player's rating. */
const NEAREST = 12;

export async function loadPuzzleBook(): Promise<PuzzleBook> {
  const game = games.find(({load}) => load.puzzles);
  if (!game?.load.puzzles) throw new Failure('No game has any puzzles.');
  return {game, coach: await game.load.coach(), all: await game.load.puzzles()};
}

/** Which puzzles are wanted. Whatever is left out does not narrow the choice. */
export interface PuzzleRequest {
  readonly chosen: Chosen;
  readonly winIn?: number;
  readonly theme?: Reason;
  readonly isPlan?: boolean;
}

export const puzzlesFor = ({all, game}: PuzzleBook, {chosen, winIn, theme, isPlan}: PuzzleRequest): Puzzle[] =>
  all
    .filter(
      (puzzle) => (!winIn || puzzle.winIn === winIn) && (!theme || puzzle.theme === theme) && (!isPlan || puzzle.plan),
    )
    .filter(({options}) => Object.entries(chosen).every(([id, value]) => game.setup.chosenIn(options)[id] === value));

/** A win in one move is too easy to be the daily puzzle or to have its own menu item. */
const isWinToFind = ({winIn = 0}: Puzzle): boolean => winIn > 1;

/** The lengths of win that can be asked for, shortest first. */
export const lengthsIn = ({all}: PuzzleBook): number[] =>
  [...new Set(all.filter(isWinToFind).flatMap(({winIn}) => winIn ?? []))].sort((one, other) => one - other);

function wrapped<Item>(items: readonly Item[], index: number): Item {
  const item = items.at(index % items.length);
  if (item === undefined) throw new Failure('There is no such puzzle.');
  return item;
}

/** The puzzles that are nearest to this rating. They are untried puzzles for as long as any are left. */
function nearestTo(rating: number, puzzles: readonly Puzzle[], record: PuzzleRecord): Puzzle[] {
  const unseen = puzzles.filter(({id}) => isUnseen(record, id));
  return (unseen.length > 0 ? unseen : puzzles)
    .toSorted((one, other) => Math.abs(one.rating - rating) - Math.abs(other.rating - rating))
    .slice(0, NEAREST);
}

/** A win that suits the player's rating. Once the player has begun a puzzle, it stays the daily puzzle all day. */
export function dailyPuzzle({all}: PuzzleBook, day: number, record: PuzzleRecord): Puzzle {
  const begun = all.find(({id}) => record.daily?.[0] === id && record.daily[1] === day);
  return begun ?? wrapped(nearestTo(puzzleRating(record) - DAILY_EASE, all.filter(isWinToFind), record), day);
}

export const suitedPuzzle = (puzzles: readonly Puzzle[], record: PuzzleRecord, random: Random): Puzzle =>
  pickOne(nearestTo(puzzleRating(record), puzzles, record), random);

/** The puzzle to set after `last`. Wins of one length come in the book's order, and others suit the player's rating. */
export function nextInSeries(
  book: PuzzleBook,
  request: PuzzleRequest,
  record: PuzzleRecord,
  random: Random,
  last?: Puzzle,
): Puzzle {
  const puzzles = puzzlesFor(book, request);
  const others = puzzles.filter((puzzle) => puzzle !== last);
  if (!request.winIn) return suitedPuzzle(others.length > 0 ? others : puzzles, record, random);
  const from = last ? puzzles.indexOf(last) + 1 : 0;
  const inOrder = [...puzzles.slice(from), ...puzzles.slice(0, from)];
  const unsolved = inOrder.filter(({id}) => !record.solved.includes(id));
  return unsolved.find(({id}) => isUnseen(record, id)) ?? unsolved[0] ?? wrapped(inOrder, 0);
}
