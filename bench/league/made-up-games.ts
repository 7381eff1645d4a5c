import {pickOne, type Random} from '../../source/core/random.ts';
import {valueOrFail} from '../../source/core/result.ts';
import type {Game} from '../../source/games/game.ts';
import type {Pair} from '../../source/games/rules.ts';
import type {FinishedGame} from '../../source/league/league.ts';

/** Plays a whole game with random moves. */
export function randomGame(
  game: Game,
  random: Random,
  {id, players, endedAt}: {id: string; players: Pair<string>; endedAt: string},
): FinishedGame {
  const {rules, setup} = game;
  const choice = setup.board ?? setup.side;
  const chosen = choice ? {[choice.id]: pickOne(choice.values, random)} : {};
  const options = setup.optionsFor(chosen, random);
  let state = rules.start(options);
  for (let [seat] = rules.waitingFor(state); seat !== undefined; [seat] = rules.waitingFor(state)) {
    state = valueOrFail(rules.play(state, seat, pickOne(rules.legalMoves(state), random)));
  }
  const seat = rules.outcome(state)?.winner;
  const winner = seat === undefined ? null : players[seat];
  return {
    id,
    game: game.id,
    options,
    players,
    moves: rules.movesOf(state),
    winner,
    ending: 'played',
    rated: true,
    endedAt,
  };
}

/** Two different names. */
export function randomOpponents(names: readonly string[], random: Random): Pair<string> {
  const first = pickOne(names, random);
  const others = names.filter((name) => name !== first);
  return [first, pickOne(others, random)];
}
