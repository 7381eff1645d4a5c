import {pickWeighted} from '../../../core/random.ts';
import type {Coach} from '../../coach.ts';
import type {Seat} from '../../rules.ts';
import {EVEN_ODDS, type Odds, positionOf, solve} from '../equilibrium.ts';
import type {CricketOptions, Series} from '../rules.ts';

function equilibriumOdds({live}: Series, seat: Seat): Odds {
  return live ? solve(positionOf(live))[live.batting === seat ? 'batting' : 'bowling'] : EVEN_ODDS;
}

export const coach: Coach<CricketOptions, Series> = {
  choose: async (view, seat, level, {random}) =>
    pickWeighted(level === 'easy' ? EVEN_ODDS : equilibriumOdds(view, seat), random) + 1,
  hint: async (view, seat, {random}) => ({
    move: pickWeighted(equilibriumOdds(view, seat), random) + 1,
    reason: 'drawn from the best mix',
    proved: true,
  }),
  async *review() {},
};
