import {join} from 'node:path';
import {expect, test} from 'vitest';
import {
  OpeningResults,
  readResults,
  resultFaultAt,
  saveResults,
  windowsAfter,
  workBack,
} from '../../../scripts/book/results.ts';
import {everyPosition} from '../../../scripts/book/tree.ts';
import {positionOf} from '../../../source/games/connect4/solver/position.ts';
import {boardOf} from '../../games/connect4/solver/positions.ts';
import {freshFolder} from '../../support/folders.ts';

const lineOf = (moves) => ({...boardOf(moves), position: positionOf(boardOf(moves))});

function resultsOf(outcomes) {
  const results = new OpeningResults();
  for (const [moves, outcome] of Object.entries(outcomes)) results.add(lineOf(moves).position, outcome);
  return results;
}

test('positions are counted once, with their mirror images', () => {
  expect(everyPosition('7x6', 5).map((level) => level.length)).toEqual([1, 4, 25, 121, 568, 2144]);
});

test('a run carries on from its file', () => {
  const path = join(freshFolder(), 'results.bin');
  expect(readResults(path).find(lineOf('44').position)).toBeUndefined();
  saveResults(path, resultsOf({44: 0}));
  expect(readResults(path).find(lineOf('44').position)).toBe(0);
});

test.each([
  [{1: 1, 2: 1, 3: 0, 4: 0}, 0],
  [{1: 1, 2: 1, 3: 1, 4: 1}, -1],
  [{4: -1}, 1],
  [{1: 1, 3: 0, 4: 0}, undefined],
])('first moves that leave %j make the empty board %s', (outcomes, outcome) => {
  const results = resultsOf(outcomes);
  workBack(results, everyPosition('7x7', 1));
  expect(results.find(lineOf('').position)).toBe(outcome);
});

test('a lost position needs no search of its moves, and a drawn one only half', () => {
  const windowFor = windowsAfter(resultsOf({1: -1, 2: 0, 3: 1}), everyPosition('7x7', 1)[1]);
  expect(['14', '24', '34', '44'].map((moves) => windowFor(lineOf(moves).position).lower)).toEqual([1, 0, -1, -1]);
});

test.each([
  [{44: 0, 441: -1}, 2, '7x7 44: disagrees with the results after it'],
  [{44: 1, 441: 0, 442: 0, 443: 1, 444: 0}, 2, '7x7 44: disagrees with the results after it'],
  [{44: 1, 441: 0}, 2, undefined],
  [{}, 2, '7x7 44: has no result'],
  [{}, 1, undefined],
])('the results %j, complete to %i counters, have the fault %s', (outcomes, depth, fault) => {
  expect(resultFaultAt(resultsOf(outcomes), lineOf('44'), depth)).toBe(fault);
});
