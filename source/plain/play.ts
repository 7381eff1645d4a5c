import {computer} from '../core/players/players.ts';
import {atLevel, swapSeats} from '../play/new-game.ts';
import type {Referee} from '../play/referee.ts';
import {type Session, startGame} from '../session/session.ts';
import type {Dialogue} from './dialogue.ts';
import {PlainGame} from './game.ts';

/** Plays one game to its result, with every person in it answering here. */
export async function playGame(dialogue: Dialogue, session: Session, referee: Referee): Promise<PlainGame> {
  const game = new PlainGame(dialogue, session, {referee});
  const {driver} = game.controller;
  dialogue.say(`${referee.title}: ${referee.names.join(' against ')}.`, ...game.words());
  let stopDriver: (() => void) | undefined;
  const nextTurn = (): Promise<void> => {
    // The driver starts only now, so that the opening position is said before the computer's first move.
    stopDriver ??= driver.start();
    // When both seats pick at once, the computer picks first, so that it cannot have seen the person's pick.
    return driver.seatToMove === undefined ? game.takeTurn(referee.waitingFor[0] ?? 0) : referee.nextChange();
  };
  await game.keepingTheGame(game.playOut(nextTurn).finally(() => stopDriver?.()));
  return game;
}

/** Plays a game, and then more for as long as the player wants them, at the same level or another. */
export async function playRounds(dialogue: Dialogue, session: Session, first: Referee): Promise<void> {
  for (let referee = first; ; ) {
    const game = await playGame(dialogue, session, referee);
    let {fixture} = referee;
    const offer = game.controller.levelOffer;
    const word = offer?.isUp ? 'next' : 'easier';
    if (offer) dialogue.say(`To play ${computer(offer.level).name} instead, enter ${word}.`);
    const takesOffer = (typed: string): boolean => {
      if (!offer || typed !== word) return false;
      fixture = atLevel(fixture, offer.level);
      return true;
    };
    if (!(await game.wantsAnother(takesOffer))) return;
    referee = startGame(session, swapSeats(fixture));
  }
}
