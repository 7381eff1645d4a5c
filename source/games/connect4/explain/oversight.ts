// Finds the visible win that a move allowed or missed, and explains it.

import type {Moment} from '../../coach.ts';
import {type Explanation, REASON_TITLES, REASONS, type Reason} from '../../explanation.ts';
import {type Move, otherSeat} from '../../rules.ts';
import type {Board, Cell} from '../rules.ts';
import {difficultyOf, type VisibleWin} from '../solver/visible.ts';
import {describeWin} from './describe.ts';
import type {Prover} from './prover.ts';
import {THEMES} from './themes.ts';
import {above, isAt, landing, playableWins, played, seatToMove, winsAt} from './threats.ts';
import {cellName, directionOf, namesAt} from './wording.ts';

/** How far to look. Each is slower than the last: `solver` also checks that the better move keeps the result. */
export type Depth = 'runs' | 'plans' | 'solver';

export interface Finding {
  /** The position before the move. */
  readonly board: Board;
  readonly move: Move;
  readonly kind: 'allowed' | 'missed';
  readonly reason: Reason;
  readonly win: VisibleWin;
  /** The opponent's win, if the move allowed one and another move would not have. It may be so of a `missed` too. */
  readonly allowed?: VisibleWin;
}

const isFour = (win: VisibleWin): boolean => difficultyOf(win) === 1;

/** The cell that this seat was waiting for, if the move lands right under it. */
export function spentCell(board: Board, move: Move): Cell | undefined {
  const cell = above(landing(board, move));
  return winsAt(board, cell, seatToMove(board)) ? cell : undefined;
}

/** The opponent's four that the move left open. */
const unblocked = (board: Board, move: Move): Cell | undefined =>
  playableWins(board, otherSeat(seatToMove(board))).find(({column}) => column !== move);

function reasonFor(board: Board, move: Move, kind: Finding['kind'], win: VisibleWin): Reason {
  if (win.kind === 'plan') return spentCell(board, move) ? 'spent-threat' : 'zugzwang';
  if (!isFour(win)) return `${kind}-${win.turns === 2 ? 'double' : 'forcing'}`;
  if (kind === 'missed') return 'missed-win';
  return unblocked(board, move) ? 'missed-block' : 'under-threat';
}

/** The opponent's simplest visible win after this move. */
export async function dangerAfter(
  prover: Prover,
  board: Board,
  move: Move,
  depth: Depth = 'plans',
): Promise<VisibleWin | undefined> {
  const {starts, allows} = await prover.tacticsOf(board, move);
  return starts || allows || depth === 'runs' ? allows : prover.plan(played(board, move));
}

async function allowedBy(prover: Prover, board: Board, move: Move, depth: Depth): Promise<VisibleWin | undefined> {
  const danger = await dangerAfter(prover, board, move, depth);
  // From a plan, the only way out is a move that leaves no plan.
  for (const way of danger ? await prover.waysOut(board) : []) {
    if (danger?.kind !== 'plan' || !(await dangerAfter(prover, board, way))) return danger;
  }
  return undefined;
}

async function missedBy(prover: Prover, board: Board, move: Move, depth: Depth): Promise<VisibleWin | undefined> {
  const run = await prover.run(board);
  const {starts: taken} = await prover.tacticsOf(board, move);
  if (run) return !taken || (isFour(run) && !isFour(taken)) ? run : undefined;
  const plan = depth === 'runs' ? undefined : await prover.plan(board);
  return plan && plan.move !== move && (await prover.resultOf(board, move)) < 1 ? plan : undefined;
}

export async function findOversight(
  prover: Prover,
  board: Board,
  move: Move,
  depth: Depth,
): Promise<Finding | undefined> {
  const allowed = await allowedBy(prover, board, move, depth);
  const missed = await missedBy(prover, board, move, allowed ? 'runs' : depth);
  const finding = (kind: Finding['kind'], win?: VisibleWin): Finding[] =>
    win ? [{board, move, kind, win, allowed, reason: reasonFor(board, move, kind, win)}] : [];
  const rank = ({reason}: Finding): number => REASONS.indexOf(reason);
  return [...finding('allowed', allowed), ...finding('missed', missed)].sort(
    (one, other) => rank(one) - rank(other),
  )[0];
}

/** The opponent's win that a move lets in. */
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

/** It leaves the cell's name to the `rest` of the explanation, if that has it. */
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

