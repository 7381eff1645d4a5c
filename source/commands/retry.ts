import {UsageFailure} from '../core/failure.ts';
import type {League} from '../league/league.ts';
import {seatOfMove} from '../play/finished.ts';
import {retryRoute} from '../session/exercise/drill.ts';
import {HOME, type Route} from '../session/route.ts';
import type {Session} from '../session/session.ts';
import {verdictAt} from '../study/drill.ts';
import {findFinished} from './find-game.ts';

/** Where `retry` leads, once it is known who is playing. `move` counts from 1. */
export async function prepareRetry(
  league: League,
  id: string,
  move: number,
  signal = new AbortController().signal,
): Promise<(session: Session) => Route[]> {
  const finished = findFinished(league, id);
  if (move > finished.moves.length) throw new UsageFailure(`That game has only ${finished.moves.length} moves.`);
  const from = {index: move - 1, seat: seatOfMove(finished, move - 1)};
  const verdict = await verdictAt(finished, from.index, signal);
  return (session) => [HOME, retryRoute(session, finished, from, verdict)];
}
