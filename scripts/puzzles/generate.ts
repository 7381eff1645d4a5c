// Finds the puzzles in games that `medium` plays against itself. The same seed gives the same puzzles.

import {writeFileSync} from 'node:fs';
import {parseArgs} from 'node:util';
import {valueOrFail} from '../../source/core/failure.ts';
import {range} from '../../source/core/lists.ts';
import {type Random, seededRandom} from '../../source/core/random.ts';
import {obviousColumn} from '../../source/games/connect4/coach/instinct.ts';
import {mediumMove} from '../../source/games/connect4/coach/levels.ts';
import {type Board, connect4Rules} from '../../source/games/connect4/rules.ts';
import {winWithin} from '../../source/games/connect4/solver/best-play.ts';
import {Pool} from '../../source/games/connect4/solver/pool.ts';
import {keyOf, positionOf} from '../../source/games/connect4/solver/position.ts';
import {turnsToEnd} from '../../source/games/connect4/solver/scores.ts';
import {seatOfTurn} from '../../source/games/rules.ts';
import {endProgress, showProgress} from '../progress.ts';
import {onlyWin} from './prove.ts';

const LENGTHS = range(2, 7);

/** Enough on the board to look like a game, and enough room left to go wrong in. */
const FEWEST_COUNTERS = 14;
const MOST_COUNTERS = 32;

const {values} = parseArgs({options: {each: {type: 'string', default: '75'}, seed: {type: 'string', default: '1'}}});
const each = Number(values.each);
const searcher = new Pool({threads: 1, tableMegabytes: 16, mayBlock: true}).searcher('move');
const found = new Map(LENGTHS.map((turns): [number, string[]] => [turns, []]));
const seen = new Set<bigint>();

async function puzzleAt(board: Board): Promise<boolean> {
  const position = positionOf(board);
  if (obviousColumn(board) !== undefined || seen.has(keyOf(position).key)) return false;
  const score = await winWithin(searcher, position, Math.max(...LENGTHS));
  const turns = score === undefined ? 0 : turnsToEnd(position, score);
  const shelf = found.get(turns);
  const solution = shelf && shelf.length < each ? await onlyWin(searcher, position, turns) : undefined;
  if (!solution) return false;
  seen.add(keyOf(position).key);
  shelf?.push(`${board.moves.join('')} ${solution.join('')}`);
  return true;
}

/** A game gives one puzzle at most, so that none is the end of another. */
async function lookThroughGame(random: Random): Promise<void> {
  let board = connect4Rules.start({size: '7x7'});
  while (!connect4Rules.outcome(board) && board.moves.length <= MOST_COUNTERS) {
    if (board.moves.length >= FEWEST_COUNTERS && (await puzzleAt(board))) return;
    const move = await mediumMove(searcher, board, random);
    board = valueOrFail(connect4Rules.play(board, seatOfTurn(board.moves.length), move));
  }
}

for (let game = 0; [...found.values()].some((shelf) => shelf.length < each); game++) {
  showProgress(`game ${game}: ${[...found].map(([turns, shelf]) => `${shelf.length} in ${turns}`).join(', ')}`);
  await lookThroughGame(seededRandom(Number(values.seed), game));
}

// The lengths take turns, so that asking for more of each keeps every earlier puzzle in its place.
const lines = range(0, each - 1).flatMap((index) => LENGTHS.map((turns) => found.get(turns)?.[index]));
const file = new URL('../../source/games/connect4/puzzles/lines.json', import.meta.url);
writeFileSync(file, `${JSON.stringify(lines, undefined, 2)}\n`);
endProgress(`Wrote ${lines.length} puzzles.`);
