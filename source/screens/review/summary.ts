import {count} from '../../core/text.ts';
import {moveName} from '../../games/moves.ts';
import {SEATS, type Seat} from '../../games/rules.ts';
import {describeResult} from '../../play/finished.ts';
import {GRADE_WORDS} from '../../reports/review.ts';
import type {Review} from '../../study/review.ts';

/** The review as a whole, in paragraphs. */
export function summarise(review: Review): string[] {
  const {game, verdicts, decider, whyNoDecider, remarks} = review;
  const tally = (seat: Seat): string => {
    const own = verdicts.filter((verdict) => verdict.seat === seat);
    const grades = Object.entries(GRADE_WORDS)
      .map(([grade, word]) => ({word, moves: own.filter((verdict) => verdict.grade === grade).length}))
      .filter(({moves}) => moves > 0);
    return `${game.players[seat]}, ${count(own.length, 'move')}. ${grades.map(({word, moves}) => `${word}: ${moves}`).join(', ')}`;
  };
  const turningPoint = decider
    ? `It turned at ${review.placeOf(decider)}, when ${game.players[decider.seat]} played ${moveName(decider.move, decider.words)}. ${decider.comment}`
    : whyNoDecider;
  return [describeResult(game), ...(turningPoint ? [turningPoint] : []), ...SEATS.map(tally), ...remarks];
}
