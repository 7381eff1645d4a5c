import {computer, isHuman, type Player} from '../core/players/players.ts';
import {type Host, RoundChanged, type ScriptRound} from '../games/narrator.ts';
import type {Seat} from '../games/rules.ts';
import {type GameRequest, type Session, startGame, usualPlayer} from '../session/session.ts';
import {type Dialogue, Leaving} from './dialogue.ts';
import {PlainGame} from './game.ts';

function roundAt(game: PlainGame, dialogue: Dialogue): ScriptRound {
  const {referee, driver} = game.controller;
  const mover = (): Seat => referee.waitingFor[0] ?? 0;
  const changed = async (): Promise<never> => {
    await game.secureResult();
    // A game's own dialogue keeps its own running total, so it cannot follow moves made in another window.
    if (referee.storage.hasMovedOn) throw new Leaving();
    if (referee.conclusion?.forfeitReason) dialogue.say(referee.conclusion.forfeitReason);
    throw new RoundChanged();
  };
  return {
    say: (line) => dialogue.say(line),
    ask: async (prompt) => (await game.keepingTheGame(game.ask(prompt, mover()))) ?? changed(),
    moves: () => referee.moves,
    isOver: () => referee.conclusion !== undefined,
    think: async () => (await driver.ask(mover())) ?? changed(),
    play: async (move) => ((await game.keepingTheGame(game.play(mover(), move))) ? game.secureResult() : changed()),
    wantsAnother: () => game.wantsAnother(),
  };
}

/** A game's own dialogue is for one person against the computer. This checks that the named players allow that. */
export const suitsScript = (named: readonly Player[]): boolean =>
  named.every(({kind}) => kind !== 'bot') && (named.length < 2 || named.filter(isHuman).length === 1);

/** What a game's own dialogue needs in order to ask its questions and play its rounds. */
export function hostFor(dialogue: Dialogue, session: Session, {game, chosen, players: named}: GameRequest): Host {
  const person = named.find(isHuman) ?? usualPlayer(session);
  const opponent = named.find((player) => !isHuman(player));
  return {
    options: game.setup.optionsFor(chosen, session.random),
    random: session.random,
    personStarts: named.length === 2 ? named[0] === person : undefined,
    hasLevel: opponent !== undefined,
    say: (line) => dialogue.say(line),
    ask: (prompt) => dialogue.ask(prompt),
    startRound(personStarts) {
      const other = opponent ?? computer('easy');
      const referee = startGame(session, {game, players: personStarts ? [person, other] : [other, person], chosen});
      return roundAt(new PlainGame(dialogue, session, {referee}), dialogue);
    },
  };
}
