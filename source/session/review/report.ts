// A whole review at once, as text or JSON, for a script or a file.

import {type Console, ERASE_LINE} from '../../core/input/console.ts';
import {Failure} from '../../core/result.ts';
import {gameWithId} from '../../games/catalogue.ts';
import {type Moment, type Verdict, withNames} from '../../games/coach.ts';
import {moveName} from '../../games/moves.ts';
import type {Narrator} from '../../games/narrator.ts';
import {SEATS, type Seat} from '../../games/rules.ts';
import type {FinishedGame, League} from '../../league/league.ts';
import {describeResult} from '../../play/finished.ts';
import {headline, linesOfSections} from '../../reports/replay.ts';
import {accuracyOf, isFlagged, isMistake, namesFor, Review} from '../../study/review.ts';
import {demonstrationOf, explainMoment, namedSections, placeOf, whyNoDecider} from './view.ts';

interface ReportOptions {
  readonly json?: boolean;
  readonly isRemote: boolean;
  /** Leaves out the drawings of the board. */
  readonly isBrief?: boolean;
}

const named = ({game}: Review, text: string): string => withNames(text, namesFor(game.players));

/** A line for each move. A cricket pick is given a grade only if it could never have been right. */
export function moveLines(review: Review): string[] {
  const {step, secret} = gameWithId(review.game.game);
  return review.verdicts.map((verdict) => {
    const {index, seat, move, words, grade, better, comment, reason, isRoutine} = verdict;
    const place = step ? ` (${placeOf(review, review.stepOf(verdict))})` : '';
    const played = `${index + 1}.${place} ${review.game.players[seat]} plays ${moveName(move, words)}`;
    if (secret && !isFlagged(verdict)) return isRoutine ? `${played}.` : `${played}. ${comment}`;
    const instead = better === undefined || reason === 'deep' ? '' : ` Better: ${moveName(better, words)}.`;
    return `${played}: ${grade}. ${named(review, comment)}${instead}`;
  });
}

function momentLines(review: Review, moment: Moment, drawBoard: Narrator['marked']): string[] {
  const {game, steps, coach} = review;
  const {after, moves, winner, title} = demonstrationOf(moment);
  const isPlan = moment.oversight.proof.kind === 'plan';
  return [
    '',
    `${game.players[moment.seat]}, move ${moment.index + 1}: ${moment.oversight.title}.`,
    ...explainMoment(moment).map(({text}) => named(review, text)),
    ...(isPlan ? [] : [`${title}, ${game.players[winner]} first: ${moves.join(' ')}, and ${coach?.words.won}.`]),
    ...(drawBoard?.(steps[after]?.state, moment.cells ?? []) ?? []),
  ];
}

async function asText(review: Review, {isRemote, isBrief}: ReportOptions): Promise<string> {
  const {game, verdicts, moments, decider, remarks, loser, isDone} = review;
  if (!isDone) return [headline(game), ...moveLines(review), describeResult(game)].join('\n');
  const [retry = decider] = [...moments.filter(({seat}) => seat === loser), ...moments];
  const sections = linesOfSections(() => namedSections(review.sections, namesFor(game.players)));
  const mistakesOf = (seat: Seat): string => {
    const own = verdicts.filter((verdict) => verdict.seat === seat && isFlagged(verdict)).map(({index}) => index + 1);
    const none = gameWithId(game.game).secret ? 'No single pick was a mistake.' : 'No mistakes.';
    return own.length === 0 ? none : `${own.length > 1 ? 'Mistakes at moves' : 'Mistake at move'} ${own.join(', ')}.`;
  };
  // With under a dozen secret picks each, habits seldom show, and nearly anyone would get 100%.
  const isTooShort = gameWithId(game.game).secret && verdicts.length < 24;
  const accuracy = (seat: Seat): string => {
    const percent = isTooShort ? undefined : accuracyOf(verdicts, seat);
    return percent === undefined ? '' : `${percent}% accurate. `;
  };
  const drawBoard = isBrief ? undefined : (await gameWithId(game.game).load.narrator()).marked;
  const key = `In these moments ${game.players[0]} is X, ${game.players[1]} is O, and ! marks a cell that matters.`;
  const retryCommand = `${isRemote ? 'ssh HOST' : 'tuckshop'} retry ${game.id}`;
  return [
    headline(game),
    ...moveLines(review),
    describeResult(game),
    ...(decider ? [`Move ${decider.index + 1} decided it.`] : whyNoDecider(review)),
    ...remarks.map((remark) => named(review, remark)),
    ...SEATS.map((seat) => `${game.players[seat]}: ${accuracy(seat)}${mistakesOf(seat)}`),
    ...(drawBoard && moments.length > 0 ? ['', key] : []),
    ...moments.flatMap((moment) => momentLines(review, moment, drawBoard)),
    ...(sections.length > 0 ? ['', ...sections] : []),
    ...(retry && isFlagged(retry) ? ['', `To try again from a mistake: ${retryCommand} ${retry.index + 1}`] : []),
  ].join('\n');
}

function moveJson(review: Review, verdict: Verdict): Record<string, unknown> {
  const {index, seat, move, grade, better, comment, chance, reason, cells = [], line, missed} = verdict;
  // A mistake shows the line that punishes it. Another move shows the win that it missed, if it missed a win.
  const shown = (isMistake(verdict) || !missed ? line : undefined) ?? missed;
  return {
    number: index + 1,
    player: review.game.players[seat],
    move,
    grade,
    better: better ?? null,
    comment: named(review, comment),
    chance: chance ?? null,
    reason: reason ?? null,
    cells: cells.map(({column, row}) => ({column, row: row + 1})),
    line: shown ?? null,
  };
}

export function reviewJson(review: Review): Record<string, unknown> {
  const {game, verdicts, moments, decider, remarks, isDone} = review;
  const {id, players, winner} = game;
  return {
    id,
    game: game.game,
    players,
    winner,
    decidedBy: decider ? decider.index + 1 : null,
    remarks: remarks.map((remark) => named(review, remark)),
    // Scripts expect a number from a finished review, so a seat that made no move gets 100.
    summary: SEATS.map((seat) => ({
      player: players[seat],
      accuracy: isDone ? (accuracyOf(verdicts, seat) ?? 100) : null,
    })),
    moments: moments.map(({index, seat, better, oversight: {kind, proof}}) => ({
      number: index + 1,
      player: players[seat],
      kind,
      better,
      proof,
    })),
    moves: verdicts.map((verdict) => moveJson(review, verdict)),
  };
}

export async function printReview(
  console: Console,
  league: League,
  game: FinishedGame,
  options: ReportOptions,
): Promise<void> {
  const review = new Review(game, league);
  const showProgress = (): void => {
    const progress = `Graded ${review.verdicts.length} of ${game.moves.length} moves`;
    console.printError(review.isDone || review.trouble ? ERASE_LINE : `\r${progress}`);
  };
  if (console.showsProgress) review.subscribe(showProgress);
  await review.run(console.gone ?? new AbortController().signal);
  const text = options.json ? JSON.stringify(reviewJson(review), null, 2) : await asText(review, options);
  await console.print(`${text}\n`);
  if (review.trouble) throw new Failure(review.trouble);
}
