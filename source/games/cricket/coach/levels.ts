import type {Level} from '../../../core/players.ts';
import type {Seat} from '../../rules.ts';
import {EVEN_ODDS, equilibriumValue, type Odds, solveBall, stakesAt} from '../equilibrium.ts';
import type {Series} from '../rules.ts';
import {habitOdds, PEOPLES_LEANINGS} from './habits.ts';
import {hardOdds, type PastGames} from './hard.ts';
import {hopefulGains} from './optimistic-values.ts';
import {bestPick, blend, only, payoffs} from './payoffs.ts';
import {type Turn, turnInPlay, turnsPlayed} from './turns.ts';

/** How often medium picks without a thought, and how often it plays a hunch about what people do. */
const CARELESSNESS = 0.3;
const HUNCHES = 0.1;

/** In a match that is settled against best play, any odds are an equilibrium: these play on for a slip. */
export function perfectOdds(turn: Turn): Odds {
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

type Strategy = (view: Series, seat: Seat, opponentsGames: () => PastGames) => Odds;

/** The odds at which each level picks. They depend on the balls already bowled, and on nothing else in the view. */
export const STRATEGIES: Readonly<Record<Level, Strategy>> = {
  easy: () => EVEN_ODDS,
  medium: mediumOdds,
  hard: (view, seat, opponentsGames) => hardOdds(view, seat, opponentsGames()),
  perfect: (view, seat) => perfectOdds(turnInPlay(view, seat)),
};
