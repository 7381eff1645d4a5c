import {pickWeighted} from '../../../core/random.ts';
import {runWithPauses} from '../../../core/time/scheduling.ts';
import type {Coach} from '../../coach.ts';
import type {CricketOptions} from '../options.ts';
import {summaryOf} from '../review/summary.ts';
import type {Series} from '../series.ts';
import {percent} from '../solver/chances.ts';
import {oddsFor} from './levels.ts';
import {remarksOn, verdictsOn} from './review.ts';
import {tossHint} from './toss.ts';

export const coach: Coach<CricketOptions, Series> = {
  async choose(view, seat, level, thinking) {
    const odds = await runWithPauses(
      oddsFor(level, view, seat, () => thinking.opponentsGames()),
      thinking.signal,
    );
    return pickWeighted(odds, thinking.random) + 1;
  },

  // No one pick is best, and a hint that always named the likeliest would make its follower easy to read.
  async hint(view, seat, {random, signal}) {
    const odds = await runWithPauses(
      oddsFor('perfect', view, seat, () => []),
      signal,
    );
    const move = pickWeighted(odds, random) + 1;
    if (!view.live) return tossHint(view, move);
    const share = odds[move - 1] ?? 0;
    const reason = share === 1 ? 'the only pick that matters' : `a random pick, with the best odds (${percent(share)})`;
    return {move, reason, proved: true};
  },

  async *review(options, moves, signal) {
    yield* await runWithPauses(verdictsOn(options, moves), signal);
  },

  remarks: (finished) => runWithPauses(remarksOn(finished)),

  summary: (finished) => runWithPauses(summaryOf(finished)),

  words: {
    played: (move) => `picked ${move}`,
    won: 'won',
    help: [
      'No single pick is right or wrong, since nobody can see the other one. So a pick is graded only if it could never have been right.',
      'What you can change is a habit. The summary says which wickets came from one, and which were luck.',
    ],
  },
};
