import {swapSeats} from '../play/new-game.ts';
import type {Referee} from '../play/referee.ts';
import {type Session, startGame} from '../session/session.ts';
import {Commentator} from './commentator.ts';
import type {Dialogue} from './dialogue.ts';
import {MovePrompt} from './move-prompt.ts';

/** Plays one game to its result, with every person in it answering here. */
export async function playGame(dialogue: Dialogue, session: Session, referee: Referee): Promise<MovePrompt> {
  const movePrompt = new MovePrompt(dialogue, session, {referee});
  const narrator = await referee.game.loadNarrator();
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

/** Plays a game, and then rematches for as long as they are wanted. */
export async function playRounds(dialogue: Dialogue, session: Session, first: Referee): Promise<void> {
  for (let referee = first; ; referee = startGame(session, swapSeats(referee.fixture))) {
    const movePrompt = await playGame(dialogue, session, referee);
    if (!(await movePrompt.wantsAnother())) return;
  }
}
