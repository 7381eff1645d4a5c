// Reviews a game: explains the solver's verdict on each move, and picks the moments. docs/coach.md has the rules.

import {range} from '../../../core/lists.ts';
import {required} from '../../../core/result.ts';
import type {FoundMoments, Moment, Verdict} from '../../coach.ts';
import {type Move, SEATS, type Seat, seatOfTurn} from '../../rules.ts';
import type {Depth, Prover} from '../coach/prover.ts';
import {reviewGame} from '../coach/verdicts.ts';
import {type Board, boardAfter, connect4Rules, played, seatToMove} from '../rules.ts';
import {offCentre} from '../solver/position.ts';
import {difficultyOf} from '../solver/visible.ts';
import {describeWin} from './describe.ts';
import {exampleOf, solverLine} from './lines.ts';
import {explainAllowed, type Finding, findOversight, momentOf} from './oversight.ts';
import {makesFour} from './threats.ts';
import {namesAt, praise} from './wording.ts';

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
export async function* explainGame(prover: Prover, game: Board): AsyncGenerator<Verdict, undefined> {
  for await (const verdict of reviewGame(prover, game)) {
    yield await explained(prover, boardAfter(game.size, game.moves.slice(0, verdict.index)), verdict);
  }
}

export async function explainMove(prover: Prover, board: Board, move: Move): Promise<Verdict> {
  // Only the first verdict is taken, so the earlier moves are never searched.
  const verdict = required((await explainGame(prover, played(board, move)).next()).value, 'a verdict');
  const win = verdict.isRoutine ? await prover.winFrom(board, move) : undefined;
  if (!win) return verdict;
  const {words, cells} = await describeWin(prover, board, win);
  return {...verdict, isRoutine: false, cells, comment: `${namesAt(board).mover} has a sure win with ${words}`};
}

const MOST_EACH = 3;

const isMissedFourOrBlock = ({reason}: Finding): boolean => reason === 'missed-win' || reason === 'missed-block';

const rankOf = (finding: Finding): number => (isMissedFourOrBlock(finding) ? 0 : difficultyOf(finding.win));

/** The easiest to see first, and among equals the latest. */
const inLearningOrder = (findings: readonly Finding[]): Finding[] =>
  findings.toSorted((one, other) => rankOf(one) - rankOf(other) || other.board.moves.length - one.board.moves.length);

/** Whether a win that was passed up is still there on the player's next turn, in which case nothing was lost. */
async function isKept(prover: Prover, {win, allowed}: Finding, nextTurn: Board | undefined): Promise<boolean> {
  if (allowed || !nextTurn || difficultyOf(win) === 1 || connect4Rules.outcome(nextTurn)) return false;
  return (await prover.win(nextTurn, win.kind === 'plan' ? 'plans' : 'tactics')) !== undefined;
}

/** One seat's moments, in learning order. `boards` holds the position before each move, and then the final position. */
async function choicesFor(
  prover: Prover,
  boards: readonly Board[],
  seat: Seat,
  hasLost: boolean,
  depth: Depth,
  enough = Infinity,
): Promise<Finding[]> {
  const moves = boards.at(-1)?.moves ?? [];
  const found: Finding[] = [];
  for (const [index, move] of [...moves.entries()].reverse()) {
    const board = boards[index];
    if (!board || seatOfTurn(index) !== seat) continue;
    const needsTurningPoint = hasLost && !found.some(({isTurningPoint}) => isTurningPoint);
    // Plans are slow to find and the hardest to learn from, so beside the turning point a player is shown at most one plan.
    const hasRoom = found.length < MOST_EACH && !found.some(({win}) => win.kind === 'plan');
    const finding = await findOversight(prover, board, move, needsTurningPoint || hasRoom ? depth : 'tactics');
    if (!finding || (await isKept(prover, finding, boards[index + 2]))) continue;
    found.push({...finding, isTurningPoint: needsTurningPoint && finding.allowed !== undefined});
    if (found.length >= enough) break;
  }
  const ranked = inLearningOrder(found);
  const isRepeat = (choice: Finding): boolean =>
    ranked.some(
      (other, place) => isSameIdea(choice, other) && (other.isTurningPoint || place < ranked.indexOf(choice)),
    );
  const others = ranked.filter(
    (choice) => !choice.isTurningPoint && (isMissedFourOrBlock(choice) || !isRepeat(choice)),
  );
  return inLearningOrder([...ranked.filter(({isTurningPoint}) => isTurningPoint), ...others].slice(0, MOST_EACH));
}

/** Two players can overlook the same threat for several turns running. */
const isSameIdea = (one: Finding, other: Finding): boolean =>
  one.reason === other.reason && one.win.move === other.win.move;

/**
 * Yields three lists. The first is quick: each player's simplest moment, or else the last plan that the loser allowed.
 * The second has every moment. The third adds the solver's check on each better move, which can take seconds.
 */
export async function* findMoments(prover: Prover, {size, moves}: Board, loser?: Seat): AsyncIterable<FoundMoments> {
  const boards = range(0, moves.length).map((made) => boardAfter(size, moves.slice(0, made)));
  const choose = async (depth: Depth, most: number): Promise<Finding[]> => {
    const each = SEATS.map((seat) => choicesFor(prover, boards, seat, seat === loser, depth));
    return inLearningOrder((await Promise.all(each)).flatMap((choices) => choices.slice(0, most)));
  };
  const explain = (choices: readonly Finding[], depth: Depth): Promise<Moment[]> =>
    Promise.all(choices.map((choice) => momentOf(prover, choice, depth)));
  const simplest = await choose('tactics', 1);
  const lostToPlan = loser !== undefined && !simplest.some(({board}) => seatToMove(board) === loser);
  const first = lostToPlan
    ? await explain(await choicesFor(prover, boards, loser, true, 'plans', 1), 'plans')
    : await explain(simplest, 'tactics');
  yield {moments: first, isComplete: false};
  const choices = await choose('plans', MOST_EACH);
  yield {moments: await explain(choices, 'plans'), isComplete: true};
  yield {moments: await explain(choices, 'solver'), isComplete: true};
}
