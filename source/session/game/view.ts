import {isHuman} from '../../core/players.ts';
import type {Hint} from '../../games/coach.ts';
import type {Controls, Pause} from '../../games/game.ts';
import {type Move, otherSeat, type Pair, SEATS, type Seat} from '../../games/rules.ts';
import type {Room} from '../../lobby/room.ts';
import type {Conclusion} from '../../play/finished.ts';
import {progressOf} from '../../tournament/progress.ts';
import {type Tournament, theTitleOf} from '../../tournament/tournament.ts';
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
}

export interface RoomView {
  /** When whoever is to move loses on time. */
  readonly moveBy?: number;
  /** Someone who is away, and when they forfeit. With no time the game is paused. */
  readonly absent?: {readonly name: string; readonly until?: number};
  /** What was last said, and any word of a rematch. */
  readonly news?: string;
  /** Whatever the result of this game, they have won its tournament. */
  readonly isChampion?: boolean;
}

function tournamentNews(tournament: Tournament, name: string): string {
  const {champion} = progressOf(tournament);
  if (champion === name) return `You have won ${theTitleOf(tournament)}!`;
  return champion ? `${champion} has won ${theTitleOf(tournament)}.` : 'Any next game of yours starts by itself.';
}

function rematchNews(room: Room, seat: Seat): string | undefined {
  const other = otherSeat(seat);
  const name = room.referee.names[other];
  if (room.isSlow || room.referee.saved.tournament) return undefined;
  if (!room.isSeated(other)) return `${name} has left.`;
  if (room.wantsRematch(seat)) return `Waiting for ${name} to agree.`;
  return room.wantsRematch(other) ? `${name} wants a rematch: press r.` : undefined;
}

function roomView(room: Room, own: Seat | undefined, tournament: Tournament | undefined): RoomView {
  const {names, conclusion} = room.referee;
  const reaction = room.reaction && `${names[room.reaction.seat]}: "${room.reaction.text}"`;
  if (conclusion) {
    if (own === undefined) return {news: reaction};
    const next = tournament ? tournamentNews(tournament, names[own]) : rematchNews(room, own);
    const isChampion = tournament !== undefined && progressOf(tournament).champion === names[own];
    return {news: [reaction, next].join(' ').trim() || undefined, isChampion};
  }
  if (room.isSlow) return {moveBy: room.moveBy, news: reaction};
  const away = SEATS.find((seat) => seat !== own && !room.isSeated(seat));
  return {
    moveBy: room.moveBy,
    news: reaction,
    absent: away === undefined ? undefined : {name: names[away], until: room.heldUntil(away)},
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
  const {game, names, players, controls, waitingFor, isRated, saveTrouble, isStoring, conclusion} = referee;
  const tournaments = controller.session.remote?.lobby.director.tournaments;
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
    room: room && roomView(room, seats[0], tournaments?.find(referee.saved.tournament)),
  };
}
