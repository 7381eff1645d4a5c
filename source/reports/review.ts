import type {Console} from '../core/console.ts';
import {Failure} from '../core/failure.ts';
import {gameWithId} from '../games/catalogue.ts';
import type {Grade, Verdict} from '../games/coach.ts';
import {demonstrationsOf} from '../games/explanation.ts';
import {moveName} from '../games/moves.ts';
import {otherSeat, SEATS, type Seat} from '../games/rules.ts';
import type {FinishedGame} from '../league/league.ts';
import {describeResult, stepsOf} from '../play/finished.ts';
import type {KeptReviews} from '../study/kept-reviews.ts';
import {accuracyOf, isMistake, isWorthSeeing, Review} from '../study/review.ts';
import {headline, linesOfSections} from './replay.ts';

export const GRADE_WORDS: Readonly<Record<Grade, string>> = {
  best: 'best',
  good: 'good',
  inaccuracy: 'inaccuracy',
  mistake: 'mistake',
  blunder: 'blunder',
};

interface TextOptions {
  readonly isRemote: boolean;
  /** Leaves out the drawing of the board. */
  readonly isBrief?: boolean;
}

function verdictLine(review: Review, verdict: Verdict): string {
  const {index, seat, move, words, grade, better, comment} = verdict;
  const {game, players} = review.game;
  const place = gameWithId(game).step ? ` (${review.placeOf(verdict)})` : '';
  const instead = better === undefined ? '' : ` Better: ${moveName(better, words)}.`;
  return `${index + 1}.${place} ${players[seat]} plays ${moveName(move, words)}: ${GRADE_WORDS[grade]}. ${comment}${instead}`;
}

/** Each line that proves a mistake, indented under it. */
function proofLines({game: {game, players}}: Review, verdict: Verdict): string[] {
  const ending = gameWithId(game).hasReasons ? 'making four' : 'and wins';
  return (isWorthSeeing(verdict) ? demonstrationsOf(verdict) : []).map(({moves, isInstead}) => {
    const winner = players[isInstead ? verdict.seat : otherSeat(verdict.seat)];
    return `   ${isInstead ? 'The missed win' : 'What could follow'}, ${winner} first: ${moves.join(' ')}, ${ending}.`;
  });
}

async function boardAfter(review: Review, verdict: Verdict): Promise<string[]> {
  const {game} = review;
  const {marked, position} = await gameWithId(game.game).loadNarrator();
  if (!marked || !verdict.cells) return [];
  const view = stepsOf(game)[review.stepOf(verdict)]?.state;
  const [key] = position(view, game.players);
  return [`After it, with ! on the cells that matter. ${key}`, ...marked(view, verdict.cells)];
}

async function asText(review: Review, {isRemote, isBrief}: TextOptions): Promise<string> {
  const {game, verdicts, decider, whyNoDecider, remarks} = review;
  const mistakes = verdicts.filter(isMistake);
  const lastMistake = mistakes.findLast(({seat}) => game.players[seat] !== game.winner) ?? mistakes.at(-1);
  const mistake = decider && isMistake(decider) ? decider : (review.lastSlip ?? lastMistake);
  const sections = linesOfSections(review.sections);
  const mistakesOf = (seat: Seat): string => {
    const own = verdicts.filter((verdict) => verdict.seat === seat && isWorthSeeing(verdict));
    const none = gameWithId(game.game).secret ? 'No single pick was a mistake.' : 'No mistakes.';
    return own.length === 0 ? none : `Mistakes: ${own.map(({index}) => index + 1).join(', ')}.`;
  };
  return [
    headline(game),
    ...verdicts.flatMap((verdict) => [verdictLine(review, verdict), ...proofLines(review, verdict)]),
    describeResult(game),
    ...(decider
      ? [`Move ${decider.index + 1} decided it.`, ...(isBrief ? [] : await boardAfter(review, decider))]
      : []),
    ...(whyNoDecider ? [whyNoDecider] : []),
    ...review.slipRemarks,
    ...remarks,
    ...SEATS.map((seat) => `${game.players[seat]}: ${accuracyOf(verdicts, seat)}% accurate. ${mistakesOf(seat)}`),
    ...(sections.length > 0 ? ['', ...sections, ''] : []),
    ...(mistake
      ? [`To try again from a mistake: ${isRemote ? 'ssh HOST' : 'tuckshop'} retry ${game.id} ${mistake.index + 1}`]
      : []),
  ].join('\n');
}

/** Rows count from 1 here, as they do in comments. */
export function explanationOf(verdict: Verdict): Record<string, unknown> {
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
  {json, kept, ...options}: TextOptions & {readonly json: boolean; readonly kept: KeptReviews},
): Promise<void> {
  const review = new Review(game, kept);
  if (console.showsProgress) {
    review.subscribe(() =>
      console.printError(
        review.isDone ? '\r\x1b[K' : `\rGraded ${review.verdicts.length} of ${game.moves.length} moves`,
      ),
    );
  }
  await review.run(console.gone ?? new AbortController().signal);
  await console.print(`${json ? asJson(review) : await asText(review, options)}\n`);
  if (review.trouble) throw new Failure(review.trouble);
}
