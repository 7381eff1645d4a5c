// The hard level predicts the opponent's picks and exploits them. It falls back on the equilibrium as the evidence
// grows that the opponent is predicting the computer in turn.

import {lastOf, sum} from '../../../core/lists.ts';
import type {Work} from '../../../core/time/scheduling.ts';
import type {Thinking} from '../../coach.ts';
import {forEachSeat, type Move, otherSeat, type Seat} from '../../rules.ts';
import type {Ball} from '../innings.ts';
import type {Series} from '../series.ts';
import {EVEN_ODDS, normalised, type Odds, type Solution, solve} from '../solver/equilibrium.ts';
import {bestPick, blend, combined, only, payoffs, weighted} from './odds.ts';
import {hopefulGains} from './optimistic-values.ts';
import {type Prediction, Reader} from './reader.ts';
import {type BallTurn, otherRole, type Role, turnInPlay, turnsPlayed} from './turns.ts';

const GAMES_REMEMBERED = 2;
/** The most picks that two classic series can hold. Older picks have faded anyway. */
const PICKS_REMEMBERED = 288;

/** The prior chances that the opponent ignores the computer, knows its exact odds, or senses its boldest pick. */
const FIRST_BELIEFS = normalised([1, 0.14, 0.02]);
/** The chance, on each ball, that the opponent starts or stops predicting the computer's picks. */
const SWITCH_CHANCE = 0.001;
/** How often an opponent who senses the boldest pick matches it: a bowler wants to, and a batsman does not. */
const MATCH_RATE: Readonly<Record<Role, number>> = {bowling: 0.35, batting: 0.06};
/** How often an opponent who knows the odds still fails to make a best reply. */
const SLIP_RATE = 0.02;
/** How much more evenly an opponent who knows the odds picks. At 0, the computer would stay at the equilibrium. */
const EVENNESS = 0.07;
const TIE = 1e-9;

export type PastGames = ReturnType<Thinking<Series>['opponentsGames']>;

/** The opponent's odds if they know the computer's `odds`, and make a best reply. */
function knowing({role, situation}: BallTurn, predicted: Odds, odds: Odds): Odds {
  const values = payoffs(role, solve(situation).gains, odds);
  const best = Math.max(...values);
  const leanings = blend(predicted, EVEN_ODDS, EVENNESS);
  const bestReplies = leanings.map((chance, index) => ((values[index] ?? 0) >= best - TIE ? chance : 0));
  return blend(normalised(bestReplies), predicted, SLIP_RATE);
}

/** The opponent's odds if they sense the pick that the computer would make if it could not be predicted. */
const sensing = ({role}: BallTurn, predicted: Odds, boldest: Move): Odds =>
  blend(normalised(predicted.with(boldest - 1, 0)), only(boldest), MATCH_RATE[role]);

/** Candidate odds. Each bowls every number often enough to cap the batsman's gain, and otherwise the best pick. */
function bolderBowling(gains: readonly number[], worths: readonly number[]): Odds[] {
  const aim = bestPick(worths) - 1;
  return gains
    .map((bound) => gains.map((gain) => (gain > bound && gain > 0 ? 1 - bound / gain : 0)))
    .filter((guards) => sum(guards) <= 1)
    .map((guards) => guards.with(aim, (guards[aim] ?? 0) + 1 - sum(guards)));
}

/** Candidate odds. Each uses only the most promising numbers, and keeps those equally worth bowling at. */
const bolderBatting = (gains: readonly number[], worths: readonly number[]): Odds[] =>
  worths.map((least) =>
    normalised(gains.map((gain, index) => (gain > 0 && (worths[index] ?? 0) >= least ? 1 / gain : 0))),
  );

/** Odds between the equilibrium and always making the best pick. `fear` weights the cost of being predicted. */
function replyWith(role: Role, solution: Solution, worths: readonly number[], fear: number): Odds {
  const {gains, value, afterWicket, [role]: safe} = solution;
  const sure = role === 'batting' ? value - afterWicket : afterWicket - value;
  const costIfRead = (odds: Odds): number => Math.max(...payoffs(otherRole(role), gains, odds)) + sure;
  const bolder = (role === 'batting' ? bolderBatting : bolderBowling)(gains, worths);
  const options = [...bolder, only(bestPick(worths)), safe];
  const merits = options.map((odds) => weighted(odds, worths) - fear * costIfRead(odds));
  return options[merits.lastIndexOf(Math.max(...merits))] ?? safe;
}

/** The hard level's model of one opponent, and its replies. Each turn passed in is as the opponent sees it. */
class Exploiter {
  readonly #reader = new Reader();
  #beliefs = FIRST_BELIEFS;

  /** Past games train `#reader` but not `#beliefs`, since they were played against other odds, or other people. */
  *study(past: PastGames): Work<void> {
    const games = past.slice(0, GAMES_REMEMBERED).reverse();
    const turns = games.flatMap(({state, seat}) => turnsPlayed(state, seat));
    for (const turn of lastOf(turns, PICKS_REMEMBERED)) {
      this.#reader.predict(turn).reveal(turn.pick, turn.answer);
      yield;
    }
  }

  /** The computer's odds for a ball, and a way to learn from the picks that are then made. */
  plan(turn: BallTurn): Pick<Prediction, 'odds' | 'reveal'> {
    const role = otherRole(turn.role);
    const solution = solve(turn.situation);
    const {odds: predicted, unreadable, reveal} = this.#reader.predict(turn);
    // The hope of outguessing someone is worth nothing if they play the equilibrium.
    const gains = blend(hopefulGains({...turn, role}), solution.gains, unreadable);
    const worths = payoffs(role, gains, predicted);
    const [ignored = 1] = this.#beliefs;
    const odds = replyWith(role, solution, worths, (1 - ignored) / ignored);
    return {
      odds,
      reveal: (pick, answer) => {
        reveal(pick, answer);
        const byBelief = [predicted, knowing(turn, predicted, odds), sensing(turn, predicted, bestPick(worths))];
        const chances = byBelief.map((theirs) => theirs[pick - 1] ?? 0);
        this.#beliefs = blend(combined(this.#beliefs, chances), FIRST_BELIEFS, SWITCH_CHANCE);
      },
    };
  }
}

/**
 * Caches each seat's model of its opponent, keyed by the last ball that the model saw, or before any ball by the past
 * games. The cache only saves time: a model that is rebuilt gives the same odds.
 */
const exploiters = forEachSeat(() => new WeakMap<Ball | PastGames, Exploiter>());

export function* hardOdds(view: Series, seat: Seat, past: PastGames): Work<Odds> {
  const cache = exploiters[seat];
  const turns = turnsPlayed(view, otherSeat(seat));
  const watched = turns.findLastIndex(({ball}) => cache.has(ball));
  const key = turns[watched]?.ball ?? past;
  const exploiter = cache.get(key) ?? new Exploiter();
  if (!cache.delete(key)) yield* exploiter.study(past);
  for (const turn of turns.slice(watched + 1)) {
    exploiter.plan(turn).reveal(turn.pick, turn.answer);
    yield;
  }
  cache.set(turns.at(-1)?.ball ?? past, exploiter);
  return exploiter.plan(turnInPlay(view, otherSeat(seat))).odds;
}
