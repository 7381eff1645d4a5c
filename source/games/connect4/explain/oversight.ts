// Finds the visible win that a move allowed or missed, and explains it.

import {type Explanation, type Moment, REASON_TITLES, REASONS, type Reason, THEMES} from '../../coach.ts';
import type {Cell, Move} from '../../rules.ts';
import type {Depth, Prover} from '../coach/prover.ts';
import {above, type Board, isAt, landing, opponentSeat, played, seatToMove} from '../rules.ts';
import {difficultyOf, type VisibleWin} from '../solver/visible.ts';
import {describeWin} from './describe.ts';
import {playableWins, winsAt} from './threats.ts';
import {cellName, directionOf, namesAt} from './wording.ts';

export interface Finding {
  readonly board: Board;
  readonly move: Move;
  readonly kind: 'allowed' | 'missed';
  readonly reason: Reason;
  readonly win: VisibleWin;
  /** The opponent's win, if this move allowed it and another move would not have. A `missed` finding can have this too. */
  readonly allowed?: VisibleWin;
  readonly isTurningPoint?: boolean;
}

const isFour = (win: VisibleWin): boolean => difficultyOf(win) === 1;

/** The mover's own winning cell that this move lands right under, if there is such a cell. */
export function spentCell(board: Board, move: Move): Cell | undefined {
  const cell = above(landing(board, move));
  return winsAt(board, cell, seatToMove(board)) ? cell : undefined;
}

/** The opponent's four that the move left open. */
const unblocked = (board: Board, move: Move): Cell | undefined =>
  playableWins(board, opponentSeat(board)).find(({column}) => column !== move);

function reasonFor(board: Board, move: Move, kind: Finding['kind'], win: VisibleWin): Reason {
  if (win.kind === 'plan') return spentCell(board, move) ? 'spent-threat' : 'zugzwang';
  if (!isFour(win)) return `${kind}-${win.turns === 2 ? 'double' : 'forcing'}`;
  if (kind === 'missed') return 'missed-win';
  return unblocked(board, move) ? 'missed-block' : 'under-threat';
}

async function allowedBy(prover: Prover, board: Board, move: Move, depth: Depth): Promise<VisibleWin | undefined> {
  const danger = await prover.dangerAfter(board, move, depth);
  // If the danger is a plan, a move is a way out only if it leaves the opponent no plan.
  for (const way of danger ? await prover.waysOut(board) : []) {
    if (danger?.kind !== 'plan' || !(await prover.dangerAfter(board, way))) return danger;
  }
  return undefined;
}

async function missedBy(prover: Prover, board: Board, move: Move, depth: Depth): Promise<VisibleWin | undefined> {
  const win = await prover.win(board, depth);
  if (win?.kind === 'plan') return win.move !== move && (await prover.resultOf(board, move)) < 1 ? win : undefined;
  const {starts: taken} = await prover.tacticsOf(board, move);
  return win && (!taken || (isFour(win) && !isFour(taken))) ? win : undefined;
}

export async function findOversight(
  prover: Prover,
  board: Board,
  move: Move,
  depth: Depth,
): Promise<Finding | undefined> {
  const allowed = await allowedBy(prover, board, move, depth);
  const missed = await missedBy(prover, board, move, allowed ? 'tactics' : depth);
  const finding = (kind: Finding['kind'], win?: VisibleWin): Finding[] =>
    win ? [{board, move, kind, win, allowed, reason: reasonFor(board, move, kind, win)}] : [];
  const findings = [...finding('allowed', allowed), ...finding('missed', missed)];
  return findings.sort((one, other) => REASONS.indexOf(one.reason) - REASONS.indexOf(other.reason))[0];
}

export async function explainAllowed(prover: Prover, board: Board, move: Move, win: VisibleWin): Promise<Explanation> {
  const {mover, opponent} = namesAt(board);
  const next = played(board, move);
  const reason = reasonFor(board, move, 'allowed', win);
  if (!isFour(win)) {
    const {words, cells, moves} = await describeWin(prover, next, win);
    const spent = reason === 'spent-threat' ? `${describeSpent(board, move, words)} ` : '';
    const step = win.move === move ? `That counter is a step up for ${opponent}. ` : '';
    return {reason, cells, line: moves, comment: `${spent || step}${opponent} can now play ${words}`};
  }
  const open = unblocked(board, move);
  const cell = open ?? above(landing(board, move));
  const way = directionOf(next, cell, seatToMove(next));
  const comment = open
    ? `${opponent} was one move from four ${way}. ${mover} had to block column ${cell.column}.`
    : `${mover} played right under ${opponent}'s winning cell. ${opponent} can go on top, in column ${move}, and make four ${way}.`;
  return {reason, comment, cells: [cell], line: [cell.column]};
}

/** Says that the move wasted a threat. Names the cell unless the `rest` of the explanation already does. */
export function describeSpent(board: Board, move: Move, rest = ''): string {
  const {mover, opponent} = namesAt(board);
  const cell = cellName(above(landing(board, move)));
  return `That is right under ${mover}'s own winning cell${rest.includes(cell) ? '' : ` at ${cell}`}, so ${opponent} can block it.`;
}

