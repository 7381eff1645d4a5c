import type {Console} from '../core/console.ts';
import {Failure} from '../core/failure.ts';
import {gameWithId} from '../games/catalogue.ts';
import type {Grade, Verdict} from '../games/coach.ts';
import {moveName} from '../games/moves.ts';
import {SEATS} from '../games/rules.ts';
import type {FinishedGame} from '../league/league.ts';
import {describeResult} from '../play/finished.ts';
import {accuracyOf, isMistake, Review} from '../study/review.ts';
import {headline} from './replay.ts';

export const GRADE_WORDS: Readonly<Record<Grade, string>> = {
  best: 'best',
  good: 'good',
  inaccuracy: 'inaccuracy',
  mistake: 'mistake',
  blunder: 'blunder',
};

function verdictLine(review: Review, verdict: Verdict): string {
  const {index, seat, move, words, grade, better, comment} = verdict;
  const {game, players} = review.game;
  const place = gameWithId(game).step ? ` (${review.placeOf(verdict)})` : '';
  const instead = better === undefined ? '' : ` Better: ${moveName(better, words)}.`;
  return `${index + 1}.${place} ${players[seat]} plays ${moveName(move, words)}: ${GRADE_WORDS[grade]}. ${comment}${instead}`;
}

function asText(review: Review, canRetry: boolean): string {
  const {game, verdicts, decider, whyNoDecider, remarks} = review;
  const mistake = decider && isMistake(decider) ? decider : verdicts.findLast(isMistake);
  return [
    headline(game),
    ...verdicts.map((verdict) => verdictLine(review, verdict)),
    describeResult(game),
    ...(decider ? [`Move ${decider.index + 1} decided it.`] : []),
    ...(whyNoDecider ? [whyNoDecider] : []),
    ...remarks,
    ...(mistake && canRetry ? [`To try again from a mistake: tuckshop retry ${game.id} ${mistake.index + 1}`] : []),
  ].join('\n');
}

/** Rows count from 1 here, as they do in comments. */
function explanationOf(verdict: Verdict): Record<string, unknown> {
  const {reason, cells = [], line, missed} = verdict;
  return {
    reason: reason ?? null,
    cells: cells.map(({column, row}) => ({column, row: row + 1})),
    line: (isMistake(verdict) ? line : undefined) ?? missed ?? null,
  };
}

function asJson({game, verdicts, decider, remarks}: Review): string {
  const moves = verdicts.map((verdict) => {
    const {index, seat, move, grade, better, comment, chance} = verdict;
    return {
      number: index + 1,
      player: game.players[seat],
      move,
      grade,
      better: better ?? null,
      comment,
      chance: chance ?? null,
      ...(gameWithId(game.game).hasReasons && explanationOf(verdict)),
    };
  });
  const summary = SEATS.map((seat) => ({player: game.players[seat], accuracy: accuracyOf(verdicts, seat)}));
  const {id, players, winner} = game;
  return JSON.stringify(
    {id, game: game.game, players, winner, decidedBy: decider ? decider.index + 1 : null, remarks, summary, moves},
    null,
    2,
  );
}

export async function printReview(
  console: Console,
  game: FinishedGame,
  {json, canRetry}: {readonly json: boolean; readonly canRetry: boolean},
): Promise<void> {
  const review = new Review(game);
  if (console.showsProgress) {
    review.subscribe(() =>
      console.printError(
        review.isDone ? '\r\x1b[K' : `\rGraded ${review.verdicts.length} of ${game.moves.length} moves`,
      ),
    );
  }
  await review.run(console.gone ?? new AbortController().signal);
  await console.print(`${json ? asJson(review) : asText(review, canRetry)}\n`);
  if (review.trouble) throw new Failure(review.trouble);
}
