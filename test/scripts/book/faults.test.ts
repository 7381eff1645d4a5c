import {join} from 'node:path';
import {expect, test} from 'vitest';
import {Draft} from '../../../scripts/book/draft.ts';
import {contradictionAt, disproofOf} from '../../../scripts/book/faults.ts';
import {Pool} from '../../../source/games/connect4/solver/pool.ts';
import {positionOf} from '../../../source/games/connect4/solver/position.ts';
import {boardOf} from '../../games/connect4/solver/positions.ts';
import {freshFolder} from '../../support/folders.ts';

const lineOf = (moves) => ({...boardOf(moves), position: positionOf(boardOf(moves))});

function draftOf(openings, path = join(freshFolder(), 'book.bin')) {
  const draft = new Draft(path);
  for (const [moves, opening] of Object.entries(openings)) draft.add(lineOf(moves).position, opening);
  return draft;
}

test('a draft carries on from its file', () => {
  const path = join(freshFolder(), 'book.bin');
  const opening = {lower: 22, upper: 22, columns: [3]};
  draftOf({4455: opening}, path).save();
  expect(new Draft(path).find(lineOf('4455').position)).toEqual(opening);
});

test.each([
  [{lower: 22, upper: 22, columns: [3]}, undefined],
  [{lower: 22, upper: 22, columns: [1]}, '7x7 4455: column 1 does not score 22'],
  [{lower: 23, upper: 23, columns: []}, '7x7 4455: scores less than 23'],
  [{lower: 21, upper: 21, columns: [3]}, '7x7 4455: scores more than 21'],
])('searching again judges the record %j', async (opening, fault) => {
  expect(
    await disproofOf(
      new Pool({threads: 1, tableMegabytes: 16, mayBlock: true}).searcher('move'),
      draftOf({4455: opening}),
      lineOf('4455'),
    ),
  ).toBe(fault);
});

test('a draw that the book itself shows how to beat is a fault', () => {
  const draft = draftOf({44: {lower: 0, upper: 0, columns: [4]}, 4441: {lower: -2, upper: -2, columns: [4]}});
  expect(contradictionAt(draft, lineOf('44'))).toBe('7x7 44: 4 is worth less than is claimed, because of 1');
});
