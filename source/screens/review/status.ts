import {nameWithin} from '../../core/players.ts';
import type {Verdict} from '../../games/coach.ts';
import {REASON_TITLES} from '../../games/explanation.ts';
import {moveName} from '../../games/moves.ts';
import {otherSeat} from '../../games/rules.ts';
import {describeResult} from '../../play/finished.ts';
import {describeBetter, type Review} from '../../study/review.ts';
import type {Look} from '../../ui/look.tsx';
import type {Span} from '../../ui/text/spans.ts';
import {GRADE_SIGNS, gradeColour} from './grades.ts';
import type {Stepper} from './stepper.ts';
import type {ShownLine} from './use-line.ts';

/** Enough for "CPU (perfect)". */
const SHORT_NAME = 13;

/** What the review screen is showing. */
interface Moment {
  readonly review: Review;
  readonly stepper: Stepper;
  /** One verdict for a move, or two for a ball. */
  readonly here: readonly Verdict[];
  readonly shown?: ShownLine;
  readonly canRetry: boolean;
  readonly canShow: boolean;
  /** The deciding move has been asked for, and is not found yet. */
  readonly isSeeking: boolean;
}

const isDecider = ({review, here}: Moment): boolean => here.some((verdict) => verdict === review.decider);

export function headerOf(moment: Moment, {compact}: Look): string {
  const {review, stepper, shown} = moment;
  if (shown) return 'what if';
  if (!review.isDone) return `grading ${review.verdicts.length} of ${review.game.moves.length}`;
  if (!compact) return stepper.game.title + (isDecider(moment) ? ' · decider' : '');
  // A long explanation can leave no other room for the grade.
  const worst = moment.here.find(({grade}) => GRADE_SIGNS[grade]);
  const facts = [worst?.grade ?? [], isDecider(moment) ? 'decider' : []].flat();
  return facts.length > 0 ? [stepper.place.split(' of ')[0], ...facts].join(' · ') : stepper.place;
}

/** For a window too small to show it whole. */
export const inFull = ({review, here}: Moment): string[] =>
  here.flatMap((verdict) => [
    `${review.game.players[verdict.seat]} played ${moveName(verdict.move, verdict.words)}: ${verdict.grade}.`,
    verdict.comment,
    ...[describeBetter(verdict) ?? []].flat(),
  ]);

function lineStatus({review, here: [verdict]}: Moment, {moves, made, isInstead}: ShownLine, {colours}: Look): Span[] {
  if (!verdict) return [];
  const winner = isInstead ? verdict.seat : otherSeat(verdict.seat);
  const name = review.game.players[made % 2 === 1 ? winner : otherSeat(winner)];
  const event = `${name} plays ${moves[made - 1]}${made === moves.length ? ' and makes four' : ''}.`;
  return [
    {text: made === 0 ? `${isInstead ? 'Before' : 'After'} ${review.placeOf(verdict)}.` : event, bold: true},
    {
      text: `${isInstead ? 'The missed win' : 'What could follow'}: move ${made} of ${moves.length}.`,
      colour: colours.muted,
    },
  ];
}

/** In a small window, where this is all that is said of a move. */
function verdictStatus({review, here, stepper}: Moment, {colours}: Look): Span[] {
  // There may be room only for the last, which should be the one that there is most to learn from.
  const inOrder = here.toSorted((one, other) => Number(one.grade !== 'best') - Number(other.grade !== 'best'));
  return inOrder.flatMap(({seat, move, words, grade, better, comment}): Span[] => {
    const who = here.length > 1 ? `${nameWithin(review.game.players[seat], SHORT_NAME)} played` : 'Played';
    const text = `${who} ${moveName(move, words)}, ${grade}.${better === undefined ? '' : ` Better: ${moveName(better, words)}.`}`;
    const colour = gradeColour(grade, colours);
    return stepper.game.hasReasons
      ? [{text, colour, bold: true}, {text: comment}]
      : [{text: `${text} ${comment}`, colour}];
  });
}

function adviceFor(moment: Moment): string {
  const {review, canRetry, canShow} = moment;
  if (canShow) return 'Space plays it out on the board.';
  if (canRetry) return 'Press t to try again from here.';
  if (review.decider && !isDecider(moment)) return 'Press d for the move that decided it.';
  if (!review.decider && review.lastSlip) return "Press d for the loser's last slip.";
  return review.whyNoDecider ?? '';
}

/** What is said under the board, the most important last. */
export function statusOf(moment: Moment, look: Look): Span[] {
  const {review, stepper, here, shown} = moment;
  const {colours, compact} = look;
  if (review.trouble) return [{text: review.trouble, colour: colours.bad}];
  if (shown) return lineStatus(moment, shown, look);
  if (moment.isSeeking) return [{text: 'Looking for the move that decided it…', bold: true}];
  const advice = {text: adviceFor(moment), colour: colours.muted};
  if (compact && here.length > 0) {
    const isLast = stepper.isAtEnd && stepper.game.hasReasons && !moment.canShow;
    return [...verdictStatus(moment, look), ...(isLast ? [advice] : [])];
  }
  const title = here[0]?.reason ? `${REASON_TITLES[here[0].reason]}. ` : '';
  const lead = isDecider(moment)
    ? title
      ? 'This decided it.'
      : 'This move decided the game.'
    : stepper.isAtEnd
      ? describeResult(review.game)
      : '';
  return [{text: title + lead, bold: true}, advice];
}
