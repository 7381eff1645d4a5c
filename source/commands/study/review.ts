import {Failure, UsageFailure} from '../../core/result.ts';
import {gameWithId} from '../../games/catalogue.ts';
import type {FinishedGame} from '../../league/league.ts';
import {stateBefore} from '../../play/finished.ts';
import {replayLines} from '../../reports/replay.ts';
import {drillRoute, playOnRoute} from '../../session/exercise/retry.ts';
import {HOME} from '../../session/outcomes.ts';
import {printReview} from '../../session/review/report.ts';
import {isMistake, isOversight} from '../../study/review.ts';
import {findFinished} from '../arguments.ts';
import type {Context} from '../program.ts';

async function findReviewable({league, lobby}: Context, id: string): Promise<FinishedGame> {
  const game = findFinished(league(), id);
  if (!lobby) return game;
  const {whyNoReview} = await import('../../session/analysis/access.ts');
  const withheld = await whyNoReview(lobby, game);
  if (withheld) throw new Failure(withheld);
  return game;
}

export async function runReplay({console, league, isFullScreen, view}: Context, id: string): Promise<void> {
  const game = findFinished(league(), id);
  if (view && isFullScreen()) await view({screen: 'replay', game});
  else await console.print(`${(await replayLines(game)).join('\n')}\n`);
}

export async function runReview(context: Context, id: string, {json = false}: {json?: boolean}): Promise<void> {
  const {console, league, lobby, view} = context;
  const game = await findReviewable(context, id);
  // A review asks questions, so it is opened in plain mode too.
  if (view && console.interactive && !json) await view({screen: 'review', game});
  else await printReview(console, league(), game, {json, isRemote: lobby !== undefined});
}

/** `move` counts from 1. */
export async function runRetry(context: Context, id: string, move: number): Promise<void> {
  const {interactive, gone = new AbortController().signal} = context.console;
  const finished = await findReviewable(context, id);
  const played = finished.moves[move - 1];
  if (played === undefined) throw new UsageFailure(`That game has only ${finished.moves.length} moves.`);
  const {rules, load} = gameWithId(finished.game);
  const state = stateBefore(finished, move - 1);
  const coach = await load.coach();
  // A script is not asked for a better move: its moves are written in advance, and a wrong try would be taken back.
  const verdict = interactive ? await coach.judge?.(state, played, gone) : undefined;
  if (verdict && (isOversight(verdict) || isMistake(verdict)))
    return context.open((session) => [HOME, drillRoute(session, finished, verdict, coach)]);
  const [seat = 0] = rules.waitingFor(state);
  return context.open((session) => [HOME, playOnRoute(session, finished, {index: move - 1, seat})]);
}
