import {count} from '../../../core/text.ts';
import type {Explanation} from '../../explanation.ts';
import type {Move} from '../../rules.ts';
import type {Board} from '../rules.ts';
import {endsInZugzwang, findTactic} from './tactics.ts';
import {cellsOf, played, seatToMove, winsAt} from './threats.ts';
import {type Cast, cellName, describeTactic, placeOfThreats} from './wording.ts';

function zugzwang(start: Board, line: readonly Move[], {winner, loser}: Cast): Explanation {
  const cells = cellsOf(start, line).slice(-1);
  const isMadeBy = (moves: number): boolean =>
    cells.some((cell) => winsAt(played(start, ...line.slice(0, moves)), cell, seatToMove(start)));
  const cell = `a winning cell at ${cells.map(cellName).join()}`;
  const origin = isMadeBy(0)
    ? `${winner} already has ${cell}`
    : isMadeBy(1)
      ? `That makes ${cell}`
      : `Playing on, ${winner} gets ${cell}`;
  const comment = `${origin}. The board fills up, until ${loser} has no safe move and must play under it.`;
  return {reason: 'zugzwang', cells, comment};
}

/** How a winning line ends, to follow a sentence about its first move. It must not be a run of threats from the start. */
export function endingOf(start: Board, line: readonly Move[], cast: Cast): Explanation {
  if (endsInZugzwang(start, line)) return zugzwang(start, line, cast);
  const afterReply = played(start, ...line.slice(0, 2));
  const next = findTactic(afterReply, line.slice(2, 3));
  if (next && next.moves.length <= 5) {
    const comment = `No answer helps. After ${line[1]} comes ${describeTactic(afterReply, next, cast)}`;
    return {reason: 'deep', cells: next.threats, comment};
  }
  const cells = findTactic(played(start, ...line.slice(0, -3)), line.slice(-3, -2))?.threats ?? [];
  const [stepping, striking] = line.slice(-4);
  if (stepping === striking) {
    const comment = `Playing on, ${cast.loser} is left with nothing better than column ${stepping}. ${cast.winner} goes on top, making two threats ${placeOfThreats(cells)}.`;
    return {reason: 'deep', cells, comment};
  }
  const turns = count((line.length - 3) / 2, 'turn');
  const comment = `Playing on, ${turns} later ${cast.winner} has two threats ${placeOfThreats(cells)}. ${cast.loser} cannot stop both.`;
  return {reason: 'deep', cells, comment};
}
