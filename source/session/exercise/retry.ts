import {computer, isBotName, levelNamed, person} from '../../core/players/players.ts';
import {seededRandom} from '../../core/random.ts';
import {gameWithId} from '../../games/catalogue.ts';
import {type Coach, type Exercise, NAMES, type Verdict} from '../../games/coach.ts';
import {forEachSeat, type Move, otherSeat} from '../../games/rules.ts';
import type {FinishedGame} from '../../league/league.ts';
import {stateBefore, stepsOf} from '../../play/finished.ts';
import {newGame} from '../../play/new-game.ts';
import {Referee} from '../../play/referee.ts';
import {isMistake, isOversight} from '../../study/review.ts';
import {type Session, usualPlayer, venueOf} from '../session.ts';
import {againstCoach, type Destination, exerciseRoute} from './assignment.ts';

const HELP = [
  'This is your game, just before the move. A wrong move costs nothing: you are shown why, and can try again.',
  'After a right one you can play on against the perfect computer, as practice.',
];

type Place = Pick<Verdict, 'index' | 'seat'>;

/** A practice game from just before a move, with a person in the seat that made it against the perfect computer. */
export function startRetry(session: Session, finished: FinishedGame, {index, seat}: Place): Referee {
  const game = gameWithId(finished.game);
  const name = finished.players[seat];
  const player = session.remote || levelNamed(name) || isBotName(name) ? usualPlayer(session) : person(name);
  const players = forEachSeat((each) => (each === seat ? player : computer('perfect')));
  const steps = stepsOf(finished).filter(({moves}) => moves <= index);
  const seats = steps.slice(0, -1).flatMap(({state}) => game.rules.waitingFor(state));
  const turns = seats.map((mover, made) => [mover, finished.moves[made] ?? 0] as const);
  const fresh = newGame({game, players, chosen: {}}, venueOf(session), session.random);
  return new Referee(session.league, {...fresh, options: finished.options, turns, assisted: true});
}

/** Opens the game that `startRetry` makes, with the `found` move already played if there is one. */
export function playOnRoute(session: Session, finished: FinishedGame, from: Place, found?: Move): Destination {
  const again = (): Referee => startRetry(session, finished, from);
  const referee = again();
  if (found !== undefined) referee.play(from.seat, found);
  return {screen: 'play', referee, again};
}

/** Asks for a better move than the verdict's, and then offers to play on from the move that was found. */
export const drillRoute = (session: Session, finished: FinishedGame, verdict: Verdict, coach: Coach): Destination =>
  exerciseRoute({
    game: gameWithId(finished.game),
    exercise: drillFor(coach, finished, verdict),
    title: 'Try again',
    status: `move ${verdict.index + 1}`,
    names: againstCoach(verdict.seat),
    help: HELP,
    notes: [`The move in the game was ${verdict.move}.`, verdict.oversight?.clue ?? 'A wrong try costs nothing.'],
    next: {label: 'play on', go: (found) => playOnRoute(session, finished, verdict, found)},
  });

/** An exercise that asks for a better move than the `original`, which must be a mistake or an oversight. */
export function drillFor(coach: Coach, finished: FinishedGame, original: Verdict): Exercise {
  const {askForBetter, judge, hint, proveHint = hint} = coach;
  if (askForBetter && isOversight(original)) return askForBetter(stateBefore(finished, original.index), original);
  if (!judge) throw new RangeError('A coach that finds mistakes must be able to judge a move.');
  return {
    options: finished.options,
    moves: finished.moves.slice(0, original.index),
    goal: () => 'find a better move',
    async judge(state, move, signal) {
      const verdict = await judge(state, move, signal);
      return {isRight: !isMistake(verdict), isSolved: true, explanation: verdict};
    },
    // The verdict's own comment may name the better move, which is for the player to find.
    async refute(state, move, signal) {
      const {reason, oversight, comment, cells, line} = await judge(state, move, signal);
      if (oversight?.kind === 'allowed') return {comment, cells, line};
      if (reason === 'deep') return {comment: 'The computer prefers another move. The reason is too deep to see.'};
      const opponent = NAMES[otherSeat(original.seat)];
      return {line, comment: line ? `That lets ${opponent} win, starting with ${line[0]}.` : 'That lets the win go.'};
    },
    hint: (state, signal) =>
      proveHint(state, original.seat, {random: seededRandom(0), signal, opponentsGames: () => [], warn: () => {}}),
  };
}
