import type {Verdict} from '../../coach.ts';
import {prospectsOf} from '../../explanation.ts';
import {type Move, otherSeat, type Pair} from '../../rules.ts';
import {reviewGame} from '../coach/review.ts';
import {analystFor} from '../coach/shared-pool.ts';
import {type Board, connect4Rules, type Size} from '../rules.ts';
import type {Pool} from '../solver/pool.ts';
import {explainAtSight, explainMistake} from './explain.ts';
import {type Prover, proverFor} from './lines.ts';
import {praise} from './praise.ts';
import {played} from './threats.ts';

/** Adds the why to the solver's verdict on a move from this board. */
async function explained(prover: Prover, board: Board, verdict: Verdict, names: Pair<string>): Promise<Verdict> {
  const {grade, seat, move, better} = verdict;
  const slip = {board, move, names};
  const {was, now} = prospectsOf(verdict);
  if (grade === 'mistake' || grade === 'blunder') {
    const cost = {loses: now === 'loss', couldWin: was === 'win', better};
    const explanation = await explainMistake(prover, slip, cost);
    return {...verdict, ...explanation, better: explanation.missed?.[0] ?? better};
  }
  const seen = grade === 'best' ? undefined : explainAtSight(slip);
  const standing = {
    win: ` ${names[seat]} can still win.`,
    draw: '',
    loss: ` Even before this, ${names[otherSeat(seat)]} could force a win.`,
  }[now];
  if (!seen && better === undefined) return {...verdict, ...praise(slip)};
  if (!seen)
    return now === 'loss' ? {...verdict, comment: `${names[seat]} could have held out longer.${standing}`} : verdict;
  const quickest = seen.reason === 'missed-win' || seen.reason === 'missed-double' ? seen.missed?.[0] : undefined;
  return {...verdict, ...seen, comment: seen.comment + standing, better: quickest ?? better};
}

export async function* explainGame(
  pool: Pool,
  game: {readonly size: Size; readonly moves: readonly Move[]},
  signal: AbortSignal,
  names: Pair<string> = ['X', 'O'],
): AsyncIterable<Verdict> {
  const prover = await proverFor(pool, 'review', signal);
  const start = connect4Rules.start(game);
  for await (const verdict of reviewGame(await analystFor(pool, 'review', signal), game)) {
    yield await explained(prover, played(start, ...game.moves.slice(0, verdict.index)), verdict, names);
  }
}

export async function explainMove(
  pool: Pool,
  {size, moves}: Board,
  move: Move,
  signal: AbortSignal,
  names: Pair<string>,
): Promise<Verdict> {
  // A review starts from the last move, so the rest of the game is never worked on.
  for await (const verdict of explainGame(pool, {size, moves: [...moves, move]}, signal, names)) {
    if (verdict.index === moves.length) return verdict;
  }
  throw new RangeError('A review grades every move.');
}
