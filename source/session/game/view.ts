import {isHuman} from '../../core/players/players.ts';
import type {Hint} from '../../games/coach.ts';
import type {Pause} from '../../games/game.ts';
import type {Controls} from '../../games/moves.ts';
import {type Move, otherSeat, type Pair, SEATS, type Seat} from '../../games/rules.ts';
import type {Room} from '../../lobby/room.ts';
import type {Conclusion} from '../../play/finished.ts';
import {championOf, isStillIn} from '../../tournament/results.ts';
import {theTitleOf} from '../../tournament/tournament.ts';
import {KEYS} from '../../ui/keys.ts';
import {type FormView, onlyIf, viewOf} from '../form.ts';
import {gameForm} from './commands.ts';
import type {GameController} from './controller.ts';

/** A game as one keyboard sees it. Plain data. */
export interface GameView extends FormView {
  /** A spectator's view even for a player: their own secret pick is better kept off the screen too. */
  readonly position: unknown;
  readonly names: Pair<string>;
  readonly controls: Controls;
  /** The seats played from this keyboard, and the one that it would play for now. */
  readonly seats: readonly Seat[];
  readonly seatToMove?: Seat;
  readonly waitingFor: readonly Seat[];
  /** It is waiting for a seat that is not a person. */
  readonly isThinking: boolean;
  readonly isRated: boolean;
  /** What else there is to say of the occasion: "tournament", "2 watching". */
  readonly tags: readonly string[];
  readonly hint?: Hint | 'thinking';
  readonly complaint?: string;
  readonly pause?: Pause;
  /** The move that waits for a right answer, and what was said of a wrong one. */
  readonly quiz?: {readonly move: Move; readonly question: string; readonly correction?: string};
  readonly saveTrouble?: string;
  /** It is over, and the result is on its way to the disk. */
  readonly isStoring: boolean;
  readonly conclusion?: Conclusion;
  readonly room?: RoomView;
  /** `isChampion`: whatever the result of this game, the one player here has won its tournament. */
  readonly tournament?: {readonly news: string; readonly isChampion?: boolean};
}

export interface RoomView {
  /** When whoever is to move loses on time. */
  readonly moveBy?: number;
  /** Someone who is away, and when they forfeit. With no time the game is paused. `isLate` if they have yet to come. */
  readonly absent?: {readonly name: string; readonly until?: number; readonly isLate?: boolean};
  /** What was last said, and any word of a rematch. */
  readonly news?: string;
}

/** How the game's tournament stands, once the game is over. */
function tournamentView({referee, tournaments, seats, source}: GameController): GameView['tournament'] {
  const tournament = referee.conclusion && tournaments?.find(referee.saved.tournament);
  if (!tournament) return undefined;
  const champion = championOf(tournament);
  const playsOn = source.room && seats.some((seat) => isStillIn(tournament, referee.players[seat]));
  if (!champion) return playsOn ? {news: 'Any next game of yours starts by itself.'} : undefined;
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

function roomView(room: Room, own: Seat | undefined): RoomView {
  const {names, conclusion} = room.referee;
  const reaction = room.reaction && `${names[room.reaction.seat]}: "${room.reaction.text}"`;
  if (conclusion)
    return {news: [reaction, own === undefined ? '' : rematchNews(room, own)].join(' ').trim() || undefined};
  if (room.isSlow) return {moveBy: room.moveBy, news: reaction};
  const away = SEATS.find((seat) => seat !== own && !room.isSeated(seat));
  return {
    moveBy: room.moveBy,
    news: reaction,
    absent:
      away === undefined
        ? undefined
        : {name: names[away], until: room.heldUntil(away), isLate: room.awaitsFirstArrival},
  };
}

export function gameView(controller: GameController): GameView {
  const {
    referee,
    seats,
    seatToMove,
    hint,
    complaint,
    pause,
    quiz,
    source: {room},
  } = controller;
  const {game, names, players, controls, waitingFor, isRated, conclusion} = referee;
  const {trouble: saveTrouble, isWaiting: isStoring} = referee.storage;
  return {
    ...viewOf(gameForm(controller)),
    ...{names, controls, seats, seatToMove, waitingFor, isRated, hint, complaint, saveTrouble, isStoring, conclusion},
    pause,
    quiz: quiz && {move: quiz.move, question: quiz.question, correction: quiz.correction},
    game: game.id,
    position: referee.viewFor('spectator'),
    isThinking: waitingFor.some((seat) => !isHuman(players[seat])),
    tags: [
      ...onlyIf(referee.saved.tournament, 'tournament'),
      ...onlyIf(room?.isSlow && !referee.saved.tournament, 'over days'),
      ...onlyIf(room?.spectators, `${room?.spectators} watching`),
    ],
    room: room && roomView(room, seats[0]),
    tournament: tournamentView(controller),
  };
}
