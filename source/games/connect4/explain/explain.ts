import {demonstrationsOf, type Explanation, REASONS} from '../../explanation.ts';
import {type Move, otherSeat, type Pair} from '../../rules.ts';
import type {Board} from '../rules.ts';
import {endingOf} from './endings.ts';
import {type Prover, winningLine} from './lines.ts';
import {findTactic, type Tactic} from './tactics.ts';
import {above, landing, playableWins, played, seatToMove, winsAt} from './threats.ts';
import {cellName, describeTactic, directionOf} from './wording.ts';

/** A legal move that does not make four. */
export interface Slip {
  readonly board: Board;
  readonly move: Move;
  readonly names: Pair<string>;
}

/** What the solver has proved of a mistake. */
export interface Cost {
  /** The opponent now wins. */
  readonly loses: boolean;
  readonly couldWin: boolean;
  readonly better?: Move;
}

const DOUBLE_LENGTH = 3;

function castOf({board, names}: Slip): {mover: string; opponent: string} {
  const seat = seatToMove(board);
  return {mover: names[seat], opponent: names[otherSeat(seat)]};
}

/** The opponent's win by threats alone that a move lets in. */
export function allowed(slip: Slip, tactic: Tactic): Explanation {
  const {board, move} = slip;
  const {mover, opponent} = castOf(slip);
  const next = played(board, move);
  const seat = seatToMove(next);
  const facts = {cells: tactic.threats, line: tactic.moves};
  if (tactic.moves.length >= DOUBLE_LENGTH) {
    const reason = tactic.moves.length === DOUBLE_LENGTH ? 'allowed-double' : 'allowed-forcing';
    const comment = `${opponent} can now play ${describeTactic(next, tactic, {winner: opponent, loser: mover})}`;
    return {reason, comment, ...facts};
  }
  const open = playableWins(board, seat).find(({column}) => column !== move);
  const cell = open ?? above(landing(board, move));
  const way = directionOf(next, cell, seat);
  const comment = open
    ? `${opponent} was one move from four ${way}. ${mover} had to block column ${cell.column}.`
    : `${mover} played right under ${opponent}'s winning cell. ${opponent} can go on top, in column ${move}, and make four ${way}.`;
  return {reason: open ? 'missed-block' : 'under-threat', comment, cells: [cell], line: [cell.column]};
}

function passedUp(slip: Slip, tactic: Tactic): Explanation {
  const {board} = slip;
  const {mover, opponent} = castOf(slip);
  const [cell] = tactic.threats;
  if (cell && tactic.moves.length < DOUBLE_LENGTH) {
    const way = directionOf(board, cell, seatToMove(board));
    const comment = `${mover} could have won at once: column ${cell.column} makes four ${way}.`;
    return {reason: 'missed-win', comment, cells: [cell], missed: tactic.moves};
  }
  return {
    reason: tactic.moves.length === DOUBLE_LENGTH ? 'missed-double' : 'missed-forcing',
    comment: `${mover} could have played ${describeTactic(board, tactic, {winner: mover, loser: opponent})}`,
    cells: tactic.threats,
    missed: tactic.moves,
  };
}

function spent(slip: Slip): Explanation | undefined {
  const {board, move} = slip;
  const {mover, opponent} = castOf(slip);
  const cell = above(landing(board, move));
  if (!winsAt(board, cell, seatToMove(board))) return undefined;
  const comment = `${mover} had a winning cell waiting at ${cellName(cell)}. Playing right under it lets ${opponent} block it.`;
  return {reason: 'spent-threat', comment, cells: [cell]};
}

const ranked = ({reason}: Explanation): number => REASONS.indexOf(reason ?? 'deep');

/** What is wrong with a move that is not the best, where the board alone shows it. It needs no solver. */
export function explainAtSight(slip: Slip): Explanation | undefined {
  const {board, move} = slip;
  const punishment = findTactic(played(board, move));
  const chance = findTactic(board);
  const taken = chance && chance.moves.length > 1 ? findTactic(board, [move]) : undefined;
  const isMissed = chance && (!taken || (chance.moves.length === DOUBLE_LENGTH && taken.moves.length > DOUBLE_LENGTH));
  const found = [punishment && allowed(slip, punishment), isMissed && passedUp(slip, chance), !taken && spent(slip)]
    .filter((each) => typeof each === 'object')
    .sort((one, other) => ranked(one) - ranked(other));
  const [first] = found;
  return (
    first && {...first, line: found.find(({line}) => line)?.line, missed: found.find(({missed}) => missed)?.missed}
  );
}

/** How the opponent's win begins, in terms of the move that allowed it where it can be. */
function openingOf(slip: Slip, reply: Move | undefined, better: Move | undefined): string {
  const {mover, opponent} = castOf(slip);
  if (reply === slip.move) return `${opponent} can now go on top, in column ${reply}, and win from there.`;
  if (reply === better) return `${mover} should have taken column ${reply}. Now ${opponent} can, and wins.`;
  return `${opponent} can now win, starting with ${reply}.`;
}

/** Why a move threw away a win or a draw, with the lines that prove it. */
export async function explainMistake(
  prover: Prover,
  slip: Slip,
  {loses, couldWin, better}: Cost,
): Promise<Explanation> {
  const {board, move} = slip;
  const {mover, opponent} = castOf(slip);
  const next = played(board, move);
  const seen = explainAtSight(slip);
  const line = seen?.line ?? (loses ? await winningLine(prover, next) : undefined);
  const missed = seen?.missed ?? (couldWin && !loses ? await winningLine(prover, board, better) : undefined);
  if (seen) {
    const isAboutMiss = demonstrationsOf({...seen, line, missed})[0]?.isInstead;
    const cost = loses && isAboutMiss ? ` Now ${opponent} can win instead.` : '';
    return {...seen, comment: seen.comment + cost, line, missed};
  }
  if (line) {
    const ending = endingOf(next, line, {winner: opponent, loser: mover});
    return {...ending, line, comment: `${openingOf(slip, line[0], better)} ${ending.comment}`};
  }
  if (!missed) throw new RangeError('A mistake loses the game or misses a win.');
  const ending = endingOf(board, missed, {winner: mover, loser: opponent});
  return {...ending, missed, comment: `${mover} could have won, starting with ${missed[0]}. ${ending.comment}`};
}
