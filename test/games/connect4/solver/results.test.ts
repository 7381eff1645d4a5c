import {expect, test} from 'vitest';
import {OpeningResults} from '../../../../scripts/book/results.ts';
import {everyPosition} from '../../../../scripts/book/tree.ts';
import {seededRandom} from '../../../../source/core/random.ts';
import {positionOf} from '../../../../source/games/connect4/solver/position.ts';
import {boardOf} from './positions.ts';

const at = (moves, size) => positionOf(boardOf(moves, size));

test('every position of either board has a slot of its own', () => {
  const random = seededRandom(1);
  const positions = ['7x7', '7x6'].flatMap((size) => everyPosition(size, 5).flat()).map(({position}) => position);
  const outcomes = positions.map(() => Math.floor(3 * random()) - 1);
  const results = new OpeningResults();
  for (const [index, position] of positions.entries()) results.add(position, outcomes[index]);
  expect(positions.map((position) => results.find(position))).toEqual(outcomes);
});

test('a result is found by any order of moves and by its mirror image, and by nothing else', () => {
  const results = new OpeningResults();
  results.add(at('12345677', '7x6'), 0);
  expect(results.find(at('32145677', '7x6'))).toBe(0);
  expect(results.find(at('76543211', '7x6'))).toBe(0);
  expect(results.find(at('21345677', '7x6'))).toBeUndefined();
  expect(results.find(at('12345677', '7x7'))).toBeUndefined();
});

test('a position with too many counters has no result, and cannot be given one', () => {
  expect(new OpeningResults().find(at('123456771'))).toBeUndefined();
  expect(() => new OpeningResults().add(at('123456771'), 1)).toThrow('There is no slot past 8 counters.');
});
