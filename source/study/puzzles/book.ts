import {Failure} from '../../core/failure.ts';
import {pickOne, type Random} from '../../core/random.ts';
import {games} from '../../games/catalogue.ts';
import type {Chosen, Game} from '../../games/game.ts';
import type {Puzzle, Puzzles} from '../../games/teaching.ts';
import {isUnseen, type PuzzleRecord, puzzleRating} from './record.ts';

export interface PuzzleBook extends Puzzles {
  readonly game: Game;
}

const DAYS_A_WEEK = 7;
/** Day 0 was a Thursday. */
const FIRST_MONDAY = -3;
/** A step that shares no factor with the number of puzzles, so that the boards and the lengths come mixed. */
const SHUFFLE = {step: 389, around: 1009};
/** A rated puzzle is one of this many that are nearest to the player's rating. */
const NEAREST = 12;

export async function loadPuzzleBook(): Promise<PuzzleBook> {
  const game = games.find(({loadPuzzles}) => loadPuzzles);
  if (!game?.loadPuzzles) throw new Failure('No game has any puzzles.');
  return {...(await game.loadPuzzles()), game};
}

/** The puzzles on the board that was chosen, or all of them. */
export const puzzlesOn = ({all, game}: PuzzleBook, chosen: Chosen): Puzzle[] =>
  all.filter(({options}) => Object.entries(chosen).every(([id, value]) => game.chosenIn(options)[id] === value));

/** A win at once is only for someone who is learning the game. */
const isWinToFind = ({winIn = 0}: Puzzle): boolean => winIn > 1;

/** The lengths of win that can be asked for, shortest first. */
export const lengthsIn = ({all}: PuzzleBook): number[] =>
  [...new Set(all.filter(isWinToFind).flatMap(({winIn}) => winIn ?? []))].sort((one, other) => one - other);

function wrapped<Item>(items: readonly Item[], index: number): Item {
  const item = items.at(index % items.length);
  if (item === undefined) throw new Failure('There is no such puzzle.');
  return item;
}

const easiestFirst = (one: Puzzle, other: Puzzle): number =>
  (one.winIn ?? 0) - (other.winIn ?? 0) || one.rating - other.rating;

/** Each day of the week has a seventh of the wins, from Monday's easiest to Sunday's hardest, and takes them in turn. */
export function dailyPuzzle({all}: PuzzleBook, day: number): Puzzle {
  const wins = all.filter(isWinToFind).sort(easiestFirst);
  const week = Math.floor((day - FIRST_MONDAY) / DAYS_A_WEEK);
  const weekday = day - FIRST_MONDAY - week * DAYS_A_WEEK;
  const edge = (days: number): number => Math.floor((wins.length * days) / DAYS_A_WEEK);
  const place = ({id}: Puzzle): number => (Number(id) * SHUFFLE.step) % SHUFFLE.around;
  const ofWeekday = wins.slice(edge(weekday), edge(weekday + 1)).sort((one, other) => place(one) - place(other));
  return wrapped(ofWeekday, week);
}

/** In the book's order: the first that has not been tried, after `skipping` if that is given. */
export function nextPuzzle(puzzles: readonly Puzzle[], record: PuzzleRecord, skipping?: Puzzle): Puzzle {
  const from = skipping ? puzzles.indexOf(skipping) + 1 : 0;
  const inOrder = [...puzzles.slice(from), ...puzzles.slice(0, from)];
  return (
    inOrder.find(({id}) => isUnseen(record, id)) ??
    inOrder.find(({id}) => !record.solved.includes(id)) ??
    wrapped(inOrder, 0)
  );
}

/** One that is about as hard as the player is good, and that they have not tried, while there are any. */
export function suitedPuzzle(
  puzzles: readonly Puzzle[],
  record: PuzzleRecord,
  random: Random,
  skipping?: Puzzle,
): Puzzle {
  const others = puzzles.filter((puzzle) => puzzle !== skipping);
  const unseen = others.filter(({id}) => isUnseen(record, id));
  const distance = ({rating}: Puzzle): number => Math.abs(rating - puzzleRating(record));
  const choice = [unseen, others].find(({length}) => length > 0) ?? puzzles;
  return pickOne(choice.toSorted((one, other) => distance(one) - distance(other)).slice(0, NEAREST), random);
}
