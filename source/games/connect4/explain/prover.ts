import type {Move} from '../../rules.ts';
import type {Board} from '../rules.ts';
import {scoreOfMove} from '../solver/best-play.ts';
import {type Book, loadBook, withBook} from '../solver/book.ts';
import type {Pool, Purpose} from '../solver/pool.ts';
import {positionOf} from '../solver/position.ts';
import {WIN_DRAW_OR_LOSS} from '../solver/scores.ts';
import type {Searcher} from '../solver/searcher.ts';
import {type MoveTactics, type Plan, type Run, simplest, type VisibleWin} from '../solver/visible.ts';

/** With fewer counters than this, the search for a plan is at its slowest and seldom finds one. */
const PLANS_FROM_COUNTERS = 6;

/** Answers the coach's questions about boards whose game is not won. It remembers its answers, so make one for each job. */
export class Prover {
  readonly searcher: Searcher;
  readonly book: Book;
  readonly #tactics = new Map<string, Promise<readonly MoveTactics[]>>();
  readonly #plans = new Map<string, Promise<Plan | undefined>>();

  constructor(searcher: Searcher, book: Book) {
    this.searcher = withBook(searcher, book);
    this.book = book;
  }

  /** For each open column, the middle first. */
  tactics(board: Board): Promise<readonly MoveTactics[]> {
    return cached(this.#tactics, board, () => this.searcher.tactics(positionOf(board)));
  }

  /** What this move starts and allows. */
  async tacticsOf(board: Board, move: Move): Promise<Partial<MoveTactics>> {
    return (await this.tactics(board)).find((each) => each.move === move) ?? {};
  }

  /** The moves that leave the opponent no forcing or quiet win, the middle first. */
  async waysOut(board: Board): Promise<Move[]> {
    return (await this.tactics(board)).flatMap(({move, allows}) => (allows ? [] : move));
  }

  /** The mover's simplest forcing or quiet win. */
  async run(board: Board): Promise<Run | undefined> {
    return simplest((await this.tactics(board)).map(({starts}) => starts));
  }

  plan(board: Board): Promise<Plan | undefined> {
    return cached(this.#plans, board, async () => {
      if (board.moves.length < PLANS_FROM_COUNTERS) return undefined;
      return this.searcher.plan(positionOf(board), await this.waysOut(board));
    });
  }

  /** The mover's simplest visible win. */
  async win(board: Board): Promise<VisibleWin | undefined> {
    return (await this.run(board)) ?? this.plan(board);
  }

  /** The visible win that starts with this move. */
  async winFrom(board: Board, move: Move): Promise<VisibleWin | undefined> {
    const {starts, allows} = await this.tacticsOf(board, move);
    if (starts || allows || board.moves.length < PLANS_FROM_COUNTERS) return starts;
    return this.searcher.plan(positionOf(board), [move]);
  }

  /** What best play gives the mover after this move: 1 for a win, 0 for a draw, -1 for a loss. Slow in the opening. */
  async resultOf(board: Board, move: Move): Promise<number> {
    return Math.sign(await scoreOfMove(this.searcher, positionOf(board), move, WIN_DRAW_OR_LOSS));
  }
}

function cached<Answer>(answers: Map<string, Answer>, {moves}: Board, ask: () => Answer): Answer {
  const answer = answers.get(String(moves)) ?? ask();
  answers.set(String(moves), answer);
  return answer;
}

export const proverFor = async (pool: Pool, purpose: Purpose, signal: AbortSignal): Promise<Prover> =>
  new Prover(pool.searcher(purpose, signal), await loadBook());
