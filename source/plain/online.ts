import {clock, describeSeconds} from '../core/time/clock.ts';
import type {Watched} from '../core/watched.ts';
import {otherSeat, SEATS, type Seat} from '../games/rules.ts';
import type {Member} from '../lobby/member.ts';
import {describeTerms} from '../lobby/offer.ts';
import type {Room} from '../lobby/room.ts';
import {type Outcome, runCommand} from '../session/form.ts';
import {describeWait, slowOfferForm, timeLeftIn} from '../session/forms/slow.ts';
import {gameForm} from '../session/game/commands.ts';
import {describeNextGame} from '../session/game/view.ts';
import {STAY} from '../session/outcomes.ts';
import type {Remote, Session} from '../session/session.ts';
import {type Dialogue, HOW_TO_STOP, Interrupted, Leaving, SteppingAway, type Waiting} from './dialogue.ts';
import {PlainGame} from './game.ts';

/** How long before the end of the move clock a player is warned. */
const WARNINGS_MS = [30_000, 10_000];
const FOR_A_GAME: Waiting = {word: 'back', needsInput: true};

/** Returns false if the player gave up the wait. */
async function waitUntil(
  dialogue: Dialogue,
  watched: Watched[],
  isDone: () => boolean,
  how: Waiting,
): Promise<boolean> {
  const {done, stop} = dialogue.watchFor(watched, isDone);
  const waiting = isDone() ? Promise.resolve(true) : dialogue.waitFor(done, how);
  if (!(await waiting.finally(stop))) return false;
  if (dialogue.console.gone?.aborted) throw new Leaving();
  return true;
}

