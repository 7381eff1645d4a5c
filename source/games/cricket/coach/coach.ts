import {pickWeighted} from '../../../core/random.ts';
import type {Coach} from '../../coach.ts';
import {percent} from '../chances.ts';
import type {CricketOptions, Series} from '../rules.ts';
import {perfectOdds, STRATEGIES} from './levels.ts';
import {remarksOn, verdictsOn} from './review.ts';
import {turnInPlay} from './turns.ts';

export const coach: Coach<CricketOptions, Series> = {
  async choose(view, seat, level, thinking) {
    const odds = STRATEGIES[level](view, seat, () => thinking.opponentsGames());
    return pickWeighted(odds, thinking.random) + 1;
  },

  // No one pick is best, and a hint that always named the likeliest would make its follower easy to read.
  async hint(view, seat, {random}) {
    const odds = perfectOdds(turnInPlay(view, seat));
    const index = pickWeighted(odds, random);
    const share = odds[index] ?? 0;
    const reason = share === 1 ? 'the only pick that matters' : `drawn from the best mix (${percent(share)})`;
    return {move: index + 1, reason, proved: true};
  },

  async *review(options, moves) {
    yield* verdictsOn(options, moves);
  },

  remarks: remarksOn,
};