async function explainMissed(prover: Prover, {board, move, win, reason}: Finding): Promise<Explanation> {
  const {mover} = namesAt(board);
  const {words, cells, moves} = await describeWin(prover, board, win);
  const spent = reason === 'spent-threat' ? `${describeSpent(board, move, words)} ` : '';
  const comment = isFour(win)
    ? `${mover} could have won at once with ${words}`
    : `${spent}${mover} could have played ${words}`;
  return {reason, comment, cells, missed: moves};
}

const landsOnMark = (board: Board, move: Move, {cells = []}: Explanation): boolean =>
  cells.some((cell) => isAt(cell, landing(board, move)));

/** The first move of the mover's own win, or else the soundest defence. A move that blocks directly wins a tie. */
async function betterMove(prover: Prover, board: Board, told: Explanation, depth: Depth): Promise<Move> {
  const win = await prover.win(board, depth);
  if (win) return win.move;
  const isDirect = (way: Move): boolean => way === told.line?.[0] || landsOnMark(board, way, told);
  const ways = (await prover.waysOut(board)).sort((one, other) => Number(isDirect(other)) - Number(isDirect(one)));
  let best = {move: ways[0] ?? 0, merit: Number.NEGATIVE_INFINITY};
  for (const move of depth === 'tactics' || ways.length === 1 ? [] : ways) {
    if (await prover.dangerAfter(board, move)) continue;
    const merit = depth === 'solver' ? await prover.resultOf(board, move) : 1;
    if (merit > best.merit) best = {move, merit};
    if (merit === 1) break;
  }
  return best.move;
}

function describeBetter({board, move, reason}: Finding, told: Explanation, better: Move): string {
  if (reason === 'missed-block') return `column ${better}, the block.`;
  const [reply] = told.line ?? [];
  if (reply === move) return `keep out of column ${move}. Column ${better} is one that gives nothing away at once.`;
  if (reply === better) return `column ${better}, taking that cell first.`;
  if (landsOnMark(board, better, told)) return `column ${better}, blocking a marked cell early.`;
  return playableWins(played(board, better), seatToMove(board)).length > 0
    ? `column ${better}. It threatens four, so ${namesAt(board).opponent} has no time for that.`
    : `column ${better}, which changes who gets the cells that this win needs.`;
}

function clueFor({board, move, kind, reason, win}: Finding): string {
  const {mover, opponent} = namesAt(board);
  if (reason === 'missed-win') return `${mover} can win right now.`;
  if (reason === 'missed-block') return `Look at what ${opponent} is about to do.`;
  if (reason === 'under-threat') return `Picture that counter in column ${move}, and look at the cell above it.`;
  if (win.kind === 'plan') {
    return kind === 'missed'
      ? `${mover} can win by waiting, but only after the right move.`
      : `That let ${opponent} start a slow, sure win. Which cell would ${opponent} like next? This one is hard.`;
  }
  const byThreats = win.turns === 2 ? 'make two threats at once' : 'win by making one threat after another';
  const how = win.kind === 'quiet' ? 'set a trap' : byThreats;
  return kind === 'missed' ? `${mover} can ${how}.` : `That let ${opponent} ${how}.`;
}

function titleOf({kind, reason, win}: Finding): string {
  if (win.kind === 'quiet') return kind === 'missed' ? 'Missed a trap' : 'Allowed a trap';
  if (reason === 'zugzwang') return kind === 'missed' ? 'Missed a winning plan' : 'Allowed a winning plan';
  return REASON_TITLES[reason];
}

/** The moment's grade is the mildest that its move can get. Grading by the solver may make it worse. */
export async function momentOf(prover: Prover, finding: Finding, depth: Depth): Promise<Moment> {
  const {board, move, kind, win, reason, isTurningPoint} = finding;
  const told = await (kind === 'missed' ? explainMissed(prover, finding) : explainAllowed(prover, board, move, win));
  const better = kind === 'missed' ? win.move : await betterMove(prover, board, told, depth);
  const isStillLost = kind === 'allowed' && (await prover.dangerAfter(board, better));
  const caveat = isStillLost ? ` ${namesAt(board).opponent} could still win, but it is much harder.` : '';
  const instead = kind === 'missed' ? undefined : `Better: ${describeBetter(finding, told, better)}${caveat}`;
  const start = kind === 'missed' ? board : played(board, move);
  // Only a plan's first move is sure to be played, along with any block that this move forces.
  const sure = win.kind === 'plan' ? 1 + playableWins(played(start, win.move), seatToMove(start)).length : undefined;
  const isStep = kind === 'allowed' && win.kind !== 'plan' && win.move === move;
  const theme = win.kind === 'quiet' ? 'deep' : reason;
  const advice = THEMES[isStep ? 'under-threat' : theme].idea;
  return {
    ...told,
    index: board.moves.length,
    seat: seatToMove(board),
    move,
    grade: isFour(win) ? 'blunder' : 'inaccuracy',
    better,
    isTurningPoint,
    oversight: {kind, proof: win, sure, title: titleOf(finding), clue: clueFor(finding), instead, advice},
  };
}
