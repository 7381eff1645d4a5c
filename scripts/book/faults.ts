import {scoreOfMove} from '../../source/games/connect4/solver/best-play.ts';
import {type Book, worthOfMoves} from '../../source/games/connect4/solver/book.ts';
import {after, openColumns} from '../../source/games/connect4/solver/position.ts';
import {type Bounds, forOtherSide} from '../../source/games/connect4/solver/scores.ts';
import type {Searcher} from '../../source/games/connect4/solver/searcher.ts';
import {type Line, nameOf, walkTree} from './tree.ts';

const MOST_COUNTERS = 49;

/** Every position with a reply in the book that play by the book can reach. */
export async function linesIn(book: Book): Promise<Line[]> {
  const lines: Line[] = [];
  await walkTree(MOST_COUNTERS, async (line) => {
    const columns = book.find(line.position)?.columns ?? [];
    if (columns.length > 0) lines.push(line);
    return columns;
  });
  return lines;
}

const overlaps = (one: Bounds, other: Bounds): boolean => one.lower <= other.upper && other.lower <= one.upper;

function workedBack(book: Book, {position}: Line): Bounds {
  const moves = worthOfMoves(book, position);
  const most = (end: keyof Bounds): number => Math.max(...moves.map((bounds) => bounds[end]));
  return {lower: most('lower'), upper: most('upper')};
}

/** Needs no search: a reply must be legal, must agree with its own record, and must hold against every answer. */
export function contradictionAt(book: Book, line: Line): string | undefined {
  const {position} = line;
  const opening = book.find(position);
  if (!opening) return `${nameOf(line)}: is not in the book`;
  if (Math.sign(opening.lower) !== Math.sign(opening.upper)) return `${nameOf(line)}: does not say who wins`;
  if (!overlaps(workedBack(book, line), opening)) return `${nameOf(line)}: disagrees with the records after it`;
  for (const column of opening.columns) {
    if (!openColumns(position).includes(column)) return `${nameOf(line)}: column ${column} is full`;
    const reply = after(position, column);
    const record = book.find(reply);
    if (record && !overlaps(forOtherSide(record), opening))
      return `${nameOf(line)}: disagrees with the record after ${column}`;
    const answer = openColumns(reply).find(
      (answer) => (book.find(after(reply, answer))?.upper ?? Infinity) < opening.lower,
    );
    if (answer !== undefined) return `${nameOf(line)}: ${column} is worth less than is claimed, because of ${answer}`;
  }
  return undefined;
}

/** Searches for the two claims in a record: that it, or each reply, scores the lower bound, and nothing beats the upper. */
export async function disproofOf(searcher: Searcher, book: Book, line: Line): Promise<string | undefined> {
  const {position} = line;
  const {lower, upper, columns} = book.find(position) ?? {lower: 0, upper: -1, columns: []};
  for (const column of columns) {
    const score = await scoreOfMove(searcher, position, column, {lower: lower - 1, upper: lower});
    if (score < lower) return `${nameOf(line)}: column ${column} does not score ${lower}`;
  }
  if (columns.length === 0 && (await searcher.score(position, {lower: lower - 1, upper: lower})) < lower) {
    return `${nameOf(line)}: scores less than ${lower}`;
  }
  const best = await searcher.score(position, {lower: upper, upper: upper + 1});
  return best > upper ? `${nameOf(line)}: scores more than ${upper}` : undefined;
}
