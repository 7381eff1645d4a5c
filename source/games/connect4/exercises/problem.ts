import type {Hint} from '../../coach.ts';
import type {Move} from '../../rules.ts';
import type {Exercise, Ruling, Trial} from '../../teaching.ts';
import {hintFor} from '../coach/hints.ts';
import {sharedPool} from '../coach/shared-pool.ts';
import {defend, nextMovesOf} from '../explain/lines.ts';
import {praise} from '../explain/praise.ts';
import {proverFor} from '../explain/prover.ts';
import {findTactic} from '../explain/tactics.ts';
import {played} from '../explain/threats.ts';
import {describeRule, PLAN_BASICS} from '../explain/wording.ts';
import {type Board, type Connect4Options, connect4Rules, type Size} from '../rules.ts';
import {moveToScore, scoreOfMove} from '../solver/best-play.ts';
import {positionOf} from '../solver/position.ts';
import {scoreForWinIn} from '../solver/scores.ts';
import type {Plan} from '../solver/visible.ts';
import {refute} from './refute.ts';

/**
 * `win` is played out to the four. The others take one move: `keep` the win, `hold` at least a draw, or `guard` against
 * every win that the opponent could force by threats alone.
 */
export type Aim = 'win' | 'keep' | 'hold' | 'guard';

export interface Problem {
  readonly size: Size;
  readonly moves: readonly Move[];
  readonly aim: Aim;
  /** The most moves that a win may take. */
  readonly turns?: number;
  /** The only right moves, with the replies between them. With it, no search is needed to judge. */
  readonly solution?: readonly Move[];
  /** The way to win that hints follow. */
  readonly plan?: Plan;
}

const GOALS: Readonly<Record<Aim, string>> = {
  win: 'win the game',
  keep: 'find a winning move',
  hold: 'find a move that does not lose',
  guard: 'find a safe move',
};

export const boardOf = ({size, moves}: Pick<Problem, 'size' | 'moves'>): Board =>
  played(connect4Rules.start({size}), ...moves);

const guardingMoves = (board: Board): Move[] =>
  connect4Rules.legalMoves(board).filter((move) => isFour(board, move) || !findTactic(played(board, move)));

const isFour = (board: Board, move: Move): boolean => played(board, move).winningCells.length > 0;

/** A problem as an exercise, in which any move that meets the aim is right. */
export class ProblemExercise implements Exercise<Connect4Options, Board> {
  readonly problem: Problem;
  readonly options: Connect4Options;
  readonly moves: readonly Move[];

  constructor(problem: Problem) {
    this.problem = problem;
    this.options = {size: problem.size};
    this.moves = problem.moves;
  }

  guide(board: Board): string | undefined {
    const {plan, turns} = this.problem;
    if (this.#made(board) === 0) return undefined;
    if (turns) return 'So far, so good. Now finish it.';
    if (!plan) return undefined;
    const isOnPlan = board.moves[this.moves.length] === plan.move;
    return isOnPlan
      ? `The plan is to ${describeRule(plan, 'their')}. ${PLAN_BASICS}`
      : `That can win too, so play it out your way. ${PLAN_BASICS}`;
  }

  goal(board: Board): string {
    const {aim, solution} = this.problem;
    const turns = this.#turnsLeft(board);
    if (turns !== undefined) return `win in ${turns}`;
    return aim === 'hold' && solution ? 'find the only defence' : GOALS[aim];
  }

  judge(trial: Trial<Board>): Ruling | Promise<Ruling> {
    const {aim, solution} = this.problem;
    const {state: board, move} = trial;
    if (isFour(board, move)) return {isRight: true, isSolved: true};
    if (aim === 'guard') return this.#ruling(trial, guardingMoves(board).includes(move));
    if (this.#turnsLeft(board) === 1) return {isRight: false};
    if (!solution) return this.#search(trial);
    const made = this.#made(board);
    return this.#ruling(trial, move === solution[made], solution[made + 1]);
  }

  async refute({state: board, move, signal}: Trial<Board>): ReturnType<typeof refute> {
    return refute(await proverFor(sharedPool, 'hint', signal), board, move, this.#turnsLeft(board));
  }

  hint(board: Board, signal: AbortSignal): Hint | Promise<Hint> {
    const {aim, solution, plan} = this.problem;
    if (plan) return this.#planHint(board, plan, signal);
    const turns = this.#turnsLeft(board);
    const reasons = {win: 'keeps the win', keep: 'keeps the win', hold: 'does not lose', guard: 'is safe for now'};
    const win = turns === 1 ? 'wins at once' : `${solution ? 'the only win' : 'wins'} in ${turns}`;
    const hint = (move: Move): Hint => ({move, reason: turns === undefined ? reasons[aim] : win, proved: true});
    const known = aim === 'guard' ? guardingMoves(board)[0] : solution?.[this.#made(board)];
    return known === undefined ? this.#bestMove(board, signal).then(hint) : hint(known);
  }

  /** The player may have won their own way so far, and left the plan behind. */
  async #planHint(board: Board, plan: Plan, signal: AbortSignal): Promise<Hint> {
    if (this.#made(board) === 0) return hintFor(board, plan);
    const prover = await proverFor(sharedPool, 'hint', signal);
    const win = await prover.win(board);
    const [move] = win && win.kind !== 'plan' ? [] : await nextMovesOf(prover, board, plan);
    if (move !== undefined && (await prover.resultOf(board, move)) > 0)
      return {move, reason: 'keeps to the plan', proved: true};
    return win
      ? hintFor(board, win)
      : {move: await this.#bestMove(board, signal), reason: 'keeps the win', proved: true};
  }

  #made(board: Board): number {
    return board.moves.length - this.moves.length;
  }

  #turnsLeft(board: Board): number | undefined {
    const {turns} = this.problem;
    return turns && turns - this.#made(board) / 2;
  }

  /** The least that a right move scores. */
  #target(board: Board): number {
    const turns = this.#turnsLeft(board);
    return turns === undefined ? Number(this.problem.aim !== 'hold') : scoreForWinIn(positionOf(board), turns);
  }

  #ruling({state: board, move}: Trial<Board>, isRight: boolean, reply?: Move): Ruling {
    if (!isRight || this.problem.aim === 'win') return {isRight, reply};
    return {isRight, isSolved: true, explanation: praise(board, move)};
  }

  async #search(trial: Trial<Board>): Promise<Ruling> {
    const {state: board, move, signal} = trial;
    const prover = await proverFor(sharedPool, 'hint', signal);
    const target = this.#target(board);
    const score = await scoreOfMove(prover.searcher, positionOf(board), move, {lower: target - 1, upper: target});
    const isRight = score === target;
    const goesOn = isRight && this.problem.aim === 'win';
    return this.#ruling(trial, isRight, goesOn ? await defend(prover, played(board, move)) : undefined);
  }

  async #bestMove(board: Board, signal: AbortSignal): Promise<Move> {
    const {searcher} = await proverFor(sharedPool, 'hint', signal);
    return moveToScore(searcher, positionOf(board), this.#target(board));
  }
}
