// Chooses the few moves of a game that each player should learn from. docs/coach.md has the rules.

import {range} from '../../../core/lists.ts';
import type {FoundMoments, Moment} from '../../coach.ts';
import {SEATS, type Seat, seatOfTurn} from '../../rules.ts';
import type {Prover} from '../coach/prover.ts';
import {type Board, connect4Rules} from '../rules.ts';
import {difficultyOf} from '../solver/visible.ts';
import {type Depth, type Finding, findOversight, momentOf} from './oversight.ts';
import {boardAfter, seatToMove} from './threats.ts';

const MOST_EACH = 3;

const isMissedFourOrBlock = ({reason}: Finding): boolean => reason === 'missed-win' || reason === 'missed-block';

const rankOf = (finding: Finding): number => (isMissedFourOrBlock(finding) ? 0 : difficultyOf(finding.win));

/** The easiest to see first, and among equals the latest. */
const inLearningOrder = (findings: readonly Finding[]): Finding[] =>
  findings.toSorted((one, other) => rankOf(one) - rankOf(other) || other.board.moves.length - one.board.moves.length);

/** Whether a win that was passed up is still there on the player's next turn, in which case nothing was lost. */
async function isKept(prover: Prover, {win, allowed}: Finding, nextTurn: Board | undefined): Promise<boolean> {
  if (allowed || !nextTurn || difficultyOf(win) === 1 || connect4Rules.outcome(nextTurn)) return false;
  return (await (win.kind === 'plan' ? prover.win(nextTurn) : prover.tacticalWin(nextTurn))) !== undefined;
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
