import {Failure, valueOrFail} from '../../core/failure.ts';
import type {Player} from '../../core/players/players.ts';
import type {Random} from '../../core/random.ts';
import type {Watched} from '../../core/watched.ts';
import {otherSeat} from '../../games/rules.ts';
import type {Variant} from '../../games/variants.ts';
import {isOpenTo} from '../../lobby/offer.ts';
import type {Room} from '../../lobby/room.ts';
import {newGame, swapSeats} from '../../play/new-game.ts';
import type {Remote} from '../../session/session.ts';
import type {RemoteBot} from './remote-bot.ts';

/** What a bot has connected to play. With neither a room nor an opponent, it waits for challenges. */
export interface Wanted extends Variant {
  readonly room?: string;
  /** The computer, or a bot that is waiting. */
  readonly against?: Player;
  readonly games: number;
}

/** Resolves when any of these next changes. */
export function anyChange(...all: readonly Watched[]): Promise<void> {
  return new Promise((resolve) => {
    const stops = all.map((watched) =>
      watched.subscribe(() => {
        for (const stop of stops) stop();
        resolve();
      }),
    );
  });
}

/** The bot's game, if one has begun. A game paused by a restart counts only once the other player is back. */
function ownRoom({lobby, member}: Remote, {game}: Wanted): Room | undefined {
  const isReady = (room: Room): boolean => !room.isPaused || room.isSeated(otherSeat(room.seatOf(member.player) ?? 0));
  return lobby.roomsOf(member.player).find((room) => room.referee.game === game && isReady(room));
}

/** Starts a game with the computer, makes an offer or accepts a challenge, if the lobby allows that now. */
function seek({lobby, member}: Remote, wanted: Wanted, played: number, random: Random): void {
  const {game, chosen, room, against} = wanted;
  if (against?.kind === 'computer') {
    if (!lobby.hasPlaceFor([])) throw new Failure('Every room is in use. Try again in a minute.');
    const fixture = {game, chosen, players: [member.player, against]} as const;
    lobby.open(newGame(played % 2 === 0 ? fixture : swapSeats(fixture), {venue: 'ssh-versus'}, random));
  } else if (against || room !== undefined) {
    const mustWait = lobby.offerBy(member) || (against && lobby.isPlaying(against));
    if (!mustWait) valueOrFail(lobby.offer({from: member, game, chosen, room, to: against}));
  } else {
    const challenge = lobby.offers.find((offer) => offer.to !== undefined && isOpenTo(offer, member));
    if (challenge) lobby.takeUp(member, challenge);
  }
}

/** Waits for the bot's next game. Resolves with undefined if the bot disconnects first. */
export async function findRoom(
  bot: RemoteBot,
  remote: Remote,
  wanted: Wanted,
  played: number,
  random: Random,
): Promise<Room | undefined> {
  for (;;) {
    if (!ownRoom(remote, wanted) && !bot.isGone) seek(remote, wanted, played, random);
    const room = ownRoom(remote, wanted);
    if (room || bot.isGone) return room;
    await anyChange(bot, remote.member, remote.lobby);
  }
}
