import {Failure} from '../core/failure.ts';
import {ANOTHER_ROUND} from '../core/input/answers.ts';
import {isHuman} from '../core/players/players.ts';
import type {Game} from '../games/game.ts';
import {moveRange} from '../games/moves.ts';
import type {Seat} from '../games/rules.ts';
import type {Referee} from '../play/referee.ts';
import {type CommandView, onlyIf, runCommand, viewOf} from '../session/form.ts';
import {gameForm, PRACTICE_QUESTION} from '../session/game/commands.ts';
import {GameController, type GameSource} from '../session/game/controller.ts';
import {commandFor} from '../session/seats.ts';
import type {Session} from '../session/session.ts';
import {type Dialogue, Leaving, SteppingAway} from './dialogue.ts';
import {RELEASED_WORDS} from './released-menus.ts';
import {isReport, printRoute} from './reports.ts';

const practiceWarning = ({secret}: Game): string =>
  `A hint${secret ? '' : ' or an undo'} makes this game practice: it will not count in the league.`;

/** What came of a move prompt: something to read as a move, or a word that changed the game. */
type Answer = {readonly typed: string} | 'changed';

/** One game as plain mode sees it: the words that work at a move prompt, and making sure of the result. */
export class MovePrompt {
  readonly referee: Referee;
  readonly controller: GameController;
  readonly #dialogue: Dialogue;
  #toldOfTrouble = false;

  constructor(dialogue: Dialogue, session: Session, source: GameSource) {
    this.controller = new GameController(session, source, (line) => dialogue.say(line));
    this.referee = this.controller.referee;
    this.#dialogue = dialogue;
  }

  /** Deals with the game's commands itself, and asks again. It also gives up if the game ends meanwhile. */
  async ask(prompt: string, seat: Seat, until?: Promise<unknown>): Promise<Answer> {
    const {turns} = this.referee.saved;
    for (;;) {
      this.#reportTrouble();
      const typed = await this.#dialogue.askUnless(prompt, {secret: this.referee.controls.secret, until});
      if (typed === undefined) return 'changed';
      const word = typed.toLowerCase();
      if (word === 'quit') throw new Leaving();
      if (word === 'back' && this.#canStepAway) throw new SteppingAway();
      if (word === 'help' || word === '?') this.#help();
      else if (!(await this.#obey(word))) return {typed};
      if (this.referee.saved.turns !== turns || !this.referee.waitingFor.includes(seat)) return 'changed';
    }
  }

  /** What can be typed at a move prompt. */
  words(): string[] {
    const {game, controls, allowsHelp, isRated} = this.referee;
    const listed = this.#commands.filter(({isUnlisted}) => !isUnlisted).map(({id}) => id);
    const words = [...RELEASED_WORDS.filter((word) => listed.includes(word)), 'help'];
    const move = controls.words ? moveRange(controls) : `a ${controls.noun} (${moveRange(controls)})`;
    const enter = `Enter ${move}, or ${words.join(', ')} or quit.`;
    return allowsHelp && isRated ? [enter, practiceWarning(game)] : [enter];
  }

  /** Obeys a question or a remark, neither of which need wait for the player's turn. */
  readonly obeyOutOfTurn = async (line: string): Promise<boolean> => {
    const word = line.split(' ')[0] ?? '';
    if (word === 'help' && this.#dialogue.console.interactive) this.#help();
    else return !RELEASED_WORDS.includes(word) && this.#obey(line);
    return true;
  };

  /** Asks for another round. The commands of the result, such as `review`, work here too, and `isYes` takes other words for yes. */
  async wantsAnother(isYes?: (word: string) => boolean): Promise<boolean> {
    return this.#dialogue.confirm(ANOTHER_ROUND, async (typed) =>
      isYes?.(typed.toLowerCase()) ? 'yes' : this.#obey(typed.toLowerCase()),
    );
  }

  /** Returns once the result is stored, if there is one. Otherwise it fails, having offered to try again. */
  async secureResult(): Promise<void> {
    for (;;) {
      while (this.referee.storage.isWaiting) await this.referee.nextChange();
      const stored = this.referee.conclusion?.stored;
      if (!stored || stored.ok) return;
      this.#dialogue.say(`The game is over, but its result is not saved. ${stored.reason}`);
      if (!(await this.#dialogue.confirm('Try to save it again? (Y/N): '))) {
        const kept = this.referee.storage.trouble ? '' : ' The game waits under Continue.';
        throw new Failure(`The result was not saved.${kept}`);
      }
      this.referee.store();
    }
  }

  /** Runs part of the game. If the player leaves during it, they hear what has become of the game. */
  async keepingTheGame<Value>(play: () => Promise<Value>): Promise<Value> {
    try {
      return await play();
    } catch (error) {
      if (error instanceof Leaving) this.#sayWhereItIs();
      throw error;
    } finally {
      this.controller.dropHint();
    }
  }

  /** There are other slow games to see to, or things to do to a tournament at this keyboard. */
  get #canStepAway(): boolean {
    const {days, tournament, venue} = this.referee.saved;
    return days !== undefined || (tournament !== undefined && venue === 'local');
  }

  #sayWhereItIs(): void {
    const {saved, conclusion, players, moves} = this.referee;
    const begun = moves.length > 0 || saved.turns.some(([seat]) => isHuman(players[seat]));
    if (conclusion || !begun || saved.venue === 'ssh-versus') return;
    if (this.referee.storage.trouble) this.referee.store();
    if (this.referee.storage.trouble) throw new Failure(`The game could not be saved. ${this.referee.storage.trouble}`);
    this.#dialogue.say(
      `The game is saved under Continue${saved.venue === 'local' ? `: run ${commandFor('continue', players)}` : ''}.`,
    );
  }

  #reportTrouble(): void {
    const trouble = this.referee.storage.trouble;
    if (trouble && !this.#toldOfTrouble) this.#dialogue.say(`This game is not being saved. ${trouble}`);
    this.#toldOfTrouble = trouble !== undefined;
  }

  /** The prompts themselves deal with leaving, saving and playing again. */
  get #commands(): CommandView[] {
    return viewOf(gameForm(this.controller)).commands.filter(
      ({id}) => !['leave', 'back', 'save', 'rematch', 'next', 'easier'].includes(id),
    );
  }

  #help(): void {
    const {game, chosen} = this.referee.fixture;
    const others = this.#commands.filter(({id, isUnlisted}) => !isUnlisted && !RELEASED_WORDS.includes(id));
    this.#dialogue.say(
      ...game.howToPlay(chosen),
      ...this.words(),
      `You can also enter ${[...others.map(({id, label}) => (label.startsWith(id) ? label : id)), ...onlyIf(this.#canStepAway, 'back')].join(', ')}.`,
    );
  }

  /** False if the line is no command. None asks to be confirmed, since a script could not foresee the question. */
  async #obey(line: string): Promise<boolean> {
    const command = this.#commands.find(({id}) => line === id || line.startsWith(`${id} `));
    if (!command) return false;
    if (command.confirm === PRACTICE_QUESTION) this.#dialogue.say(practiceWarning(this.referee.game));
    const outcome = await runCommand(gameForm(this.controller), command.id, line.slice(command.id.length).trim());
    this.#dialogue.say(...(outcome.ok ? (outcome.value.said ?? []) : [outcome.reason]));
    const routes = outcome.ok && 'routes' in outcome.value ? outcome.value.routes : [];
    for (const route of routes) if (isReport(route)) await printRoute(this.#dialogue, this.controller.session, route);
    return true;
  }
}
