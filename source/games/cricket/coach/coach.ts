import type {Level} from '../../../core/players/players.ts';
import {pickWeighted} from '../../../core/random.ts';
import {runWithPauses, type Work} from '../../../core/time/scheduling.ts';
import type {Coach} from '../../coach.ts';
import type {Seat} from '../../rules.ts';
import {limitsOf} from '../innings.ts';
import type {CricketOptions} from '../options.ts';
import {summaryOf} from '../review/summary.ts';
import {remarksOn, verdictsOn} from '../review/verdicts.ts';
import {CALLS, CHOICES, type Series, stageOf} from '../series.ts';
import {edgeOfBattingFirst, percent} from '../solver/chances.ts';
import {EVEN_ODDS, equilibriumValue, type Odds, solve, solveBall} from '../solver/equilibrium.ts';
import {habitOdds, PEOPLES_LEANINGS} from './habits.ts';
import {hardOdds, type PastGames} from './hard.ts';
import {bestPick, blend, only, payoffs} from './odds.ts';
import {hopefulGains, hopesToBatFirst, prepareHopes} from './optimistic-values.ts';
import {type BallTurn, turnInPlay, turnsPlayed} from './turns.ts';

/** How often medium picks at random, and how often it bets on the habits of people in general. */
const CARELESSNESS = 0.3;
const HUNCHES = 0.1;

/** In a match that is decided with best play, any odds are an equilibrium, so the computer plays for a mistake. */
function perfectOdds(turn: BallTurn): Odds {
  const solution = solve(turn.situation);
  const isDecided = solution.gains.every((gain) => gain <= 0);
  return (isDecided ? solveBall({afterWicket: 0, gains: hopefulGains(turn)}) : solution)[turn.role];
}

function mediumOdds(view: Series, seat: Seat): Odds {
  const turn = turnInPlay(view, seat);
  const theirPicks = turnsPlayed(view, seat).map(({answer}) => answer);
  const hunch = bestPick(payoffs(turn.role, solve(turn.situation).gains, habitOdds(PEOPLES_LEANINGS, theirPicks)));
  return blend(blend(perfectOdds(turn), EVEN_ODDS, CARELESSNESS), only(hunch), HUNCHES);
}

/** A random pick makes the sum odd half the time whatever the other side does, so only the choice takes skill. */
function tossOdds(view: Series, level: Level): Odds {
  const stage = stageOf(view);
  if (stage === 'throw') return EVEN_ODDS;
  if (stage === 'call' || level === 'easy') return [0.5, 0.5];
  const bats = level === 'hard' ? hopesToBatFirst(limitsOf(view.format)) : edgeOfBattingFirst(view) > 0;
  return bats ? [1, 0] : [0, 1];
}

/** The odds at which a level makes each move. They depend on the balls already bowled, and never on a pending pick. */
export function* oddsFor(level: Level, view: Series, seat: Seat, opponentsGames: () => PastGames): Work<Odds> {
  if (level !== 'easy') {
    yield* equilibriumValue.prepare(limitsOf(view.format));
    yield* prepareHopes(limitsOf(view.format));
  }
  if (!view.live) return tossOdds(view, level);
  if (level === 'hard') return yield* hardOdds(view, seat, opponentsGames());
  if (level === 'medium') return mediumOdds(view, seat);
  return level === 'perfect' ? perfectOdds(turnInPlay(view, seat)) : EVEN_ODDS;
}

export const coach: Coach<CricketOptions, Series> = {
  async choose(view, seat, level, {opponentsGames, random, signal}) {
    return pickWeighted(await runWithPauses(oddsFor(level, view, seat, opponentsGames), signal), random) + 1;
  },

  // The hint is a random pick, because a player who always followed the likeliest pick would be easy to read.
  async hint(view, seat, {opponentsGames, random, signal}) {
    const odds = await runWithPauses(oddsFor('perfect', view, seat, opponentsGames), signal);
    const move = pickWeighted(odds, random) + 1;
    const stage = stageOf(view);
    if (stage === 'choice') {
      const chance = 50 + 100 * Math.abs(edgeOfBattingFirst(view));
      return {move, words: CHOICES, reason: `wins ${chance.toFixed(1)}% with best play`, proved: true};
    }
    if (!view.live)
      return {move, reason: 'as good as any at a toss', proved: true, ...(stage === 'call' && {words: CALLS})};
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
