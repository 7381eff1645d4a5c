import {sum} from '../../source/core/lists.ts';
import {seededRandom} from '../../source/core/random.ts';
import {valueOrFail} from '../../source/core/result.ts';
import {cricket} from '../../source/games/cricket/game.ts';
import type {Series} from '../../source/games/cricket/series.ts';
import type {Chosen} from '../../source/games/game.ts';
import {otherSeat, type Seat} from '../../source/games/rules.ts';
import {computerAt, type Player} from './players.ts';

export interface Standing {
  /** The first player's share of the series, with a draw as half. */
  readonly share: number;
  /** Half the width of the share's 95% interval. */
  readonly margin: number;
}

/** Plays seeded series with seats alternating. Each side is shown the last `remembered` of them as history. */
export function contest(
  player: Player,
  opponent: Player,
  series: number,
  remembered = 0,
  chosen: Chosen = {},
): Standing {
  const {rules} = cricket;
  const scores: number[] = [];
  let past: {state: Series; seat: Seat}[] = [];
  for (let number = 0; number < series; number++) {
    const seat = number % 2 === 0 ? 0 : 1;
    // Each deal of tosses and random numbers is played from both seats, so that a lucky one favours neither side.
    const deal = Math.floor(number / 2);
    const opponents = past.map((game) => ({...game, seat: otherSeat(game.seat)}));
    const pick = player(seededRandom(deal, seat), opponents, past);
    const answer = opponent(seededRandom(deal, otherSeat(seat)), past, opponents);
    const toss = computerAt('perfect')(seededRandom(deal, 2), [], []);
    let state = rules.start(cricket.setup.optionsFor(chosen, seededRandom(deal)));
    for (let [next] = rules.waitingFor(state); next !== undefined; [next] = rules.waitingFor(state)) {
      const [mover, picker] = next === seat ? [player, pick] : [opponent, answer];
      const move = (state.live || mover.tosses ? picker : toss)(rules.viewFor(state, next), next);
      state = valueOrFail(rules.play(state, next, move));
    }
    const winner = rules.outcome(state)?.winner;
    scores.push(winner === undefined ? 0.5 : Number(winner === seat));
    past = [{state, seat} as const, ...past].slice(0, remembered);
  }
  const mean = (values: readonly number[]): number => sum(values) / series;
  const share = mean(scores);
  const margin = 1.96 * Math.sqrt(mean(scores.map((score) => (score - share) ** 2)) / series);
  return {share, margin};
}
