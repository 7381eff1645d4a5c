import {lastOf} from '../../../core/lists.ts';
import type {Work} from '../../../core/time/scheduling.ts';
import type {Thinking} from '../../coach.ts';
import {forEachSeat, otherSeat, type Seat} from '../../rules.ts';
import type {Ball} from '../innings.ts';
import type {Series} from '../series.ts';
import {equilibriumValue, type Odds} from '../solver/equilibrium.ts';
import {stakesAt} from '../solver/values.ts';
import {ExploitRisk, type Plan} from './exploit-risk.ts';
import {hopefulGains} from './optimistic-values.ts';
import {bestPick, blend, payoffs} from './payoffs.ts';
import {type Prediction, Reader} from './reader.ts';
import {replyWith} from './reply.ts';
import {otherRole, type PlayedTurn, type Turn, turnInPlay, turnsPlayed} from './turns.ts';

const GAMES_REMEMBERED = 2;
/** As many as two classic series can hold. Older picks than these have faded anyway. */
const PICKS_REMEMBERED = 288;

export type PastGames = ReturnType<Thinking<Series>['opponentsGames']>;

/** Goes after one opponent's habits as boldly as it dares. Every turn that it is given is the opponent's. */
class Hunter {
  readonly #reader = new Reader();
  readonly #exploitRisk = new ExploitRisk();
  /** Kept from planning a ball until watching it, which halves the work. */
  #coming: {readonly prediction: Prediction; readonly plan: Plan} | undefined;

  /** Past games teach it habits but not trust: they were played against other odds, or other people. */
  *study(past: PastGames): Work<void> {
    const games = past.slice(0, GAMES_REMEMBERED).reverse();
    for (const turn of lastOf(
      games.flatMap(({state, seat}) => turnsPlayed(state, seat)),
      PICKS_REMEMBERED,
    )) {
      this.#reader.predict(turn).reveal(turn.pick, turn.answer);
      yield;
    }
  }

  oddsAgainst(turn: Turn): Odds {
    this.#coming = this.#prepareFor(turn);
    return this.#coming.plan.odds;
  }

  watch(turn: PlayedTurn): void {
    const {prediction, plan} = this.#coming?.plan.opponentsRole === turn.role ? this.#coming : this.#prepareFor(turn);
    prediction.reveal(turn.pick, turn.answer);
    this.#exploitRisk.notice(plan, turn.pick);
    this.#coming = undefined;
  }

  #prepareFor(turn: Turn): {prediction: Prediction; plan: Plan} {
    const role = otherRole(turn.role);
    const stakes = stakesAt(turn.position, equilibriumValue);
    const prediction = this.#reader.predict(turn);
    // Hopes of outguessing someone are worth nothing against the equilibrium.
    const gains = blend(hopefulGains({...turn, role}), stakes.gains, prediction.unreadable);
    const worths = payoffs(role, gains, prediction.odds);
    const odds = replyWith(role, stakes, worths, this.#exploitRisk.fear);
    const plan = {
      opponentsRole: turn.role,
      gains: stakes.gains,
      predicted: prediction.odds,
      boldest: bestPick(worths),
      odds,
    };
    return {prediction, plan};
  }
}

/**
 * Each seat's hunters, by the last thing that they watched: a ball, or else the past games. This only saves
 * watching it all again, and a hunter that is made afresh picks just the same.
 */
const hunters = forEachSeat(() => new WeakMap<Ball | PastGames, Hunter>());

export function* hardOdds(view: Series, seat: Seat, past: PastGames): Work<Odds> {
  const kept = hunters[seat];
  const turns = turnsPlayed(view, otherSeat(seat));
  const watched = turns.findLastIndex(({ball}) => kept.has(ball));
  const upTo = turns[watched]?.ball ?? past;
  const hunter = kept.get(upTo) ?? new Hunter();
  if (!kept.delete(upTo)) yield* hunter.study(past);
  for (const turn of turns.slice(watched + 1)) {
    hunter.watch(turn);
    yield;
  }
  kept.set(turns.at(-1)?.ball ?? past, hunter);
  return hunter.oddsAgainst(turnInPlay(view, otherSeat(seat)));
}