/** Says when a player drops out or comes back, and passes on reactions. */
function relayNews(dialogue: Dialogue, room: Room, own: Seat | undefined): () => void {
  const dropped = new Set<Seat>();
  let seated = SEATS.filter((seat) => room.isSeated(seat));
  let {reaction} = room;
  return room.subscribe(() => {
    const {names} = room.referee;
    for (const seat of SEATS.filter((seat) => seat !== own && !room.referee.conclusion)) {
      const until = room.heldUntil(seat);
      if (until !== undefined && seated.includes(seat)) {
        const seconds = describeSeconds(clock.msUntil(until));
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

/** Plain mode shows no clock, so it warns a player whose time is running out. */
function warnOfClock(dialogue: Dialogue, room: Room, seat: Seat | undefined): () => void {
  let cancels: (() => void)[] = [];
  const setTimers = (isPlaying = true): void => {
    for (const cancel of cancels) cancel();
    const isDue = isPlaying && room.referee.waitingFor.some((each) => each === seat);
    const leftMs = isDue && room.moveBy !== undefined ? clock.msUntil(room.moveBy) : 0;
    cancels = WARNINGS_MS.filter((ms) => ms < leftMs).map((ms) =>
      clock.after(leftMs - ms, () => dialogue.say(`Move within ${describeSeconds(ms)}, or you lose.`)),
    );
  };
  const unsubscribe = room.subscribe(setTimers);
  setTimers();
  return () => {
    unsubscribe();
    setTimers(false);
  };
}

/** Waits for the player's turn in a live game, and takes it. A spectator waits for the end. */
async function liveTurn(dialogue: Dialogue, game: PlainGame, seat: Seat | undefined): Promise<void> {
  const {referee, obeyOutOfTurn: obey} = game;
  const isOver = (): boolean => referee.waitingFor.length === 0;
  const isDue = (): boolean => isOver() || referee.waitingFor.some((each) => each === seat);
  const hasWaited = await waitUntil(dialogue, [referee], isDue, {word: seat === undefined ? 'back' : 'resign', obey});
  if (hasWaited && isOver()) return;
  if (seat === undefined) throw new SteppingAway();
  if (!hasWaited) return void referee.concede(seat, 'resigned');
  const ended = dialogue.watchFor([referee], isOver);
  await game.takeTurn(seat, ended.done).finally(ended.stop);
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
  const game = new PlainGame(dialogue, session, {room});
  const leave = remote.member.enter(room);
  const stops = [relayNews(dialogue, room, seat), warnOfClock(dialogue, room, seat), leave];
  try {
    dialogue.say(`${referee.title}: ${referee.names.join(' against ')}.`);
    dialogue.say(...(seat === undefined ? [HOW_TO_STOP] : game.words()));
    if (seat !== undefined && room.clockMs > 0)
      dialogue.say(`Each move must be made within ${describeSeconds(room.clockMs)}.`);
    if (room.awaitsFirstArrival) dialogue.say('No clock runs until both players are here.');
    else if (room.isPaused) dialogue.say('The game was interrupted. No clock runs until both players are back.');
    await game.playOut(() => liveTurn(dialogue, game, seat));
    const next = describeNextGame(game.controller);
    if (next) dialogue.say(next);
    if (seat !== undefined && remote.lobby.allowsRematch(room) && (await game.wantsAnother()))
      await offerRematch(dialogue, remote, room, seat);
  } finally {
    for (const stop of stops) stop();
    const partingLine = remote.lobby.presence.partingLineFor(remote.member);
    if (partingLine && seat !== undefined) dialogue.say(partingLine);
  }
}

function passOnNews(dialogue: Dialogue, member: Member, news = member.news): void {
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

/** Runs an activity, and interrupts it if the lobby calls the player to a game, as a tournament can at any time. */
export async function unlessCalledToGame(dialogue: Dialogue, member: Member, activity: () => unknown): Promise<void> {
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

/** The opponent in a paused game may never return, so the player is asked before being put in the game. */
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
      // A different offer was made by the player's other connection, and must not be withdrawn.
      if (lobby.offerBy(member) === offer) lobby.withdraw(member);
    });
  }
  await playActiveRooms(dialogue, session, remote);
}

/**
 * Asks for the player's move, or waits for the opponent's. Even the wait is a prompt, so that the end of piped input ends
 * the session, and so that no line is kept for a turn that may be days away.
 */
async function slowTurn(dialogue: Dialogue, game: PlainGame, room: Room, seat: Seat): Promise<void> {
  const {referee} = game;
  const isOwnTurn = referee.waitingFor.includes(seat);
  const hasPassed = (): boolean => referee.waitingFor.includes(seat) !== isOwnTurn || referee.waitingFor.length === 0;
  const {done, stop} = dialogue.watchFor([referee], hasPassed);
  if (isOwnTurn) {
    dialogue.say(`Your move, with ${timeLeftIn(room)} left.`);
    await game.takeTurn(seat, done).finally(stop);
  } else {
    dialogue.say(`${referee.names[otherSeat(seat)]} has ${timeLeftIn(room)} to move.`);
    const typed = await game.ask('Wait here, or enter back or quit: ', seat, done).finally(stop);
    if (typed) dialogue.say('It is not your turn, so nothing was played.');
  }
  if (dialogue.console.gone?.aborted) throw new Leaving();
}

/** Plays a game that lasts days, until it ends or the player leaves. The returned outcome opens any rematch. */
export async function playSlowGame(dialogue: Dialogue, session: Session, remote: Remote, room: Room): Promise<Outcome> {
  const [{referee}, {lobby, member}] = [room, remote];
  const seat = room.seatOf(member.player) ?? 0;
  const game = new PlainGame(dialogue, session, {room});
  passOnNews(dialogue, member);
  const stops = [member.enter(room), relayNews(dialogue, room, seat)];
  try {
    dialogue.say(`${referee.game.title}: ${referee.names.join(' against ')}.`, ...game.words());
    await game.playOut(() => slowTurn(dialogue, game, room, seat));
    passOnNews(dialogue, member);
    if (!lobby.allowsRematch(room) || !(await game.wantsAnother())) return STAY;
    return await runCommand(gameForm(game.controller), 'rematch');
  } finally {
    for (const stop of stops) stop();
  }
}

/** Waits on a slow offer until the player goes back. Returns the game's room if the offer is accepted meanwhile. */
export async function awaitSlowGame(dialogue: Dialogue, remote: Remote, id: string): Promise<Room | undefined> {
  const {slow} = remote.lobby;
  const offer = slow.offerWithId(id);
  passOnNews(dialogue, remote.member);
  if (offer)
    dialogue.say(`${describeTerms(offer)}. ${describeWait(offer)}.`, 'The offer stays open while you are away.');
  const answered = dialogue.watchFor([slow], () => slow.offerWithId(id) === undefined);
  try {
    for (;;) {
      const typed = await dialogue.askUnless('Wait here, or enter withdraw, back or quit: ', {until: answered.done});
      const word = typed?.toLowerCase();
      if (word === undefined) return slow.roomWithId(id);
      if (word === 'quit') throw new Leaving();
      if (word === 'back') return undefined;
      if (word === 'withdraw') {
        const outcome = await runCommand(slowOfferForm(remote, id), word);
        return void dialogue.say(outcome.ok ? 'The offer is withdrawn.' : outcome.reason);
      }
      if (word) dialogue.say('The game has not begun, so nothing was played.');
    }
  } finally {
    answered.stop();
    passOnNews(dialogue, remote.member);
  }
}
