import {availableParallelism} from 'node:os';
import {memoize} from '../../core/memoize.ts';
import {seededRandom} from '../../core/random.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';
import type {Oracle, Question} from '../game.ts';
import {type Move, replay} from '../rules.ts';
import {perfectMove} from './coach/levels.ts';
import {ALL_COLUMNS, type BoardSize, boardAfter, connect4Rules, isSize} from './rules.ts';
import {scoreOfMove} from './solver/best-play.ts';
import {Book, loadBook, withBook} from './solver/book.ts';
import {Pool} from './solver/pool.ts';
import {livePosition, openColumns} from './solver/position.ts';
import {anyScore, WIN_DRAW_OR_LOSS} from './solver/scores.ts';

/** A larger table is slower for all but searches of many minutes, because of the cache misses. */
const TABLE_MEGABYTES = 16;
const USUAL_THREADS = Math.min(availableParallelism(), 8);

const DIGITS = /^\d+$/;

const searcherWith = memoize((threads: number) =>
  new Pool({threads, tableMegabytes: TABLE_MEGABYTES, mayBlock: true}).searcher('move'),
);

async function solve(size: BoardSize, moves: readonly Move[], question: Question): Promise<Result<string>> {
  const {asks, threads = USUAL_THREADS, seed = 0} = question;
  // Replaying through the rules takes longer than most searches, so the rules are used only to explain a refusal.
  const start = livePosition(size, moves);
  if (!start) {
    const game = replay(connect4Rules, {size}, moves);
    return game.ok ? refuse(`Move ${moves.length} has already won the game.`) : game;
  }
  const book = question.book ? await loadBook() : undefined;
  const bookless = searcherWith(threads);
  const searcher = book ? withBook(bookless, book) : bookless;

  switch (asks) {
    case 'score':
      return accept(String(await searcher.score(start, anyScore(start))));
    case 'weak':
      return accept(String(await searcher.score(start, WIN_DRAW_OR_LOSS)));
    case 'columns': {
      const scores = ALL_COLUMNS.map(() => '-');
      for (const column of openColumns(start)) {
        scores[column - 1] = String(await scoreOfMove(searcher, start, column, anyScore(start)));
      }
      return accept(scores.join(' '));
    }
    case 'best': {
      if (start.empties === 0) return refuse('The board is full, so there is no move to play.');
      const random = seededRandom(seed, moves.length);
      return accept(String(await perfectMove(bookless, book ?? new Book(), boardAfter(size, moves), random)));
    }
  }
}

/** Published test sets put a score after the position, so spaced digits are read as columns only if there are three or more. */
function columnsIn(line: string): string {
  if (DIGITS.test(line)) return line;
  const words = line.split(/[\s,]+/).filter((word) => word !== '');
  if (words.length >= 3 && words.every((word) => /^\d$/.test(word))) return words.join('');
  return line.split(/\s/, 1)[0] ?? '';
}

export const oracle: Oracle = {
  async answer(line, question) {
    const {size = '7x7'} = question;
    const played = columnsIn(line);
    if (!isSize(size)) return refuse('The board size must be 7x7 or 7x6.');
    if (played !== '-' && !DIGITS.test(played)) {
      return refuse(`${quote(played)} is not a position. Give the columns played as digits, or - for the empty board.`);
    }
    const answer = await solve(size, played === '-' ? [] : played.split('').map(Number), question);
    return answer.ok ? accept(`${played} ${answer.value}`) : answer;
  },
};
