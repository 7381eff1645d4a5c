import {UsageFailure, valueOrFail} from '../../core/failure.ts';
import {pickOne, type Random} from '../../core/random.ts';
import type {Rules} from '../../games/rules.ts';

const MOST_TRIES = 1000;

/** The game after this many random moves, none of which ends it. Two secret picks are never parted. */
export function randomOpening(rules: Rules, options: unknown, moves: number, random: Random): unknown {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    let state = rules.start(options);
    for (let [seat] = rules.waitingFor(state); seat !== undefined; [seat] = rules.waitingFor(state)) {
      if (rules.movesOf(state).length >= moves) return state;
      state = valueOrFail(rules.play(state, seat, pickOne(rules.legalMoves(state), random)));
    }
  }
  throw new UsageFailure(`This game is over before ${moves} random moves have been made. Give --openings fewer.`);
}
