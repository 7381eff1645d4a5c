import {expect, test} from 'vitest';
import {range} from '../../../../source/core/lists.ts';
import {puzzles} from '../../../../source/games/connect4/puzzles/puzzles.ts';
import {connect4Rules} from '../../../../source/games/connect4/rules.ts';
import {scoreOfMove, winWithin} from '../../../../source/games/connect4/solver/best-play.ts';
import {Pool} from '../../../../source/games/connect4/solver/pool.ts';
import {keyOf, openColumns, positionOf} from '../../../../source/games/connect4/solver/position.ts';
import {turnsToEnd} from '../../../../source/games/connect4/solver/scores.ts';
import {boardOf} from '../solver/positions.ts';

const all = puzzles.all();
const searcher = new Pool({threads: 1, tableMegabytes: 16, mayBlock: true}).searcher('move');

/** The position before each of the winner's moves. */
const stepsOf = ({moves, solution, winIn}) =>
  range(0, winIn - 1).map((step) => ({
    position: positionOf({size: '7x7', moves: [...moves, ...solution.slice(0, 2 * step)]}),
    move: solution[2 * step],
    turns: winIn - step,
  }));

test('there is a different puzzle for every day of more than a year, from win in 2 to win in 7', () => {
  expect(new Set(all.map(({moves}) => keyOf(positionOf(boardOf(moves))).key)).size).toBe(all.length);
  expect(new Set(all.map(({id}) => id)).size).toBe(all.length);
  expect(new Set(all.map(({winIn}) => winIn))).toEqual(new Set(range(2, 7)));
  for (const turns of range(2, 7)) expect(all.filter(({winIn}) => winIn === turns).length).toBeGreaterThan(70);
});

test('every solution ends in a win for the side to move, against the longest defence', async () => {
  for (const puzzle of all) {
    expect(connect4Rules.outcome(boardOf([...puzzle.moves, ...puzzle.solution]))).toEqual({
      winner: puzzle.moves.length % 2,
    });
    for (const {position, turns} of stepsOf(puzzle)) {
      expect(turnsToEnd(position, await winWithin(searcher, position, turns))).toBe(turns);
    }
  }
});

test('no other move wins at any step, in a sample of each length', async () => {
  for (const {position, move} of all.filter((_, index) => index % 25 === 0).flatMap(stepsOf)) {
    for (const column of openColumns(position)) {
      expect(await scoreOfMove(searcher, position, column, {lower: 0, upper: 1})).toBe(column === move ? 1 : 0);
    }
  }
});
