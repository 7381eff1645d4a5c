import {availableParallelism} from 'node:os';
import {clamp} from '../../core/lists.ts';
import {seededRandom} from '../../core/random.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text.ts';
import type {Oracle, Question} from '../oracle.ts';
import {replay} from '../rules.ts';
import {perfectMove} from './coach/levels.ts';
import {ALL_COLUMNS, type Board, connect4Rules, isSize} from './rules.ts';
import {Book, loadBook} from './solver/book.ts';
import {Pool} from './solver/pool.ts';
import {after, isLost, openColumns, type Position, positionOf} from './solver/position.ts';
import {anyScore, type Bounds, opposite, scoreForWinIn, WIN_DRAW_OR_LOSS} from './solver/scores.ts';
import type {Searcher} from './solver/searcher.ts';

/** A larger table is slower for all but searches of many minutes, because of the cache misses. */
const TABLE_MEGABYTES = 16;
const USUAL_THREADS = Math.min(availableParallelism(), 8);

const pools = new Map<number, Pool>();

function searcherWith(threads = USUAL_THREADS): Searcher {
  const pool = pools.get(threads) ?? new Pool({threads, tableMegabytes: TABLE_MEGABYTES, mayBlock: true});
  pools.set(threads, pool);
  return pool.searcher('move');
}

function boardAfter(played: string, {size = '7x7'}: Question): Result<Board> {
  if (!isSize(size)) return refuse('The board size must be 7x7 or 7x6.');
  if (!/^(\d+|-)$/.test(played)) {
    return refuse(`${quote(played)} is not a position. Give the columns played as digits, or - for the empty board.`);
  }
  const game = replay(connect4Rules, {size}, played === '-' ? [] : Array.from(played, Number));
  if (!game.ok) return game;
  const {final} = game.value;
  return final.winningCells.length > 0 ? refuse(`Move ${final.moves.length} has already won the game.`) : accept(final);
}

async function solve(board: Board, {asks, threads, book: withBook, seed}: Question): Promise<Result<string>> {
  const searcher = searcherWith(threads);
  const book = withBook ? await loadBook() : new Book();
  const start = positionOf(board);

  async function score(position: Position, window: Bounds = anyScore(position)): Promise<number> {
    const {lower, upper} = book.advise(position) ?? window;
    const known = {lower: clamp(lower, window.lower, window.upper), upper: clamp(upper, window.lower, window.upper)};
    return known.lower === known.upper ? known.lower : searcher.score(position, known);
  }

  switch (asks) {
    case 'score':
      return accept(String(await score(start)));
    case 'weak':
      return accept(String(await score(start, WIN_DRAW_OR_LOSS)));
    case 'columns': {
      const scores = new Map<number, number>();
      for (const column of openColumns(start)) {
        const next = after(start, column);
        scores.set(column, isLost(next) ? scoreForWinIn(start, 1) : opposite(await score(next)));
      }
      return accept(ALL_COLUMNS.map((column) => scores.get(column) ?? '-').join(' '));
    }
    case 'best':
      if (start.empties === 0) return refuse('The board is full, so there is no move to play.');
      return accept(String(await perfectMove(searcher, book, board, seededRandom(seed ?? 0, start.counters))));
  }
}

export const oracle: Oracle = {
  async answer(line, question) {
    const [played = ''] = line.split(/\s/, 1);
    const board = boardAfter(played, question);
    const answer = board.ok ? await solve(board.value, question) : board;
    return answer.ok ? accept(`${played} ${answer.value}`) : answer;
  },
};
