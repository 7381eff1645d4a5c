import type {Level} from '../source/core/players/players.ts';
import {seededRandom} from '../source/core/random.ts';
import {valueOrFail} from '../source/core/result.ts';
import {describeGame, games, type Variant, variantsOf} from '../source/games/catalogue.ts';
import type {Game} from '../source/games/game.ts';
import type {Pair, Seat} from '../source/games/rules.ts';
import {withDefaults} from '../source/play/new-game.ts';
import {type Contest, fitRatings, scoreOf} from './ladder/fit.ts';
import {type BenchOptions, heading, note, percentile, table} from './report.ts';

/** Adds the time that each reply takes to its seat's list in `times`. */
async function winnerOf(
  {game, chosen}: Variant,
  levels: Pair<Level>,
  seed: number,
  times: Pair<number[]>,
): Promise<Seat | undefined> {
  const {rules} = game;
  const coach = await game.load.coach();
  const random = seededRandom(seed);
  const thinking = {random, signal: new AbortController().signal, opponentsGames: () => [], warn: note};
  let state = rules.start(game.setup.optionsFor(withDefaults(game, chosen), random));
  for (let [seat] = rules.waitingFor(state); seat !== undefined; [seat] = rules.waitingFor(state)) {
    const started = performance.now();
    const move = await coach.choose(rules.viewFor(state, seat), seat, levels[seat], thinking);
    times[seat].push(performance.now() - started);
    state = valueOrFail(rules.play(state, seat, move));
  }
  return rules.outcome(state)?.winner;
}

/** `p99` is of the higher level's replies, in ms. */
async function contest(
  variant: Variant,
  [higher, lower]: Pair<Level>,
  count: number,
): Promise<Contest & {p99: number}> {
  let [won, drawn] = [0, 0];
  const times: number[] = [];
  for (let number = 0; number < count; number += 1) {
    const seat = number % 2;
    const winner = await (seat === 0
      ? winnerOf(variant, [higher, lower], number, [times, []])
      : winnerOf(variant, [lower, higher], number, [[], times]));
    if (winner === seat) won += 1;
    if (winner === undefined) drawn += 1;
  }
  return {higher, lower, won, drawn, lost: count - won - drawn, p99: percentile(times, 0.99)};
}

/** Neighbours play each other. At a game of secrets the scores are close and do not add up, so every pair plays. */
const pairsIn = ({levels, secret}: Game): Pair<Level>[] =>
  levels.flatMap((higher, rank) =>
    levels.slice(secret ? 0 : Math.max(0, rank - 1), rank).map((lower) => [higher.level, lower.level] as const),
  );

export async function run({full, games: asked}: BenchOptions): Promise<void> {
  const [count, series] = full ? [1000, 4000] : [60, 1200];
  for (const game of games) {
    const played: Contest[] = [];
    const rows = [['game', 'levels', "the higher's score", 'won-drawn-lost', 'its reply at p99, ms']];
    for (const variant of variantsOf(game)) {
      for (const pair of pairsIn(game)) {
        const result = await contest(variant, pair, asked ?? (game.secret ? series : count));
        const {won, drawn, lost, p99} = result;
        const score = `${(100 * scoreOf(result)).toFixed(1)}%`;
        played.push(result);
        rows.push([describeGame(variant), pair.join(' v '), score, `${won}-${drawn}-${lost}`, p99.toFixed(1)]);
      }
    }
    const fitted = fitRatings(played);
    heading(`${game.title}, with seats alternating`);
    table(rows);
    table([
      ['rating', ...game.levels.map(({level}) => level)],
      ['fitted', ...game.levels.map(({level}) => fitted.get(level) ?? '')],
      ['in the league', ...game.levels.map(({rating}) => rating)],
    ]);
  }
}
