import {once} from '../core/memoize.ts';
import {isHuman, type Level, playerKey} from '../core/players/players.ts';
import {pickOne, seededRandom} from '../core/random.ts';
import {accept, type Result, reasonFor, refuse} from '../core/result.ts';
import {ownedBy} from '../core/time/scheduling.ts';
import type {Hint, Thinking} from '../games/coach.ts';
import {moveName} from '../games/moves.ts';
import {forEachSeat, type Move, otherSeat, type Seat} from '../games/rules.ts';
import type {League} from '../league/league.ts';
import {finalState, seatOf} from './finished.ts';
import type {Referee} from './referee.ts';

const GAMES_REMEMBERED = 10;

export const describeHint = ({move, words, reason, proved}: Hint): string =>
  `Hint${proved ? '' : ' (a guess)'}: ${moveName(move, words)}, ${reason}.`;

type GameHistory = Pick<League['games'], 'history'>;

function pastGamesOf(games: GameHistory, game: string, player: string): ReturnType<Thinking['opponentsGames']> {
  return Array.from(games.history({game, player}, {limit: GAMES_REMEMBERED}), (finished) => {
    // Each game is replayed only if the coach reads it, since a long game is slow to replay.
    const stateOf = once(() => finalState(finished));
    return {
      get state() {
        return stateOf();
      },
      seat: seatOf(finished, player),
    };
  });
}

/** Gives the coach what it needs to think for a seat, in the game's present position. */
export type Thinker = (seat: Seat, signal: AbortSignal) => Thinking;

export function thinkerFor(referee: Referee, games: GameHistory, warn: Thinking['warn']): Thinker {
  const pastGames = forEachSeat((seat) => once(() => pastGamesOf(games, referee.game.id, referee.names[seat])));
  return (seat, signal) => ({
    // Seeded afresh for each move, so that a continued game plays as it would have done without the break.
    random: seededRandom(referee.saved.seed, referee.moves.length, seat),
    signal: ownedBy(referee.players.filter(isHuman).map(playerKey)[0], signal),
    opponentsGames: pastGames[otherSeat(seat)],
    warn,
  });
}

/** The computer's move. If the coach fails, a random legal move is returned so that the game can go on. */
export async function chooseMove(referee: Referee, seat: Seat, level: Level, thinking: Thinking): Promise<Move> {
  const view = referee.viewFor(seat);
  try {
    return await (await referee.game.load.coach()).choose(view, seat, level, thinking);
  } catch (error) {
    if (!thinking.signal.aborted) thinking.warn(`The computer could not think (${reasonFor(error)}), so it guessed.`);
    return pickOne(referee.game.rules.legalMoves(view), thinking.random);
  }
}

/** Makes the game practice, but only if a hint is given. */
export async function findHint(referee: Referee, seat: Seat, thinking: Thinking): Promise<Result<Hint>> {
  if (!referee.allowsHelp) return refuse('There are no hints in this game.');
  const view = referee.viewFor(seat);
  try {
    const hint = await (await referee.game.load.coach()).hint(view, seat, thinking);
    thinking.signal.throwIfAborted();
    const marked = referee.markAsPractice();
    return marked.ok ? accept(hint) : marked;
  } catch (error) {
    return refuse(`No hint could be found: ${reasonFor(error)}`);
  }
}
