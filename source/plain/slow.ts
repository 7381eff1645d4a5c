import {otherSeat, type Seat} from '../games/rules.ts';
import {describeTerms} from '../lobby/offer.ts';
import type {Room} from '../lobby/room.ts';
import {type Outcome, runCommand, STAY} from '../session/form.ts';
import {describeWait, slowOfferForm, timeLeftIn} from '../session/forms/slow.ts';
import {gameForm} from '../session/game/commands.ts';
import type {Remote, Session} from '../session/session.ts';
import {Commentator} from './commentator.ts';
import {type Dialogue, Leaving} from './dialogue.ts';
import {MovePrompt} from './move-prompt.ts';
import {passOnNews, relayNews} from './online.ts';

// Nothing here waits without reading, so a pipe that has run out always ends the session. No line is kept for a later
// turn either, since that may be days away and the position unseen.

async function playTurns(dialogue: Dialogue, room: Room, movePrompt: MovePrompt, seat: Seat): Promise<void> {
  const {referee} = room;
  const commentator = new Commentator(dialogue, referee, await referee.game.load.narrator());
  const isOwnTurn = (): boolean => referee.waitingFor.includes(seat);
  try {
    while (referee.waitingFor.length > 0) {
      const wasOwnTurn = isOwnTurn();
      const turnOver = dialogue.watchFor(
        [referee],
        () => isOwnTurn() !== wasOwnTurn || referee.waitingFor.length === 0,
      );
      const opponent = referee.names[otherSeat(seat)];
      dialogue.say(
        wasOwnTurn ? `Your move, with ${timeLeftIn(room)} left.` : `${opponent} has ${timeLeftIn(room)} to move.`,
      );
      const asking = wasOwnTurn
        ? commentator.takeTurn(movePrompt, seat, turnOver.done)
        : movePrompt.ask('Wait here, or enter back or quit: ', seat, turnOver.done);
      const answer = await asking.finally(turnOver.stop);
      if (typeof answer === 'object' && answer.typed) dialogue.say('It is not your turn, so nothing was played.');
      if (dialogue.console.gone?.aborted) throw new Leaving();
    }
  } finally {
    commentator.stop();
  }
  await movePrompt.secureResult();
  commentator.sayResult();
}

/** Plays a slow game until it ends or the player goes. It leads to the rematch, if they want one. */
export async function playSlowGame(
  dialogue: Dialogue,
  session: Session,
  {lobby, member}: Remote,
  room: Room,
): Promise<Outcome> {
  const {referee} = room;
  const seat = room.seatOf(member.player) ?? 0;
  const movePrompt = new MovePrompt(dialogue, session, {room});
  passOnNews(dialogue, member);
  const stops = [member.enter(room), relayNews(dialogue, room, seat)];
  try {
    dialogue.say(`${referee.game.title}: ${referee.names.join(' against ')}.`, ...movePrompt.words());
    await playTurns(dialogue, room, movePrompt, seat);
    passOnNews(dialogue, member);
    if (!lobby.allowsRematch(room) || !(await movePrompt.wantsAnother())) return STAY;
    return await runCommand(gameForm(movePrompt.controller), 'rematch');
  } finally {
    for (const stop of stops) stop();
  }
}

/** Waits beside a slow offer for as long as the player cares to. Gives its game, if it is taken up meanwhile. */
export async function awaitSlowGame(dialogue: Dialogue, remote: Remote, id: string): Promise<Room | undefined> {
  const {slow} = remote.lobby;
  const form = slowOfferForm(remote, id);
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
        const outcome = await runCommand(form, word);
        return void dialogue.say(outcome.ok ? 'The offer is withdrawn.' : outcome.reason);
      }
      if (word) dialogue.say('The game has not begun, so nothing was played.');
    }
  } finally {
    answered.stop();
    passOnNews(dialogue, remote.member);
  }
}
