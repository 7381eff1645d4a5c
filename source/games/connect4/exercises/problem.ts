import type {Exercise, Hint, Ruling} from '../../coach.ts';
import type {Move} from '../../rules.ts';
import {findTactic, makesFour} from '../explain/threats.ts';
import {describeRule, praise} from '../explain/wording.ts';
import {type Board, type BoardSize, type Connect4Options, connect4Rules, played} from '../rules.ts';
import type {Plan} from '../solver/visible.ts';

export interface Problem {
  readonly size: BoardSize;
  readonly moves: readonly Move[];
  /**
   * `win` is played out to the four. The other aims take one move: `keep` the win, `hold` at least a draw, or `guard`
   * against every win that the opponent could force by threats alone.
   */
  readonly aim: 'win' | 'keep' | 'hold' | 'guard';
  /** The most moves that a win may take. */
  readonly turns?: number;
  /** The only right moves, with the replies between them. A problem that has these needs no search to be judged. */
  readonly solution?: readonly Move[];
  /** The way to win that hints follow. */
  readonly plan?: Plan;
}

const AIMS: Readonly<Record<Problem['aim'], {goal: string; hint: string}>> = {
  win: {goal: 'win the game', hint: 'keeps the win'},
  keep: {goal: 'find a winning move', hint: 'keeps the win'},
  hold: {goal: 'find a move that does not lose', hint: 'does not lose'},
  guard: {goal: 'find a safe move', hint: 'safe for now'},
};

const PLAN_BASICS = 'A quick win or a block always comes first, and so does looking above.';

/** Loaded on first use, so that the home screen can list the lessons without loading the solver. */
const loadCoached = (): Promise<typeof import('./coached.ts')> => import('./coached.ts');

const isSafe = (board: Board, move: Move): boolean => makesFour(board, move) || !findTactic(played(board, move));

/** A problem as an exercise, in which any move that meets the aim is right. */
export function problemExercise(problem: Problem): Exercise<Connect4Options, Board> & {readonly problem: Problem} {
  const {size, moves, aim, turns, solution, plan} = problem;
  const movesMade = (board: Board): number => board.moves.length - moves.length;
  const turnsLeft = (board: Board): number | undefined => turns && turns - movesMade(board) / 2;
  const targetAt = (board: Board) => turnsLeft(board) || (aim === 'hold' ? 'draw' : 'win');

  return {
    problem,
    options: {size},
    moves,

    guide(board) {
      if (movesMade(board) === 0) return undefined;
      if (turns) return 'So far, so good. Now finish it.';
      if (!plan) return undefined;
      return board.moves[moves.length] === plan.move
        ? `The plan is to ${describeRule(plan, 'their')}. ${PLAN_BASICS}`
        : `That can win too, so play it out your way. ${PLAN_BASICS}`;
    },

    goal(board) {
      if (turns) return `win in ${turnsLeft(board)}`;
      return aim === 'hold' && solution ? 'find the only defence' : AIMS[aim].goal;
    },

    judge(board, move, signal) {
      const ruling = (isRight: boolean, reply?: Move): Ruling =>
        isRight && aim !== 'win' ? {isRight, isSolved: true, explanation: praise(board, move)} : {isRight, reply};
      if (makesFour(board, move)) return {isRight: true, isSolved: true};
      if (aim === 'guard') return ruling(isSafe(board, move));
      if (turnsLeft(board) === 1) return ruling(false);
      if (solution) return ruling(move === solution[movesMade(board)], solution[movesMade(board) + 1]);
      return loadCoached().then(async ({meetsTarget, bestDefence}) => {
        const isRight = await meetsTarget(board, move, targetAt(board), signal);
        return ruling(isRight, isRight && aim === 'win' ? await bestDefence(played(board, move), signal) : undefined);
      });
    },

    refute: async (board, move, signal) => (await loadCoached()).refute(board, move, turnsLeft(board), signal),

    hint(board, signal) {
      if (plan) return loadCoached().then(({planHint}) => planHint(board, plan, movesMade(board) === 0, signal));
      const left = turnsLeft(board);
      const win = left === 1 ? 'wins at once' : `${solution ? 'the only win' : 'wins'} in ${left}`;
      const hint = (move: Move): Hint => ({move, reason: turns ? win : AIMS[aim].hint, proved: true});
      const known =
        aim === 'guard'
          ? connect4Rules.legalMoves(board).find((move) => isSafe(board, move))
          : solution?.[movesMade(board)];
      if (known !== undefined) return hint(known);
      return loadCoached().then(async ({moveForTarget}) => hint(await moveForTarget(board, targetAt(board), signal)));
    },
  };
}
