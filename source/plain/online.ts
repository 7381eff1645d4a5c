import {count} from '../core/text/text.ts';
import {clock} from '../core/time/clock.ts';
import type {Watched} from '../core/watched.ts';
import {otherSeat, SEATS, type Seat} from '../games/rules.ts';
import type {Member} from '../lobby/member.ts';
import {describeTerms} from '../lobby/offer.ts';
import type {Room} from '../lobby/room.ts';
import type {Remote, Session} from '../session/session.ts';
import {Commentator} from './commentator.ts';
import {type Dialogue, HOW_TO_STOP, Interrupted, Leaving, type Waiting} from './dialogue.ts';
import {MovePrompt} from './move-prompt.ts';

/** How long before the end of the move clock a player is warned. */
const WARNINGS_MS = [30_000, 10_000];
const FOR_A_GAME: Waiting = {word: 'back', needsInput: true};

const secondsIn = (ms: number): string => count(Math.round(ms / 1000), 'second');

/** False if the player gave up the wait instead. */
async function waitUntil(
  dialogue: Dialogue,
  watched: readonly Watched[],
  isDone: () => boolean,
  options: Waiting,
): Promise<boolean> {
  const {done, stop} = dialogue.watchFor(watched, isDone);
  try {
    if (!isDone() && !(await dialogue.waitFor(done, options))) return false;
  } finally {
    stop();
  }
  if (dialogue.console.gone?.aborted) throw new Leaving();
  return true;
}

/** Says when a player drops out or comes back, and passes on reactions. */
export function relayNews(dialogue: Dialogue, room: Room, own: Seat | undefined): () => void {
  const dropped = new Set<Seat>();
  let seated = SEATS.filter((seat) => room.isSeated(seat));
  let {reaction} = room;
  return room.subscribe(() => {
    const {names} = room.referee;
    for (const seat of SEATS.filter((seat) => seat !== own && !room.referee.conclusion)) {
      const until = room.heldUntil(seat);
      if (until !== undefined && seated.includes(seat)) {
        const seconds = secondsIn(clock.msUntil(until));
        dialogue.say(`${names[seat]} has dropped out, and loses unless they are back within ${seconds}.`);
        dropped.add(seat);
      }
      if (room.isSeated(seat) && dropped.delete(seat)) dialogue.say(`${names[seat]} is back.`);
    }
    if (room.reaction && room.reaction !== reaction)
      dialogue.say(`${names[room.reaction.seat]}: ${room.reaction.text}`);
    seated = SEATS.filter((seat) => room.isSeated(seat));
    reaction = room.reaction;
  });
}

/** There is no clock to look at here, so a player whose time is running out is told. */
function warnOfClock(dialogue: Dialogue, room: Room, seat: Seat | undefined): () => void {
  let stopTimer: (() => void) | undefined;
  const setTimer = (lastWarning = Number.POSITIVE_INFINITY): void => {
    stopTimer?.();
    if (seat === undefined || room.moveBy === undefined || !room.referee.waitingFor.includes(seat)) return;
    const leftMs = clock.msUntil(room.moveBy);
    const warning = WARNINGS_MS.find((ms) => ms < Math.min(leftMs, lastWarning));
    if (warning === undefined) return;
    stopTimer = clock.after(leftMs - warning, () => {
      dialogue.say(`Move within ${secondsIn(warning)}, or you lose.`);
      setTimer(warning);
    });
  };
  const unsubscribe = room.subscribe(setTimer);
  setTimer();
  return () => {
    unsubscribe();
    stopTimer?.();
  };
}

async function playTurns(
  dialogue: Dialogue,
  room: Room,
  movePrompt: MovePrompt,
  seat: Seat | undefined,
): Promise<void> {
  const {referee} = room;
  const commentator = new Commentator(dialogue, referee, await referee.game.load.narrator());
  const isOver = (): boolean => referee.conclusion !== undefined;
  const isOwnTurn = (): boolean => seat !== undefined && referee.waitingFor.includes(seat);
  const ended = dialogue.watchFor([referee], isOver);
  const word = seat === undefined ? 'back' : 'resign';
  try {
    while (!isOver()) {
      if (await waitUntil(dialogue, [referee], () => isOver() || isOwnTurn(), {word, obey: movePrompt.obeyOutOfTurn})) {
        if (seat !== undefined && isOwnTurn()) await commentator.takeTurn(movePrompt, seat, ended.done);
      } else if (seat === undefined) return;
      else referee.concede(seat, 'resigned');
    }
  } finally {
    commentator.stop();
    ended.stop();
  }
  if (seat !== undefined) await movePrompt.secureResult();
  commentator.sayResult();
}

