import {createHash} from 'node:crypto';
import {expect, test} from 'vitest';
import {Grid} from '../../../../bench/review/grid.ts';
import {holds} from '../../../../bench/review/proofs.ts';
import {classifyDefence, classifyWin} from '../../../../scripts/puzzles/classify.ts';
import {columnsScoring} from '../../../../scripts/puzzles/prove.ts';
import {range} from '../../../../source/core/lists.ts';
import {REASONS} from '../../../../source/games/coach.ts';
import {puzzles as all} from '../../../../source/games/connect4/puzzles/puzzles.ts';
import {connect4Rules, ROWS} from '../../../../source/games/connect4/rules.ts';
import {winWithin} from '../../../../source/games/connect4/solver/best-play.ts';
import {Pool} from '../../../../source/games/connect4/solver/pool.ts';
import {positionKey, positionOf} from '../../../../source/games/connect4/solver/position.ts';
import {turnsToEnd} from '../../../../source/games/connect4/solver/scores.ts';
import {boardOf} from '../solver/positions.ts';

const wins = all.filter(({winIn}) => winIn);
const defences = all.filter(({winIn, plan}) => !winIn && !plan);
const plans = all.filter(({plan}) => plan);
const searcher = new Pool({threads: 1, tableMegabytes: 16, mayBlock: true}).searcher('move');

const oneIn = (step, items) => items.filter((_, index) => index % step === 0);

/** The position before each of the winner's moves. */
const stepsOf = ({options, moves, solution, winIn}) =>
  range(0, winIn - 1).map((step) => ({
    position: positionOf({...options, moves: [...moves, ...solution.slice(0, 2 * step)]}),
    move: solution[2 * step],
    turns: winIn - step,
  }));

test('no position is set twice', () => {
  expect(new Set(all.map(({options, moves}) => positionKey(positionOf({...options, moves})).key)).size).toBe(
    all.length,
  );
});

test.each(['7x7', '7x6'])('%s has puzzles on every theme, of every length, and defences', (size) => {
  const onBoard = all.filter(({options}) => options.size === size);
  expect(new Set(onBoard.map(({theme}) => theme))).toEqual(new Set(REASONS));
  expect(new Set(onBoard.map(({winIn}) => winIn))).toEqual(new Set([...range(1, 7), undefined]));
});

test("the puzzles of release 1.0 keep their ids, which players' records hold", () => {
  const lines = all.slice(0, 450).map(({id, moves, solution}) => `${id} ${moves.join('')} ${solution.join('')}`);
  expect(createHash('sha1').update(lines.join('\n')).digest('hex')).toBe('4e8380f36ec9ef8d62b51dd31ca207aa3a8c138d');
});

test('every win ends in four for the side to move, against the longest defence', async () => {
  for (const puzzle of wins) {
    const end = boardOf([...puzzle.moves, ...puzzle.solution], puzzle.options.size);
    expect(connect4Rules.outcome(end)).toEqual({winner: puzzle.moves.length % 2});
    for (const {position, turns} of stepsOf(puzzle)) {
      expect(turnsToEnd(position, await winWithin(searcher, position, turns))).toBe(turns);
    }
  }
});

test('no other move wins at any step, in a sample', async () => {
  const sample = oneIn(25, wins).filter(({winIn}) => winIn > 1);
  for (const {position, move} of sample.flatMap(stepsOf))
    expect(await columnsScoring(searcher, position, 1)).toEqual([move]);
});

test('a defence is the only move that does not lose, in a sample', async () => {
  for (const {options, moves, solution} of oneIn(6, defences)) {
    expect(await columnsScoring(searcher, positionOf({...options, moves}), 0)).toEqual(solution);
  }
});

test('a plan starts with the only winning move, and holds against every defence, in a sample', async () => {
  expect(plans).toHaveLength(40);
  for (const {options, moves, plan} of oneIn(5, plans)) {
    expect(await columnsScoring(searcher, positionOf({...options, moves}), 1)).toEqual([plan.move]);
    expect(holds(new Grid(ROWS[options.size], moves), plan)).toBe(true);
  }
});

test('the theme and the rating follow from the position, in a sample', () => {
  for (const {options, moves, solution, winIn, theme, rating} of oneIn(7, [...wins, ...defences])) {
    const board = boardOf(moves, options.size);
    expect(winIn ? classifyWin(board, solution) : classifyDefence(board, solution[0])).toEqual({theme, rating});
  }
});
