import {count} from '../../core/text.ts';
import {gameWithId} from '../../games/catalogue.ts';
import {moveName} from '../../games/moves.ts';
import {SEATS, type Seat} from '../../games/rules.ts';
import {describeResult} from '../../play/finished.ts';
import {GRADE_WORDS} from '../../reports/review.ts';
import type {Review} from '../../study/review.ts';

/** The move that decided the game, or why none did. */
export function turningPoint(review: Review): string[] {
  const {game, decider, whyNoDecider} = review;
  if (!decider) return whyNoDecider ? [whyNoDecider] : [];
  return [
    `It turned at ${review.placeOf(decider)}, when ${game.players[decider.seat]} played ${moveName(decider.move, decider.words)}. ${decider.comment}`,
  ];
}

/** The review as a whole, in paragraphs. */
export function summarise(review: Review): string[] {
  const {game, verdicts, remarks} = review;
  const tally = (seat: Seat): string => {
    const own = verdicts.filter((verdict) => verdict.seat === seat);
    const grades = Object.entries(GRADE_WORDS)
      .map(([grade, word]) => ({word, moves: own.filter((verdict) => verdict.grade === grade).length}))
      .filter(({moves}) => moves > 0);
    return `${game.players[seat]}, ${count(own.length, 'move')}. ${grades.map(({word, moves}) => `${word}: ${moves}`).join(', ')}`;
  };
  // Nearly every secret pick is sound by itself, so a count of them would say nothing.
  const tallies = gameWithId(game.game).secret ? [] : SEATS.map(tally);
  return [describeResult(game), ...turningPoint(review), ...review.slipRemarks, ...tallies, ...remarks];
}
