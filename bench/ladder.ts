import {valueOrFail} from '../source/core/failure.ts';
import {LEVELS, type Level} from '../source/core/players.ts';
import {seededRandom} from '../source/core/random.ts';
import {games} from '../source/games/catalogue.ts';
import type {Chosen, Game} from '../source/games/game.ts';
import type {Pair, Seat} from '../source/games/rules.ts';
import {describeGame, variantsOf} from '../source/games/variants.ts';
import {withDefaults} from '../source/play/new-game.ts';
import {type Contest, fitRatings, scoreOf} from './ladder/fit.ts';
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

async function contest(game: Game, chosen: Chosen, [higher, lower]: Pair<Level>, count: number): Promise<Contest> {
  let [won, drawn] = [0, 0];
  for (let number = 0; number < count; number += 1) {
    const seat = number % 2;
    const winner = await winnerOf(game, chosen, seat === 0 ? [higher, lower] : [lower, higher], number);
    if (winner === seat) won += 1;
    if (winner === undefined) drawn += 1;
  }
  return {higher, lower, won, drawn, lost: count - won - drawn};
}

const PAIRS = LEVELS.flatMap((higher, rank) => LEVELS.slice(0, rank).map((lower) => [higher, lower] as const));
const NEIGHBOURS = PAIRS.filter(([higher, lower]) => LEVELS.indexOf(higher) - LEVELS.indexOf(lower) === 1);

function describe(played: Contest | undefined): string {
  return played ? `${Math.round(100 * scoreOf(played))}% (${played.won}-${played.drawn}-${played.lost})` : '';
}

/**
 * Without secrets a level nearly always beats one two below, which says nothing new, so only neighbours play. With
 * them the scores are close and do not add up, so every pair plays, and for longer.
 */
export async function run({full}: BenchOptions): Promise<void> {
  const [count, series] = full ? [400, 4000] : [60, 1200];
  heading("The higher level's score, then its wins, draws and losses, with seats alternating");
  const scores = [['', ...PAIRS.map(([higher, lower]) => `${higher} v ${lower}`)]];
  const ratings = [['', ...LEVELS]];
  for (const game of games) {
    const variants = variantsOf(game).slice(0, game.secret || !full ? 1 : undefined);
    for (const [number, variant] of variants.entries()) {
      const played = new Map<Pair<Level>, Contest>();
      for (const pair of game.secret ? PAIRS : NEIGHBOURS) {
        played.set(pair, await contest(game, variant.chosen, pair, game.secret ? series : count));
      }
      scores.push([describeGame(variant), ...PAIRS.map((pair) => describe(played.get(pair)))]);
      if (number > 0) continue;
      const fitted = fitRatings([...played.values()]);
      ratings.push([game.title, ...LEVELS.map((level) => `${fitted[level]} (${game.levelRatings[level]})`)]);
    }
  }
  table(scores);
  heading('Ratings fitted to the classic games, and in brackets those that the league uses');
  table(ratings);
}
