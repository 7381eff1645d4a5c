import {Failure, UsageFailure} from '../../core/failure.ts';
import {seatOfMove} from '../../play/finished.ts';
import {drillRoute, playOnRoute} from '../../session/exercise/drill.ts';
import {HOME, type Route} from '../../session/form.ts';
import type {Session} from '../../session/session.ts';
import {drillFor, verdictAt} from '../../study/retry.ts';
import {findFinished} from '../arguments.ts';
import type {Context} from '../context.ts';

/** Where `retry` leads, once it is known who is playing. `move` counts from 1. */
export async function prepareRetry(
  {console, league, whyNoReview}: Context,
  id: string,
  move: number,
): Promise<(session: Session) => Route[]> {
  const finished = findFinished(league(), id);
  const withheld = await whyNoReview?.(finished);
  if (withheld) throw new Failure(withheld);
  if (move > finished.moves.length) throw new UsageFailure(`That game has only ${finished.moves.length} moves.`);
  const from = {index: move - 1, seat: seatOfMove(finished, move - 1)};
  const signal = console.gone ?? new AbortController().signal;
  // A script's moves are all written in advance, so it gets no drill, which would take one back.
  const verdict = console.interactive ? await verdictAt(finished, from.index, signal) : undefined;
  const drill = verdict && (await drillFor(finished, verdict));
  return (session) => [
    HOME,
    drill ? drillRoute(session, finished, verdict, drill) : playOnRoute(session, finished, from),
  ];
}
