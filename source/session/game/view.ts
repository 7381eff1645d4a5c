import {isHuman} from '../../core/players/players.ts';
import {otherSeat, SEATS, type Seat} from '../../games/rules.ts';
import type {Room} from '../../lobby/room.ts';
import {championOf, isStillIn} from '../../tournament/results.ts';
import {theTitleOf} from '../../tournament/tournament.ts';
import {KEYS} from '../../ui/keys.ts';
import {onlyIf, viewOf} from '../form.ts';
import {gameForm} from './commands.ts';
import type {GameController} from './controller.ts';

export type GameView = Readonly<ReturnType<typeof gameView>>;

/** What a player who is still in a server's tournament can expect, once their game is over. */
export function describeNextGame({referee, tournaments, seats, source}: GameController): string | undefined {
  const tournament = source.room && tournaments?.find(referee.saved.tournament);
  if (!tournament || !seats.some((seat) => isStillIn(tournament, referee.players[seat]))) return undefined;
  return tournament.isPaused
    ? 'The tournament is paused, so the next round waits.'
    : 'Any next game of yours starts by itself.';
}

/** How the game's tournament stands, once the game is over. `isChampion`: the one player here has won it. */
function tournamentView(controller: GameController): {news?: string; isChampion?: boolean} {
  const {referee, tournaments, seats} = controller;
  const tournament = referee.conclusion && tournaments?.find(referee.saved.tournament);
  if (!tournament) return {};
  const champion = championOf(tournament);
  if (!champion) return {news: describeNextGame(controller)};
  const isChampion = seats.length === 1 && seats.some((seat) => referee.names[seat] === champion);
  return {news: `${isChampion ? 'You have' : `${champion} has`} won ${theTitleOf(tournament)}!`, isChampion};
}

function rematchNews(room: Room, seat: Seat): string | undefined {
  const other = otherSeat(seat);
  const name = room.referee.names[other];
  if (room.isSlow || room.referee.saved.tournament) return undefined;
  if (!room.isSeated(other)) return `${name} has left.`;
  if (room.wantsRematch(seat)) return `Waiting for ${name} to agree.`;
  return room.wantsRematch(other) ? `${name} wants to play again: press ${KEYS.go}.` : undefined;
}

function roomView(room: Room, own: Seat | undefined) {
  const {names, conclusion} = room.referee;
  const reaction = room.reaction && `${names[room.reaction.seat]}: "${room.reaction.text}"`;
  const rematch = conclusion && own !== undefined ? rematchNews(room, own) : undefined;
  const away = conclusion || room.isSlow ? undefined : SEATS.find((seat) => seat !== own && !room.isSeated(seat));
  const absence = (seat: Seat) => ({name: names[seat], until: room.heldUntil(seat), isLate: room.awaitsFirstArrival});
  return {
    moveBy: room.moveBy,
    news: [reaction, rematch].join(' ').trim() || undefined,
    /** A player who is away. They forfeit at `until`, or without it the game is paused. `isLate`: they have yet to come. */
    absent: away === undefined ? undefined : absence(away),
  };
}

/** A game as one keyboard sees it. Plain data. */
export function gameView(controller: GameController) {
  const {referee, seats, seatToMove, hint, complaint, pause, quiz} = controller;
  const {game, names, players, controls, waitingFor, isRated, conclusion, saved, storage} = referee;
  const {room} = controller.source;
  const tournament = tournamentView(controller);
  return {
    ...viewOf(gameForm(controller)),
    ...{names, controls, seats, seatToMove, waitingFor, isRated, hint, complaint, pause, conclusion},
    saveTrouble: storage.trouble,
    /** The game is over, and its result is waiting to be stored. */
    isStoring: storage.isWaiting,
    quiz: quiz && {move: quiz.move, question: quiz.question, correction: quiz.correction},
    game: game.id,
    /** Always a spectator's view, so that not even a player's own secret pick is on the screen. */
    position: referee.viewFor('spectator'),
    isThinking: waitingFor.some((seat) => !isHuman(players[seat])),
    /** Extra words for the header. */
    tags: [
      ...(saved.tournament ? ['tournament'] : onlyIf(room?.isSlow, 'over days')),
      ...onlyIf(room?.spectators, `${room?.spectators} watching`),
    ],
    room: room && roomView(room, seats[0]),
    tournament,
    suggestsReview: controller.wasOutplayed && conclusion?.stored.ok && !tournament.news,
    isResumed: controller.isPlaying && !pause,
  };
}
