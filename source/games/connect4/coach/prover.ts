import {availableParallelism} from 'node:os';
import {clamp} from '../../../core/lists.ts';
import {ownedBy, ownerOf} from '../../../core/time/scheduling.ts';
import type {Move} from '../../rules.ts';
import {type Board, played} from '../rules.ts';
import {EXACT_FROM_COUNTERS, moveToScore, NEAR_TURNS, scoreOfMove} from '../solver/best-play.ts';
import {type Book, loadBook, withBook} from '../solver/book.ts';
import {Pool, type Purpose} from '../solver/pool.ts';
import {isLost, middleFirst, type Position, positionOf} from '../solver/position.ts';
import {type Bounds, exactly, narrowed, scoreForLossIn, scoreForWinIn, WIN_DRAW_OR_LOSS} from '../solver/scores.ts';
import type {Searcher} from '../solver/searcher.ts';
import {type MoveTactics, type Plan, simplest, type VisibleWin} from '../solver/visible.ts';

/** With fewer counters than this, the search for a plan is at its slowest and seldom succeeds. */
const PLANS_FROM_COUNTERS = 6;

/** How hard to look, quickest first. `solver` finds plans, and also checks that the better move keeps the result. */
export type Depth = 'tactics' | 'plans' | 'solver';

/** Every game in this process searches here, so threads and memory stay bounded however many games a server hosts. */
export const sharedPool = new Pool({threads: clamp(availableParallelism(), 1, 3), tableMegabytes: 16});

function cached<Answer>(ask: (board: Board) => Answer): (board: Board) => Answer {
  const answers = new Map<string, Answer>();
  return (board) => {
    const answer = answers.get(String(board.moves)) ?? ask(board);
    answers.set(String(board.moves), answer);
    return answer;
  };
}

/**
 * Answers the coach's questions from the opening book or else by search. Only `judge` takes a game that is won. It has
 * no time limit, so every machine gives the same answers. It caches them without limit, so make a prover for each job.
 */
export class Prover {
  readonly searcher: Searcher;
  readonly book: Book;

  constructor(searcher: Searcher, book: Book) {
    this.searcher = withBook(searcher, book);
    this.book = book;
  }

  /**
   * Bounds on the mover's score that say who wins. They are exact except for a distant end early in the game, which
   * costs many times as much to count. `atLeast` saves work if the caller has proved that much already.
   */
  async judge(position: Position, atLeast = -Infinity): Promise<Bounds> {
    if (isLost(position)) return exactly(scoreForLossIn(position, 0));
    const bounds = narrowed({lower: atLeast, upper: Infinity}, this.book.boundsOf(position));
    const score = (window: Bounds): Promise<number> => this.searcher.score(position, narrowed(window, bounds));
    if (position.counters >= EXACT_FROM_COUNTERS) return exactly(await score(bounds));

    const outcome = Math.sign(await score(WIN_DRAW_OR_LOSS));
    if (outcome === 0) return exactly(0);
    const distant =
      outcome > 0
        ? {lower: 1, upper: scoreForWinIn(position, NEAR_TURNS + 1)}
        : {lower: scoreForLossIn(position, NEAR_TURNS + 1), upper: -1};
    const near = await score(outcome > 0 ? {...bounds, lower: distant.upper} : {...bounds, upper: distant.lower});
    return near < distant.lower || near > distant.upper ? exactly(near) : narrowed(distant, bounds);
  }

  /** A move that scores `score`, which must be reachable: the book's most central, or else the cheapest to prove. */
  async moveToScore(position: Position, score: number): Promise<Move> {
    const [known] = middleFirst(this.book.columnsWorth(position, score));
    return known ?? moveToScore(this.searcher, position, score);
  }

  /** What best play gives the mover after this move: 1 for a win, 0 for a draw, -1 for a loss. Slow in the opening. */
  async resultOf(board: Board, move: Move): Promise<number> {
    return Math.sign(await scoreOfMove(this.searcher, positionOf(board), move, WIN_DRAW_OR_LOSS));
  }

  /** The win that each open column starts or allows, the middle column first. */
  readonly tactics = cached((board): Promise<readonly MoveTactics[]> => this.searcher.tactics(positionOf(board)));

  async tacticsOf(board: Board, move: Move): Promise<Partial<MoveTactics>> {
    return (await this.tactics(board)).find((each) => each.move === move) ?? {};
  }

  /** The moves that leave the opponent no win by threats, even after one preparing move. The middle comes first. */
  async waysOut(board: Board): Promise<Move[]> {
    return (await this.tactics(board)).flatMap(({move, allows}) => (allows ? [] : move));
  }

  readonly plan = cached(async (board): Promise<Plan | undefined> => {
    if (board.moves.length < PLANS_FROM_COUNTERS) return undefined;
    return this.searcher.plan(positionOf(board), await this.waysOut(board));
  });

  /** The mover's simplest visible win. */
  async win(board: Board, depth: Depth = 'plans'): Promise<VisibleWin | undefined> {
    const byThreats = simplest((await this.tactics(board)).map(({starts}) => starts));
    return byThreats || depth === 'tactics' ? byThreats : this.plan(board);
  }

  /** The opponent's simplest visible win after this move. */
  async dangerAfter(board: Board, move: Move, depth: Depth = 'plans'): Promise<VisibleWin | undefined> {
    const {starts, allows} = await this.tacticsOf(board, move);
    return starts || allows || depth === 'tactics' ? allows : this.plan(played(board, move));
  }

  async winFrom(board: Board, move: Move): Promise<VisibleWin | undefined> {
    const {starts, allows} = await this.tacticsOf(board, move);
    if (starts || allows || board.moves.length < PLANS_FROM_COUNTERS) return starts;
    return this.searcher.plan(positionOf(board), [move]);
  }
}

/** The prover's searches wait behind searches with a more urgent purpose, and stop when the signal aborts. */
export const proverFor = async (pool: Pool, purpose: Purpose, signal: AbortSignal): Promise<Prover> =>
  new Prover(pool.searcher(purpose, signal), await loadBook());

/** The result of `work`, or undefined if time runs out, in which case the signal that `work` was given aborts. */
export async function withDeadline<Result>(
  milliseconds: number,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  signal.throwIfAborted();
  // AbortSignal.timeout would do, but Node 20 can collect that signal before it fires.
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), milliseconds);
  try {
    return await work(ownedBy(ownerOf(signal), AbortSignal.any([signal, limit.signal])));
  } catch (error) {
    signal.throwIfAborted();
    if (limit.signal.aborted) return undefined;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
