import {ANOTHER_ROUND} from '../core/input/answers.ts';
import {computer, isHuman, type Player} from '../core/players/players.ts';
import {type Host, RoundChanged, type ScriptRound} from '../games/narrator.ts';
import type {Seat} from '../games/rules.ts';
import type {Variant} from '../games/variants.ts';
import {type Session, startGame, usualPlayer} from '../session/session.ts';
import {type Dialogue, Leaving} from './dialogue.ts';
import {MovePrompt} from './move-prompt.ts';

function roundAt(movePrompt: MovePrompt, dialogue: Dialogue): ScriptRound {
  const {referee, driver} = movePrompt.controller;
  const mover = (): Seat => referee.waitingFor[0] ?? 0;
  const changed = async (): Promise<never> => {
    await movePrompt.secureResult();
    // A script keeps its own count, so it cannot follow a game that is played on in another window.
    if (referee.storage.hasMovedOn) throw new Leaving();
    if (referee.conclusion?.forfeitReason) dialogue.say(referee.conclusion.forfeitReason);
    throw new RoundChanged();
  };
  return {
    say: (line) => dialogue.say(line),
    async ask(prompt) {
      const answer = await movePrompt.keepingTheGame(() => movePrompt.ask(prompt, mover()));
      return answer === 'changed' ? changed() : answer.typed;
    },
    moves: () => referee.moves,
    isOver: () => referee.conclusion !== undefined,
    think: async () => (await driver.ask(mover())) ?? changed(),
    async play(move) {
      const played = referee.play(mover(), move);
      if (!played.ok) dialogue.say(played.reason);
      await (played.ok ? movePrompt.secureResult() : changed());
    },
  };
}

/** A script is for one person and the computer, so it suits any `--player` options that leave room for both. */
export const suitsScript = (named: readonly Player[]): boolean =>
  named.every(({kind}) => kind !== 'bot') && (named.length < 2 || named.filter(isHuman).length === 1);

export function hostFor(dialogue: Dialogue, session: Session, {game, chosen}: Variant, named: readonly Player[]): Host {
  const person = named.find(isHuman) ?? usualPlayer(session);
  const opponent = named.find((player) => !isHuman(player));
  let latest: MovePrompt | undefined;
  return {
    options: game.setup.optionsFor(chosen, session.random),
    random: session.random,
    personStarts: named.length === 2 ? named[0] === person : undefined,
    hasLevel: opponent !== undefined,
    say: (line) => dialogue.say(line),
    ask: (prompt) => dialogue.ask(prompt),
    confirm: (question) => (latest && question === ANOTHER_ROUND ? latest.wantsAnother() : dialogue.confirm(question)),
    startRound(personStarts) {
      const other = opponent ?? computer('easy');
      const referee = startGame(session, {game, players: personStarts ? [person, other] : [other, person], chosen});
      latest = new MovePrompt(dialogue, session, {referee});
      return roundAt(latest, dialogue);
    },
  };
}
