import {Failure} from '../../core/failure.ts';
import {printReview} from '../../session/review/report.ts';
import {keptReviews} from '../../study/review.ts';
import {findFinished} from '../arguments.ts';
import type {Context, ShowGame} from '../context.ts';

export async function runReview(
  {console, league, whyNoReview}: Context,
  id: string,
  {json = false}: {readonly json?: boolean},
  show: ShowGame,
): Promise<void> {
  const game = findFinished(league(), id);
  const withheld = await whyNoReview?.(game);
  if (withheld) throw new Failure(withheld);
  if (json || !(await show('review', game)))
    await printReview(console, game, {json, kept: keptReviews(league()), isRemote: console.gone !== undefined});
}
