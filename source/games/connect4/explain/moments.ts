// Chooses the few moves of a game that each player should learn from. docs/coach.md has the rules.

import type {FoundMoments, Moment} from '../../coach.ts';
import {SEATS, type Seat, seatOfTurn} from '../../rules.ts';
import {type Board, connect4Rules} from '../rules.ts';
import {difficultyOf} from '../solver/visible.ts';
import {type Depth, type Finding, findOversight, momentOf} from './oversight.ts';
import type {Prover} from './prover.ts';
import {seatToMove} from './threats.ts';

const MOST_EACH = 3;

interface Choice extends Finding {
  readonly isTurningPoint?: boolean;
}

const isMissedFourOrBlock = ({reason}: Finding): boolean => reason === 'missed-win' || reason === 'missed-block';

const rankOf = (finding: Finding): number => (isMissedFourOrBlock(finding) ? 0 : difficultyOf(finding.win));

/** The easiest to see first, and among equals the latest. */
const inLearningOrder = (findings: readonly Choice[]): Choice[] =>
  findings.toSorted((one, other) => rankOf(one) - rankOf(other) || other.board.moves.length - one.board.moves.length);

/** A win that was passed up is no loss if it is still there on the player's next turn. */
async function isKept(prover: Prover, {win, allowed}: Finding, nextTurn: Board | undefined): Promise<boolean> {
  if (allowed || !nextTurn || difficultyOf(win) === 1 || connect4Rules.outcome(nextTurn)) return false;
  return (await (win.kind === 'plan' ? prover.win(nextTurn) : prover.run(nextTurn))) !== undefined;
}

/** `boards` are the position before each move, and then the last. */
async function choicesFor(
  prover: Prover,
  boards: readonly Board[],
  seat: Seat,
  hasLost: boolean,
  depth: Depth,
  enough = Infinity,
): Promise<Choice[]> {
  const moves = boards.at(-1)?.moves ?? [];
  const found: Choice[] = [];
  for (const [index, move] of [...moves.entries()].reverse()) {
    const board = boards[index];
    if (!board || seatOfTurn(index) !== seat) continue;
    const needsTurningPoint = hasLost && !found.some(({isTurningPoint}) => isTurningPoint);
    // Plans are slow to find and the hardest to learn from, so beside the turning point a player is shown one at most.
    const hasRoom = found.length < MOST_EACH && !found.some(({win}) => win.kind === 'plan');
    const finding = await findOversight(prover, board, move, needsTurningPoint || hasRoom ? depth : 'runs');
    if (!finding || (await isKept(prover, finding, boards[index + 2]))) continue;
    found.push({...finding, isTurningPoint: needsTurningPoint && finding.allowed !== undefined});
    if (found.length >= enough) break;
  }
  const ranked = inLearningOrder(found);
  const isRepeat = (choice: Choice): boolean =>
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
 * First each player's simplest moment, which takes no time to find, or else the loser's last plan. Then all of them.
 * Last the same again, with the solver's check on each better move, which in the opening can take seconds.
 */
export async function* findMoments(
  prover: Prover,
  boards: readonly Board[],
  loser?: Seat,
): AsyncIterable<FoundMoments> {
  const choose = async (depth: Depth, most: number): Promise<Choice[]> => {
    const each = SEATS.map((seat) => choicesFor(prover, boards, seat, seat === loser, depth));
    return inLearningOrder((await Promise.all(each)).flatMap((choices) => choices.slice(0, most)));
  };
  const explain = (choices: readonly Choice[], depth: Depth): Promise<Moment[]> =>
    Promise.all(
      choices.map(async (choice) => ({
        ...(await momentOf(prover, choice, depth)),
        isTurningPoint: choice.isTurningPoint,
      })),
    );
  const simplest = await choose('runs', 1);
  const lostToPlan = loser !== undefined && !simplest.some(({board}) => seatToMove(board) === loser);
  const first = lostToPlan
    ? await explain(await choicesFor(prover, boards, loser, true, 'plans', 1), 'plans')
    : await explain(simplest, 'runs');
  yield {moments: first, isComplete: false};
  const choices = await choose('plans', MOST_EACH);
  yield {moments: await explain(choices, 'plans'), isComplete: true};
  yield {moments: await explain(choices, 'solver'), isComplete: true};
}
