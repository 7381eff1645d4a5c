import {valueOrFail} from '../source/core/failure.ts';
import {LEVELS, type Level} from '../source/core/players.ts';
import {seededRandom} from '../source/core/random.ts';
import {games} from '../source/games/catalogue.ts';
import type {Chosen, Game} from '../source/games/game.ts';
import type {Pair, Seat} from '../source/games/rules.ts';
import {describeGame, variantsOf} from '../source/games/variants.ts';
import {withDefaults} from '../source/play/new-game.ts';
import {type BenchOptions, heading, note, table} from './report.ts';

async function winnerOf(game: Game, chosen: Chosen, levels: Pair<Level>, seed: number): Promise<Seat | undefined> {
  const {rules} = game;
  const coach = await game.loadCoach();
  const random = seededRandom(seed);
  const thinking = {random, signal: new AbortController().signal, opponentsGames: () => [], warn: note};
  let state = rules.start(game.optionsFor(withDefaults(game, chosen), random));
  for (let [seat] = rules.waitingFor(state); seat !== undefined; [seat] = rules.waitingFor(state)) {
    const move = await coach.choose(rules.viewFor(state, seat), seat, levels[seat], thinking);
    state = valueOrFail(rules.play(state, seat, move));
  }
  return rules.outcome(state)?.winner;
}

/** "82% (40-2-8)": the higher level's score with a draw as half, then its wins, draws and losses. */
async function contest(game: Game, chosen: Chosen, higher: Level, lower: Level, count: number): Promise<string> {
  let [won, drawn] = [0, 0];
  for (let number = 0; number < count; number += 1) {
    const seat = number % 2;
    const winner = await winnerOf(game, chosen, seat === 0 ? [higher, lower] : [lower, higher], number);
    if (winner === seat) won += 1;
    if (winner === undefined) drawn += 1;
  }
  return `${Math.round((100 * (won + drawn / 2)) / count)}% (${won}-${drawn}-${count - won - drawn})`;
}

/** Each level against the one below. A game of secret picks has no such ladder: its own suite plays it against people. */
export async function run({full}: BenchOptions): Promise<void> {
  const count = full ? 400 : 60;
  heading(`Each level against the one below, ${count} games, seats alternating`);
  const rungs = LEVELS.slice(1).map((higher, index) => [higher, LEVELS[index] ?? higher] as const);
  const rows = [['', ...rungs.map(([higher, lower]) => `${higher} v ${lower}`)]];
  for (const variant of games.filter(({secret}) => !secret).flatMap(variantsOf)) {
    const row = [describeGame(variant)];
    for (const [higher, lower] of rungs) row.push(await contest(variant.game, variant.chosen, higher, lower, count));
    rows.push(row);
  }
  table(rows);
}
