import {valueOrFail} from '../../../core/failure.ts';
import type {Coach, Verdict} from '../../coach.ts';
import {type Move, replay} from '../../rules.ts';
import {reviewGame} from '../coach/review.ts';
import {analystFor} from '../coach/shared-pool.ts';
import {type Board, type Connect4Options, connect4Rules} from '../rules.ts';
import type {Pool} from '../solver/pool.ts';
import {offCentre} from '../solver/position.ts';
import {describeWin} from './describe.ts';
import {exampleOf, winningLine} from './lines.ts';
import {findMoments} from './moments.ts';
import {explainAllowed, findOversight, momentOf} from './oversight.ts';
import {praise} from './praise.ts';
import {type Prover, proverFor} from './prover.ts';
import {played} from './threats.ts';
import {namesAt} from './wording.ts';

/** In counters: how long a rule of thumb about the middle is worth giving. */
const OPENING = 8;

const boardsOf = (options: Connect4Options, moves: readonly Move[]): Board[] =>
  valueOrFail(replay(connect4Rules, options, moves)).states;

/** A move that changes the result for no reason that can be shown. Only `--json` gives its line. */
async function tooDeep(prover: Prover, board: Board, verdict: Verdict, loses: boolean): Promise<Verdict> {
  const {move, better = move} = verdict;
  const isOffCentre = board.moves.length < OPENING && offCentre(better) < offCentre(move);
  const why = isOffCentre
    ? 'Early on, the middle columns are part of the most lines.'
    : 'The reason is too deep to see.';
  const lines = loses
    ? {line: await winningLine(prover, played(board, move))}
    : {missed: await winningLine(prover, board, better)};
  return {...verdict, ...lines, reason: 'deep', comment: `The computer prefers ${better}. ${why}`};
}

/** Adds the why to the solver's verdict on a move from this board. */
async function explained(prover: Prover, board: Board, verdict: Verdict): Promise<Verdict> {
  const {grade, seat, move, chance = 0.5} = verdict;
  const isMistake = grade === 'mistake' || grade === 'blunder';
  const finding = await findOversight(prover, board, move, isMistake ? 'plans' : 'runs');
  const loses = chance !== 0.5 && chance > 0.5 === (seat === 1);
  if (!finding && isMistake) return tooDeep(prover, board, verdict, loses);
  const tactics = await prover.tactics(board);
  const {allows} = tactics.find((each) => each.move === move) ?? {};
  if (!finding && allows?.turns === 1 && tactics.some((each) => each.allows?.turns !== 1)) {
    const told = await explainAllowed(prover, board, move, allows);
    const comment = `${told.comment} No move could have saved the game, but always make them find the win.`;
    return {...verdict, ...told, comment, isFlagged: true};
  }
  if (!finding) {
    const told = praise(board, move);
    return {...verdict, ...told, isRoutine: !told && played(board, move).winningCells.length === 0};
  }
  const moment = await momentOf(prover, finding, 'solver');
  const {allowed} = finding;
  const next = played(board, move);
  const punishment = async (): Promise<Move[]> =>
    allowed ? exampleOf(prover, next, allowed) : winningLine(prover, next);
  const line = moment.line ?? (isMistake && loses ? await punishment() : undefined);
  return {...verdict, ...moment, line, grade: moment.grade === 'blunder' || !isMistake ? moment.grade : grade};
}

/** What a coach has to say about Connect 4 games and moves. */
export function reviewerUsing(
  pool: Pool,
): Pick<Coach<Connect4Options, Board>, 'moments' | 'review' | 'judge' | 'words'> {
  async function* review({size}: Connect4Options, moves: readonly Move[], signal: AbortSignal): AsyncIterable<Verdict> {
    const prover = await proverFor(pool, 'review', signal);
    const boards = boardsOf({size}, moves);
    for await (const verdict of reviewGame(await analystFor(pool, 'review', signal), {size, moves})) {
      const board = boards[verdict.index];
      if (board) yield await explained(prover, board, verdict);
    }
  }
  return {
    review,

    // Somebody is waiting for these, so they go ahead of other people's grading.
    async *moments(options, moves, signal, loser) {
      yield* findMoments(await proverFor(pool, 'hint', signal), boardsOf(options, moves), loser);
    },

    async judge(board, move, signal) {
      // A review starts from the last move, so the rest of the game is never worked on.
      for await (const verdict of review(board, [...board.moves, move], signal)) {
        const prover = await proverFor(pool, 'review', signal);
        const win = verdict.isRoutine ? await prover.winFrom(board, move) : undefined;
        if (!win) return verdict;
        const {words, cells} = await describeWin(prover, board, win);
        return {...verdict, isRoutine: false, cells, comment: `${namesAt(board).mover} has a sure win with ${words}`};
      }
      throw new RangeError('A review grades every move.');
    },

    words: {
      played: (move) => `played column ${move}`,
      won: 'made four',
      help: [
        'Pale, numbered counters are the moves that could follow. A line that would make four is lit up. A small triangle is a cell in which that colour would make four.',
        'A plan is one move and then a rule. The winner still takes any quick win, blocks, and keeps out from under every winning cell. Where the rule names no safe cell, they play nearest the middle.',
      ],
    },
  };
}
