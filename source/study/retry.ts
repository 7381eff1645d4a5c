import {valueOrFail} from '../core/failure.ts';
import {computer, type Player} from '../core/players/players.ts';
import {type Random, seededRandom} from '../core/random.ts';
import {gameWithId} from '../games/catalogue.ts';
import type {Verdict} from '../games/coach.ts';
import {NAMES} from '../games/explanation.ts';
import {forEachSeat, type Move, otherSeat, replay, type Seat} from '../games/rules.ts';
import type {Exercise} from '../games/teaching.ts';
import type {FinishedGame, SavedGame} from '../league/league.ts';
import {stepsOf} from '../play/finished.ts';
import {newGame, type Venue} from '../play/new-game.ts';
import {isMistake, isOversight} from './review.ts';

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

/** The position in which a move of a finished game was made. */
export const stateBefore = ({game, options, moves}: FinishedGame, index: number): unknown =>
  valueOrFail(replay(gameWithId(game).rules, options, moves.slice(0, index))).final;

/** The verdict on one move of a finished game. There is none where luck decides. */
export async function verdictAt(
  finished: FinishedGame,
  index: number,
  signal: AbortSignal,
): Promise<Verdict | undefined> {
  const coach = await gameWithId(finished.game).load.coach();
  return coach.judge?.(stateBefore(finished, index), finished.moves[index] ?? 0, signal);
}

/** The position before a move, to be played better. There is none if the move was no mistake. */
export async function drillFor(finished: FinishedGame, original: Verdict): Promise<Exercise | undefined> {
  const game = gameWithId(finished.game);
  const puzzles = await game.load.puzzles?.();
  if (puzzles && isOversight(original)) return puzzles.exerciseFrom(stateBefore(finished, original.index), original);
  const {judge, hint, proveHint = hint} = await game.load.coach();
  if (!judge || !isMistake(original)) return undefined;
  return {
    options: finished.options,
    moves: finished.moves.slice(0, original.index),
    goal: () => 'find a better move',
    async judge({state, move, signal}) {
      const verdict = await judge(state, move, signal);
      return {isRight: !isMistake(verdict), isSolved: true, explanation: verdict};
    },
    // The verdict's own comment may name the better move, which is for the player to find.
    async refute({state, move, signal}) {
      const {reason, oversight, comment, cells, line} = await judge(state, move, signal);
      if (oversight?.kind === 'allowed') return {comment, cells, line};
      if (reason === 'deep') return {comment: 'The computer prefers another move. The reason is too deep to see.'};
      const opponent = NAMES[otherSeat(original.seat)];
      return {line, comment: line ? `That lets ${opponent} win, starting with ${line[0]}.` : 'That lets the win go.'};
    },
    hint: (state, signal) =>
      proveHint(state, original.seat, {
        random: seededRandom(0),
        signal,
        opponentsGames: () => [],
        warn: () => undefined,
      }),
  };
}
