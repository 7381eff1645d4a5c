import {computer} from '../core/players/players.ts';
import {atLevel, type Fixture, swapSeats} from '../play/new-game.ts';
import type {Referee} from '../play/referee.ts';
import {type Session, startGame} from '../session/session.ts';
import {Commentator} from './commentator.ts';
import type {Dialogue} from './dialogue.ts';
import {MovePrompt} from './move-prompt.ts';

/** Plays one game to its result, with every person in it answering here. */
export async function playGame(dialogue: Dialogue, session: Session, referee: Referee): Promise<MovePrompt> {
  const movePrompt = new MovePrompt(dialogue, session, {referee});
  const narrator = await referee.game.load.narrator();
  dialogue.say(`${referee.title}: ${referee.names.join(' against ')}.`, ...movePrompt.words());
  const commentator = new Commentator(dialogue, referee, narrator);
  const {driver} = movePrompt.controller;

  const playTurns = async (): Promise<void> => {
    for (let [seat] = referee.waitingFor; seat !== undefined; [seat] = referee.waitingFor) {
      // The computer goes first where both pick at once, so its pick is made before there is one to see.
      await (driver.seatToMove === undefined ? commentator.takeTurn(movePrompt, seat) : referee.nextChange());
    }
  };
  const stopDriver = driver.start();
  await movePrompt.keepingTheGame(playTurns).finally(stopDriver);
  commentator.stop();
  await movePrompt.secureResult();
  commentator.sayResult();
  return movePrompt;
}

/** What the player wants after a result: the same game, another level, or nothing. */
async function askForNext(dialogue: Dialogue, movePrompt: MovePrompt): Promise<Fixture | undefined> {
  let {fixture} = movePrompt.referee;
  const offer = movePrompt.controller.levelOffer;
  const word = offer?.isUp ? 'next' : 'easier';
  if (offer) dialogue.say(`To play ${computer(offer.level).name} instead, enter ${word}.`);
  const takesOffer = (typed: string): boolean => {
    if (!offer || typed !== word) return false;
    fixture = atLevel(fixture, offer.level);
    return true;
  };
  return (await movePrompt.wantsAnother(takesOffer)) ? fixture : undefined;
}

/** Plays a game, and then more for as long as they are wanted. */
export async function playRounds(dialogue: Dialogue, session: Session, referee: Referee): Promise<void> {
  let next = await askForNext(dialogue, await playGame(dialogue, session, referee));
  while (next)
    next = await askForNext(dialogue, await playGame(dialogue, session, startGame(session, swapSeats(next))));
}
