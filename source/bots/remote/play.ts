import {setTimeout as sleep} from 'node:timers/promises';
import type {Console} from '../../core/input/console.ts';
import {isHuman, type Player} from '../../core/players/players.ts';
import type {Random} from '../../core/random.ts';
import {Failure, valueOrFail} from '../../core/result.ts';
import {textOf} from '../../core/text/text.ts';
import {Watched} from '../../core/watched.ts';
import type {Variant} from '../../games/catalogue.ts';
import {otherSeat, type Seat} from '../../games/rules.ts';
import {FULL} from '../../lobby/lobby.ts';
import {isOpenTo} from '../../lobby/offer.ts';
import type {Room} from '../../lobby/room.ts';
import {describeResult, describeStorage} from '../../play/finished.ts';
import {newGame, swapSeats} from '../../play/new-game.ts';
import {SeatDriver} from '../../play/seat-driver.ts';
import type {Remote} from '../../session/session.ts';
import {Link} from '../link.ts';
import {hungUp, seatBot} from '../protocol.ts';

const MOST_FORFEITS_IN_A_ROW = 3;
/** Time for a late answer, or the rest of a bad one, to arrive and be discarded. */
const SETTLING_MS = 1000;

/** A bot at the other end of an SSH session. It notifies its watchers when it disconnects. */
class RemoteBot extends Watched {
  readonly link: Link;
  #forfeitsInARow = 0;
  isGone = false;

  constructor(console: Console) {
    super();
    this.link = new Link((text) => void console.print(text).catch(() => {}));
    const go = (): void => {
      this.isGone = true;
      this.link.fail(hungUp());
      this.changed();
    };
    console.input.on('data', (bytes) => this.link.receive(String(bytes))).on('end', go);
    console.gone?.addEventListener('abort', go);
    if (console.gone?.aborted) go();
  }

  /** Call between games. The server cannot restart a bot, so a bot that stays broken is disconnected. */
  async recover(hasFailed: boolean): Promise<void> {
    this.#forfeitsInARow = hasFailed ? this.#forfeitsInARow + 1 : 0;
    if (this.#forfeitsInARow === 0 || this.isGone) return;
    if (this.#forfeitsInARow >= MOST_FORFEITS_IN_A_ROW || this.link.fault?.kind === 'silent') {
      throw new Failure('This bot is not fit to play on. Mend it, and connect again.');
    }
    await sleep(SETTLING_MS);
    if (!this.isGone) this.link.reset();
  }
}

/** What a bot has connected to play. With neither a room nor an opponent, it waits for challenges. */
interface Wanted extends Variant {
  readonly room?: string;
  /** The computer, or a bot that is waiting. */
  readonly against?: Player;
  readonly games: number;
}

interface BotSession {
  readonly console: Console;
  readonly remote: Remote;
  readonly random: Random;
  /** Reserves `work` moves of the server time that all bots share, and returns the milliseconds to wait first. */
  book(work: number): number;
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
    if (!lobby.hasPlaceFor([])) throw new Failure(FULL);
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

/** A remote bot has longer for a move than a local one, because the time includes the network. */
const MOVE_MS = 3000;
/** The pause between moves while anyone is watching. */
const WATCHED_PAUSE_MS = 450;
/** Storing a result and opening a room take about as long as this many moves. */
const WORK_A_GAME = 10;
const LONGEST_WAIT_MS = 30_000;

/** Resolves with whether the bot failed to answer a turn. */
async function playOut(bot: RemoteBot, room: Room, seat: Seat, {console, book}: BotSession): Promise<boolean> {
  const {referee} = room;
  const agent = seatBot(bot.link, referee, seat, Math.min(MOVE_MS, room.clockMs || MOVE_MS));
  const driver = new SeatDriver(referee, {[seat]: agent});
  // A person sets the pace of their own game, and must not queue behind other bots.
  const isPaced = !referee.players.some(isHuman);
  // Waiting for server time must never run out the room's clock.
  const longestWaitMs = Math.min(LONGEST_WAIT_MS, room.clockMs / 3 || LONGEST_WAIT_MS);
  let work = WORK_A_GAME;
  let hasFailed = false;
  while (!referee.conclusion && !room.isClosed) {
    if (bot.isGone && !referee.storage.isWaiting) {
      referee.concede(seat, 'forfeited', `${referee.names[seat]}: ${hungUp().message}`);
    } else if (driver.seatToMove === undefined) {
      await bot.nextChange(room);
    } else {
      const waitMs = isPaced ? Math.max(book(work), room.spectators > 0 ? WATCHED_PAUSE_MS : 0) : 0;
      work = 1;
      if (waitMs > 0) await sleep(Math.min(waitMs, longestWaitMs), undefined, {signal: console.gone}).catch(() => {});
      if (driver.seatToMove === undefined) continue;
      const move = await driver.ask(seat, console.gone);
      if (move === undefined) hasFailed = true;
      else referee.play(seat, move);
    }
  }
  return hasFailed;
}

function describeWait({game, room, against}: Wanted): string {
  if (against) return `${game.title} against ${against.name}.`;
  return room === undefined ? `Waiting for challenges to ${game.title}.` : `Waiting in room ${room}.`;
}

/**
 * The front end for a bot over SSH. Its standard output has only the protocol's lines, and what its author should
 * know goes to its standard error.
 */
export async function playAsBot(session: BotSession, wanted: Wanted): Promise<void> {
  const {console, remote, random} = session;
  const {member} = remote;
  const bot = new RemoteBot(console);
  const say = (...lines: (string | undefined)[]): void =>
    console.printError(textOf(lines.flatMap((line) => line ?? [])));
  let last: {readonly room: Room; leave(): void} | undefined;
  if (!wanted.against && wanted.room === undefined) member.waitsToPlay = wanted.game;
  say(`You are ${member.name}. ${describeWait(wanted)}`);

  try {
    for (let played = 0; played < wanted.games; played++) {
      while (!ownRoom(remote, wanted) && !bot.isGone) {
        seek(remote, wanted, played, random);
        if (!ownRoom(remote, wanted)) await bot.nextChange(member, remote.lobby);
      }
      const room = ownRoom(remote, wanted);
      if (!room) return;
      // The computer never asks for a rematch, so this links the rooms for spectators to follow the bot.
      if (wanted.against?.kind === 'computer') last?.room.answerRematch(room);
      last?.leave();
      last = {room, leave: member.enter(room)};
      const seat = room.seatOf(member.player) ?? 0;
      const hasFailed = await playOut(bot, room, seat, session);

      const {conclusion} = room.referee;
      if (!conclusion) return;
      const {game, forfeitReason, stored} = conclusion;
      const whyUncounted = game.rated && stored.ok ? undefined : describeStorage(conclusion);
      say(forfeitReason, `Game ${game.id}: ${describeResult(game)}`, whyUncounted);
      if (played + 1 === wanted.games) return;
      if (bot.isGone && Number.isFinite(wanted.games)) throw new Failure('The bot has gone, with games left to play.');
      await bot.recover(hasFailed);
      if (!bot.isGone && room.isSeated(otherSeat(seat))) room.askForRematch(seat);
    }
  } finally {
    last?.leave();
  }
}
