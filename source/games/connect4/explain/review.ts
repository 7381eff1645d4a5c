// Adds an explanation to each of the solver's verdicts.

import type {Verdict} from '../../coach.ts';
import type {Move} from '../../rules.ts';
import type {Prover} from '../coach/prover.ts';
import {reviewGame} from '../coach/verdicts.ts';
import type {Board} from '../rules.ts';
import {offCentre} from '../solver/position.ts';
import {describeWin} from './describe.ts';
import {exampleOf, solverLine} from './lines.ts';
import {explainAllowed, findOversight, momentOf} from './oversight.ts';
import {praise} from './praise.ts';
import {boardAfter, makesFour, played} from './threats.ts';
import {namesAt} from './wording.ts';

/** The rule of thumb about the middle columns is given only while fewer counters than this are down. */
const OPENING_COUNTERS = 8;

/** Explains a move that changes the result for no reason that can be shown. Only `--json` prints its line. */
async function tooDeep(prover: Prover, board: Board, verdict: Verdict, loses: boolean): Promise<Verdict> {
  const {move, better = move} = verdict;
  const isOffCentre = board.moves.length < OPENING_COUNTERS && offCentre(better) < offCentre(move);
  const why = isOffCentre
    ? 'Early on, the middle columns are part of the most lines.'
    : 'The reason is too deep to see.';
  const lines = loses
    ? {line: await solverLine(prover, played(board, move))}
    : {missed: await solverLine(prover, board, better)};
  return {...verdict, ...lines, reason: 'deep', comment: `The computer prefers ${better}. ${why}`};
}

/** `board` is the position before the verdict's move. */
async function explained(prover: Prover, board: Board, verdict: Verdict): Promise<Verdict> {
  const {grade, seat, move, chance = 0.5} = verdict;
  const isMistake = grade === 'mistake' || grade === 'blunder';
  const loses = isMistake && (seat === 0 ? chance < 0.5 : chance > 0.5);
  const finding = await findOversight(prover, board, move, isMistake ? 'plans' : 'tactics');
  if (finding) {
    const moment = await momentOf(prover, finding, 'solver');
    const next = played(board, move);
    const punishment = (): Promise<Move[]> =>
      finding.allowed ? exampleOf(prover, next, finding.allowed) : solverLine(prover, next);
    const line = moment.line ?? (loses ? await punishment() : undefined);
    return {...verdict, ...moment, line, grade: moment.grade === 'blunder' || !isMistake ? moment.grade : grade};
  }
  if (isMistake) return tooDeep(prover, board, verdict, loses);
  const {allows} = await prover.tacticsOf(board, move);
  if (allows?.turns === 1 && (await prover.tactics(board)).some((each) => each.allows?.turns !== 1)) {
    const told = await explainAllowed(prover, board, move, allows);
    const comment = `${told.comment} No move could have saved the game, but always make them find the win.`;
    return {...verdict, ...told, comment, isFlagged: true};
  }
  const told = praise(board, move);
  return {...verdict, ...told, isRoutine: !told && !makesFour(board, move)};
}

/** Yields the last move's verdict first. */
export async function* explainGame(prover: Prover, game: Board): AsyncIterable<Verdict> {
  for await (const verdict of reviewGame(prover, game)) {
    yield await explained(prover, boardAfter(game.size, game.moves.slice(0, verdict.index)), verdict);
  }
}

export async function explainMove(prover: Prover, board: Board, move: Move): Promise<Verdict> {
  // The loop ends at the first verdict, so the earlier moves are never searched.
  for await (const verdict of explainGame(prover, played(board, move))) {
    const win = verdict.isRoutine ? await prover.winFrom(board, move) : undefined;
    if (!win) return verdict;
    const {words, cells} = await describeWin(prover, board, win);
    return {...verdict, isRoutine: false, cells, comment: `${namesAt(board).mover} has a sure win with ${words}`};
  }
  throw new RangeError('A review grades every move.');
}
