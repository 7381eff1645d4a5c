import {readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {BOOK_FILE, recordOf} from '../../../../scripts/book/draft.ts';
import {contradictionAt, linesIn} from '../../../../scripts/book/faults.ts';
import {DEPTHS, OpeningResults, RESULTS_FILE, readResults, resultFaultAt} from '../../../../scripts/book/results.ts';
import {everyPosition} from '../../../../scripts/book/tree.ts';
import {Book, loadBook, withBook} from '../../../../source/games/connect4/solver/book.ts';
import {positionOf} from '../../../../source/games/connect4/solver/position.ts';
import {WIN_DRAW_OR_LOSS} from '../../../../source/games/connect4/solver/scores.ts';
import {boardOf} from './positions.ts';

const at = (moves, size) => positionOf(boardOf(moves, size));
const bookOf = (openings) =>
  new Book(
    Buffer.concat(
      Object.entries(openings)
        .map(([moves, opening]) => recordOf(at(moves), opening))
        .sort(Buffer.compare),
    ),
  );

test('a record is found by any order of moves, and by its mirror image with the column turned round', () => {
  const book = bookOf({123: {lower: -3, upper: -1, columns: [2]}, 765432: {lower: 1, upper: 9, columns: [6]}});
  expect(book.find(at('321'))).toEqual({lower: -3, upper: -1, columns: [2]});
  expect(book.find(at('765'))).toEqual({lower: -3, upper: -1, columns: [6]});
  expect(book.find(at('123456'))).toEqual({lower: 1, upper: 9, columns: [2]});
  expect(book.find(at('213'))).toBeUndefined();
  expect(book.find(at('123', '7x6'))).toBeUndefined();
});

test('a symmetrical position offers its reply on both sides', () => {
  expect(bookOf({44: {lower: 0, upper: 0, columns: [3]}}).find(at('44')).columns).toEqual([3, 5]);
});

test('a record of a distant win is narrowed by the records after it', () => {
  const lost = {lower: -2, upper: -2, columns: []};
  const book = bookOf({'': {lower: 1, upper: 9, columns: []}, 1: lost, 2: lost, 3: lost, 4: lost});
  expect(book.boundsOf(at(''))).toEqual({lower: 1, upper: 2});
});

test('a search is spared by a result, and still made where the book has none', async () => {
  const results = new OpeningResults();
  results.add(at('123'), -1);
  const asked = [];
  const searcher = withBook({score: async (_, window) => asked.push(window) && -1}, new Book(undefined, results.bytes));
  expect(await searcher.score(at('765'), WIN_DRAW_OR_LOSS)).toBe(-1);
  expect(asked).toEqual([]);
  await searcher.score(at('123'), {lower: -9, upper: 9});
  await searcher.score(at('124'), WIN_DRAW_OR_LOSS);
  expect(asked).toEqual([{lower: -9, upper: -1}, WIN_DRAW_OR_LOSS]);
});

describe('the book that ships', () => {
  test('has 7x7 as a draw, and 7x6 as a win with the last counter, starting in the middle', async () => {
    const book = await loadBook();
    expect(book.find(at(''))).toMatchObject({lower: 0, upper: 0});
    expect(book.find(at('', '7x6'))).toMatchObject({lower: 1, columns: [4]});
  });

  // Every later position is left to the verifying script, which takes too long for a test.
  test.each(['7x7', '7x6'])('has a result for every early %s position, and none contradicts another', (size) => {
    const results = readResults(RESULTS_FILE);
    const lines = everyPosition(size, 6).flat();
    expect(lines.flatMap((line) => resultFaultAt(results, line, DEPTHS[size]) ?? [])).toEqual([]);
  });

  test('agrees with Victor Allis and James Allen: only the middle wins 7x6, and its neighbours draw', () => {
    const results = readResults(RESULTS_FILE);
    expect([...'1234567'].map((column) => 0 - results.find(at(column, '7x6')))).toEqual([-1, -1, 0, 1, 0, -1, -1]);
  });

  test('does not contradict itself, and is under 1 MB', async () => {
    const book = await loadBook();
    const lines = await linesIn(book);
    expect(lines.length).toBeGreaterThan(1000);
    expect(lines.flatMap((line) => contradictionAt(book, line) ?? [])).toEqual([]);
    expect(readFileSync(BOOK_FILE).length + readFileSync(RESULTS_FILE).length).toBeLessThan(1e6);
  });
});
