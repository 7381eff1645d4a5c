import type {Level} from '../../../core/players/players.ts';
import type {Work} from '../../../core/time/scheduling.ts';
import type {Seat} from '../../rules.ts';
import {limitsOf} from '../innings.ts';
import type {Series} from '../series.ts';
import {EVEN_ODDS, equilibriumValue, type Odds, solveBall} from '../solver/equilibrium.ts';
import {stakesAt} from '../solver/values.ts';
import {habitOdds, PEOPLES_LEANINGS} from './habits.ts';
import {hardOdds, type PastGames} from './hard.ts';
import {hopefulGains, prepareHopes} from './optimistic-values.ts';
import {bestPick, blend, only, payoffs} from './payoffs.ts';
import {tossOdds} from './toss.ts';
import {type Turn, turnInPlay, turnsPlayed} from './turns.ts';

/** How often medium picks without a thought, and how often it plays a hunch about what people do. */
const CARELESSNESS = 0.3;
const HUNCHES = 0.1;

/** In a match that is settled against best play, any odds are an equilibrium: these play on for a slip. */
function perfectOdds(turn: Turn): Odds {
  const stakes = stakesAt(turn.position, equilibriumValue);
  const settled = stakes.gains.every((gain) => gain <= 0);
  return solveBall(settled ? {afterWicket: 0, gains: hopefulGains(turn)} : stakes)[turn.role];
}

function mediumOdds(view: Series, seat: Seat): Odds {
  const turn = turnInPlay(view, seat);
  const casual = blend(perfectOdds(turn), EVEN_ODDS, CARELESSNESS);
  const theirPicks = turnsPlayed(view, seat).map(({answer}) => answer);
  const {gains} = stakesAt(turn.position, equilibriumValue);
  const hunch = bestPick(payoffs(turn.role, gains, habitOdds(PEOPLES_LEANINGS, theirPicks)));
  return blend(casual, only(hunch), HUNCHES);
}

/** The odds at which a level makes each move. They depend on the balls already bowled, and on nothing else in the view. */
export function* oddsFor(level: Level, view: Series, seat: Seat, opponentsGames: () => PastGames): Work<Odds> {
  const limits = limitsOf(view.format);
  if (level !== 'easy') {
    yield* equilibriumValue.prepare(limits);
    yield* prepareHopes(limits);
  }
  if (!view.live) return tossOdds(view, level);
  if (level === 'hard') return yield* hardOdds(view, seat, opponentsGames());
  if (level === 'medium') return mediumOdds(view, seat);
  return level === 'perfect' ? perfectOdds(turnInPlay(view, seat)) : EVEN_ODDS;
}
