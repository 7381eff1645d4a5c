import {computer, type Player} from '../core/players/players.ts';
import type {Random} from '../core/random.ts';
import {gameWithId} from '../games/catalogue.ts';
import type {Verdict} from '../games/coach.ts';
import {forEachSeat, type Move, type Seat} from '../games/rules.ts';
import type {FinishedGame, SavedGame} from '../league/league.ts';
import {stepsOf} from '../play/finished.ts';
import {newGame, type Venue} from '../play/new-game.ts';

/** The game up to a move, with a person in the seat that made it and the perfect computer in the other. */
export function retryGame(
  finished: FinishedGame,
  {index, seat}: Pick<Verdict, 'index' | 'seat'>,
  player: Player,
  venue: Venue,
  random: Random,
): SavedGame {
  const game = gameWithId(finished.game);
  const steps = stepsOf(finished).filter(({moves}) => moves <= index);
  const turns = steps
    .slice(0, -1)
    .flatMap(({state, moves}) =>
      game.rules.waitingFor(state).map((mover, offset): [Seat, Move] => [mover, finished.moves[moves + offset] ?? 0]),
    );
  const players = forEachSeat((each) => (each === seat ? player : computer('perfect')));
  return {...newGame({game, players, chosen: {}}, venue, random), options: finished.options, turns, assisted: true};
}