/** A win of the mover's own if there is one. Otherwise the soundest way out, and of those the most direct. */
async function betterMove(
  prover: Prover,
  board: Board,
  {line = [], cells = []}: Explanation,
  depth: Depth,
): Promise<Move> {
  const win = await (depth === 'runs' ? prover.run(board) : prover.win(board));
  if (win) return win.move;
  const isDirect = (way: Move): boolean => way === line[0] || cells.some((cell) => isAt(landing(board, way), cell));
  const ways = (await prover.waysOut(board)).sort((one, other) => Number(isDirect(other)) - Number(isDirect(one)));
  let best = {move: ways[0] ?? 0, merit: Number.NEGATIVE_INFINITY};
  for (const move of depth === 'runs' || ways.length === 1 ? [] : ways) {
    if (await dangerAfter(prover, board, move)) continue;
    const merit = depth === 'solver' ? await prover.resultOf(board, move) : 1;
    if (merit > best.merit) best = {move, merit};
    if (merit === 1) break;
  }
  return best.move;
}

async function describeBetter(
  prover: Prover,
  {board, move, reason}: Finding,
  told: Explanation,
  better: Move,
): Promise<string> {
  const {opponent} = namesAt(board);
  const cell = landing(board, better);
  const slower = (await dangerAfter(prover, board, better))
    ? ` ${opponent} could still win, but it is much harder.`
    : '';
  if (reason === 'missed-block') return `Better: column ${better}, the block.${slower}`;
  if (told.line?.[0] === move)
    return `Better: keep out of column ${move}. Column ${better} is one that gives nothing away at once.${slower}`;
  if (better === told.line?.[0]) return `Better: column ${better}, taking that cell first.${slower}`;
  if (told.cells?.some((each) => isAt(each, cell)))
    return `Better: column ${better}, blocking a marked cell early.${slower}`;
  const isThreat = playableWins(played(board, better), seatToMove(board)).length > 0;
  if (isThreat) return `Better: column ${better}. It threatens four, so ${opponent} has no time for that.${slower}`;
  return `Better: column ${better}, which changes who gets the cells that this win needs.${slower}`;
}

function clueFor({board, move, kind, reason, win}: Finding): string {
  const {mover, opponent} = namesAt(board);
  const isMissed = kind === 'missed';
  if (win.kind === 'plan') {
    return isMissed
      ? `${mover} can win by waiting, but only after the right move.`
      : `That let ${opponent} start a slow, sure win. Which cell would ${opponent} like next? This one is hard.`;
  }
  if (reason === 'missed-win') return `${mover} can win right now.`;
  if (reason === 'missed-block') return `Look at what ${opponent} is about to do.`;
  if (reason === 'under-threat') return `Picture that counter in column ${move}, and look at the cell above it.`;
  if (reason === 'allowed-double') return `That let ${opponent} make two threats at once.`;
  if (reason === 'missed-double') return `${mover} can make two threats at once.`;
  if (win.kind === 'quiet') return isMissed ? `${mover} can set a trap.` : `That let ${opponent} set a trap.`;
  return isMissed
    ? `${mover} can win by making one threat after another.`
    : `That let ${opponent} win by making one threat after another.`;
}

function titleOf({kind, reason, win}: Finding): string {
  if (win.kind === 'quiet') return kind === 'missed' ? 'Missed a trap' : 'Allowed a trap';
  if (reason === 'zugzwang') return kind === 'missed' ? 'Missed a winning plan' : 'Allowed a winning plan';
  return REASON_TITLES[reason];
}

/** Its grade is the least that such a move gets. The solver may give it a worse one. */
export async function momentOf(prover: Prover, finding: Finding, depth: Depth): Promise<Moment> {
  const {board, move, kind, win, reason} = finding;
  const told = await (kind === 'missed' ? explainMissed(prover, finding) : explainAllowed(prover, board, move, win));
  const better = kind === 'missed' ? win.move : await betterMove(prover, board, told, depth);
  const instead = kind === 'missed' ? undefined : await describeBetter(prover, finding, told, better);
  const start = kind === 'missed' ? board : played(board, move);
  // Of a plan, that is its first move and any block that this forces.
  const sure = win.kind === 'plan' ? 1 + playableWins(played(start, win.move), seatToMove(start)).length : undefined;
  const isStep = kind === 'allowed' && win.kind !== 'plan' && win.move === move;
  const advice = THEMES[isStep ? 'under-threat' : win.kind === 'quiet' ? 'deep' : reason].idea;
  return {
    ...told,
    index: board.moves.length,
    seat: seatToMove(board),
    move,
    grade: isFour(win) ? 'blunder' : 'inaccuracy',
    better,
    oversight: {kind, proof: win, sure, title: titleOf(finding), clue: clueFor(finding), instead, advice},
  };
}