async function offerRematch(dialogue: Dialogue, {member}: Remote, room: Room, seat: Seat): Promise<void> {
  const other = otherSeat(seat);
  room.askForRematch(seat);
  const isAnswered = (): boolean =>
    !room.wantsRematch(seat) || member.activeRoom !== undefined || !room.isSeated(other);
  if (!isAnswered()) dialogue.say(`Waiting for ${room.referee.names[other]} to agree.`, HOW_TO_STOP);
  const waited = await waitUntil(dialogue, [room, member], isAnswered, FOR_A_GAME);
  if (waited && !member.activeRoom && !room.isSeated(other)) dialogue.say(`${room.referee.names[other]} has left.`);
}

/** Plays in a room, or watches if the player has no seat in it. */
export async function enterRoom(dialogue: Dialogue, session: Session, remote: Remote, room: Room): Promise<void> {
  const {referee} = room;
  const seat = room.seatOf(remote.member.player);
  const movePrompt = new MovePrompt(dialogue, session, {room});
  const leave = remote.member.enter(room);
  const stops = [relayNews(dialogue, room, seat), warnOfClock(dialogue, room, seat), leave];
  try {
    dialogue.say(`${referee.title}: ${referee.names.join(' against ')}.`);
    dialogue.say(...(seat === undefined ? [HOW_TO_STOP] : movePrompt.words()));
    if (seat !== undefined && room.clockMs > 0)
      dialogue.say(`Each move must be made within ${secondsIn(room.clockMs)}.`);
    if (room.awaitsFirstArrival) dialogue.say('No clock runs until both players are here.');
    else if (room.isPaused) dialogue.say('The game was interrupted. No clock runs until both players are back.');
    await playTurns(dialogue, room, movePrompt, seat);
    if (seat !== undefined && remote.lobby.allowsRematch(room) && (await movePrompt.wantsAnother()))
      await offerRematch(dialogue, remote, room, seat);
  } finally {
    for (const stop of stops) stop();
    const {partingLine} = remote.member;
    if (partingLine && seat !== undefined) dialogue.say(partingLine);
  }
}

export function passOnNews(dialogue: Dialogue, member: Member, news = member.news): void {
  if (!news) return;
  dialogue.say(news);
  member.tell(undefined);
}

/** Plays every game that the lobby has called the player to, and passes on any news. */
export async function playActiveRooms(dialogue: Dialogue, session: Session, remote: Remote): Promise<void> {
  const {member} = remote;
  dialogue.interruption = undefined;
  for (passOnNews(dialogue, member); member.activeRoom; passOnNews(dialogue, member)) {
    await enterRoom(dialogue, session, remote, member.activeRoom);
  }
}

/** Does something that gives way if the lobby calls the player to a game, as a tournament can at any time. */
export async function unlessCalledToGame(
  dialogue: Dialogue,
  {member}: Remote,
  activity: () => Promise<unknown>,
): Promise<void> {
  let unsubscribe = (): void => undefined;
  dialogue.interruption = new Promise((resolve) => {
    unsubscribe = member.subscribe(() =>
      member.activeRoom ? resolve(member.activeRoom) : passOnNews(dialogue, member, member.newsElsewhere),
    );
  });
  try {
    await activity();
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    dialogue.say('', 'Your game is starting.');
  } finally {
    dialogue.interruption = undefined;
    unsubscribe();
  }
}

/** A paused game can wait for ever, so nobody is put in one unasked. */
export async function offerPausedGame(dialogue: Dialogue, {member}: Remote): Promise<void> {
  const room = member.activeRoom;
  if (!room?.isPaused || SEATS.some((seat) => room.isSeated(seat))) return;
  const question = `${room.referee.names.join(' against ')} was interrupted. Wait there for it to go on? (Y/N): `;
  if (!(await dialogue.confirm(question))) member.dismiss(room);
}

/** Waits until the player's offer is taken up or turned down, and plays. */
export async function awaitOpponent(dialogue: Dialogue, session: Session, remote: Remote): Promise<void> {
  const {lobby, member} = remote;
  const offer = lobby.offerBy(member);
  if (offer) {
    const whom =
      offer.room === undefined ? (offer.to?.name ?? 'an opponent') : `someone to join the room ${offer.room}`;
    dialogue.say(`${describeTerms(offer)}: waiting for ${whom}.`, HOW_TO_STOP);
    const isAnswered = (): boolean => lobby.offerBy(member) === undefined;
    await waitUntil(dialogue, [member], isAnswered, FOR_A_GAME).finally(() => {
      // A newer offer is another connection's, such as the one that replaced this when its line died.
      if (lobby.offerBy(member) === offer) lobby.withdraw(member);
    });
  }
  await playActiveRooms(dialogue, session, remote);
}
