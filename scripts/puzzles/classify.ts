import type {Reason} from '../../source/games/coach.ts';
import {spentCell} from '../../source/games/connect4/explain/oversight.ts';
import {findTactic, isOutOfSafeMoves, playableWins} from '../../source/games/connect4/explain/threats.ts';
import {isDouble} from '../../source/games/connect4/explain/wording.ts';
import {
  type Board,
  connect4Rules,
  landing,
  linesThrough,
  played,
  seatToMove,
} from '../../source/games/connect4/rules.ts';
import type {Plan} from '../../source/games/connect4/solver/visible.ts';
import {type Cell, type Move, otherSeat, SEATS, type Seat} from '../../source/games/rules.ts';

export interface Classified {
  readonly theme: Reason;
  readonly rating: number;
}

/** Rating points for each thing that makes a puzzle harder to see. They are a judgement, and not fitted to results. */
const POINTS = {start: 400, turn: 150, quietMove: 170, openColumn: 15, across: 80, diagonal: 160, defence: 100};

function pointsForLine(board: Board, cell: Cell, seat: Seat): number {
  const [, other = cell] = linesThrough(board, cell, seat);
  return other.column === cell.column ? 0 : other.row === cell.row ? POINTS.across : POINTS.diagonal;
}

const baseRating = (board: Board, turns: number): number =>
  POINTS.start + POINTS.turn * (turns - 1) + POINTS.openColumn * connect4Rules.legalMoves(board).length;

/** It neither blocks a four nor threatens one. */
const isQuiet = (board: Board, move: Move): boolean =>
  SEATS.every((seat) => playableWins(seat === seatToMove(board) ? played(board, move) : board, seat).length === 0);

function themeOfWin(board: Board, solution: readonly Move[]): Reason {
  if (solution.length === 1) return 'missed-win';
  const tactic = findTactic(board);
  if (tactic) return isDouble(tactic) ? 'missed-double' : 'missed-forcing';
  return isOutOfSafeMoves(played(board, ...solution.slice(0, -2))) ? 'zugzwang' : 'deep';
}

export function classifyWin(board: Board, solution: readonly Move[]): Classified {
  const before = (index: number): Board => played(board, ...solution.slice(0, index));
  const quiet = solution.slice(0, -1).filter((move, index) => index % 2 === 0 && isQuiet(before(index), move));
  const last = before(solution.length - 1);
  const four = pointsForLine(last, landing(last, solution.at(-1) ?? 1), seatToMove(board));
  const rating = baseRating(board, (solution.length + 1) / 2) + POINTS.quietMove * quiet.length + four;
  return {theme: themeOfWin(board, solution), rating};
}

/** A plan is rated as a win in four that has this many quiet moves. */
const QUIET_MOVES_FOR: Readonly<Record<Plan['pick'], number>> = {any: 1, 'on-top': 2, 'odd-rows': 3, 'even-rows': 3};

export const classifyPlan = (board: Board, {pick}: Plan): Classified => ({
  theme: 'zugzwang',
  rating: baseRating(board, 4) + POINTS.quietMove * QUIET_MOVES_FOR[pick],
});

/** What the board alone shows to be wrong with a defence, and the moves that punish it. */
export function faultOf(board: Board, move: Move): {reason: Reason; line?: readonly Move[]} | undefined {
  const line = findTactic(played(board, move))?.moves;
  if (!line) return spentCell(board, move) && {reason: 'spent-threat'};
  const isOpen = playableWins(board, otherSeat(seatToMove(board))).some(({column}) => column !== move);
  if (line.length === 1) return {reason: isOpen ? 'missed-block' : 'under-threat', line};
  return {reason: line.length === 3 ? 'allowed-double' : 'allowed-forcing', line};
}

/** Undefined unless the board alone shows what is wrong with every other move. */
export function classifyDefence(board: Board, defence: Move): Classified | undefined {
  const others = connect4Rules.legalMoves(board).filter((move) => move !== defence);
  const seen = others.flatMap((move) => faultOf(board, move) ?? []);
  if (seen.length < others.length) return undefined;
  const share = (wanted: Reason): number => seen.filter(({reason}) => reason === wanted).length / seen.length;
  const themes: readonly (readonly [Reason, boolean])[] = [
    ['missed-block', share('missed-block') > 0],
    ['spent-threat', share('spent-threat') > 0],
    ['under-threat', share('under-threat') >= 0.5],
    ['allowed-double', share('allowed-double') > share('allowed-forcing')],
  ];
  const [theme] = themes.find(([, applies]) => applies) ?? (['allowed-forcing'] as const);
  const attacker = otherSeat(seatToMove(board));
  if (theme === 'missed-block') {
    return {
      theme,
      rating: baseRating(board, 1) + POINTS.defence + pointsForLine(board, landing(board, defence), attacker),
    };
  }
  const turns = Math.max(...seen.map(({line}) => (line ? (line.length + 1) / 2 : 4)));
  const isIndirect = seen.every(({line}) => line?.[0] !== defence);
  return {theme, rating: baseRating(board, turns) + POINTS.defence + POINTS.quietMove * (1 + Number(isIndirect))};
}
