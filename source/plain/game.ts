import {ANOTHER_ROUND} from '../core/input/answers.ts';
import {isHuman} from '../core/players/players.ts';
import {Failure} from '../core/result.ts';
import type {Game} from '../games/game.ts';
import {moveRange, readMove} from '../games/moves.ts';
import type {Move, Seat} from '../games/rules.ts';
import {describeResult, describeStorage} from '../play/finished.ts';
import type {Referee} from '../play/referee.ts';
import {describeRatingChange} from '../reports/league/table.ts';
import {type CommandView, onlyIf, runCommand} from '../session/form.ts';
import {gameForm, PRACTICE_QUESTION} from '../session/game/commands.ts';
import {GameController, type GameSource} from '../session/game/controller.ts';
import {commandFor} from '../session/seats.ts';
import type {Session} from '../session/session.ts';
import {type Dialogue, Leaving, SteppingAway} from './dialogue.ts';
import {isReport, printRoute} from './reports.ts';

/** The words that a game lists as it starts, in order. Scripts rely on that line, so only `help` lists newer words. */
const RELEASED_WORDS = ['hint', 'undo', 'stats', 'resign'];

/** The ids of game commands that cannot be typed, because plain mode has its own prompts for these actions. */
const NOT_WORDS = ['leave', 'back', 'save', 'rematch', 'next', 'easier'];

const practiceWarning = ({secret}: Game): string =>
  `A hint${secret ? '' : ' or an undo'} makes this game practice: it will not count in the league.`;

/** One game in plain mode: its prompts, the words that work at them, and saying what happens. */
export class PlainGame {
  readonly referee: Referee;
  readonly controller: GameController;
  readonly #dialogue: Dialogue;
  #toldOfTrouble = false;

  constructor(dialogue: Dialogue, session: Session, source: GameSource) {
    this.controller = new GameController(session, source, (line) => dialogue.say(line));
    this.referee = this.controller.referee;
    this.#dialogue = dialogue;
  }

  /** Says the position and then every move, while calling `nextTurn` until the game is over. Then says the result. */
  async playOut(nextTurn: () => Promise<unknown>): Promise<void> {
    const [dialogue, referee] = [this.#dialogue, this.referee];
    const narrator = await referee.game.load.narrator();
    let said = referee.viewFor('spectator');
    const position = (isBrief = dialogue.isBrief()) => narrator.position(said, referee.names, isBrief);
    if (!dialogue.hasOfferedBrief && String(position()) !== String(position(true))) {
      dialogue.say('To hear only each move, without the board, enter brief.');
      dialogue.hasOfferedBrief = true;
    }
    dialogue.say(...position());

    const unsubscribe = referee.subscribe(() => {
      const [before, movesBefore] = [said, referee.game.rules.movesOf(said)];
      const {moves, names} = referee;
      if (String(moves) === String(movesBefore)) return;
      said = referee.viewFor('spectator');
      if (movesBefore.some((move, index) => move !== moves[index])) dialogue.say('Move taken back.', ...position());
      else dialogue.say(...narrator.progress(before, said, names, dialogue.isBrief()));
    });
    try {
      while (referee.waitingFor.length > 0) await nextTurn();
    } finally {
      unsubscribe();
    }
    await this.secureResult();
    this.#sayResult();
  }

  /** Asks one seat for a move and plays it. If the move is refused, it says why and the turn stays. */
  async takeTurn(seat: Seat, until?: Promise<unknown>): Promise<void> {
    const {referee} = this;
    const narrator = await referee.game.load.narrator();
    const {controls, names} = referee;
    const typed = await this.ask(narrator.prompt(referee.viewFor('spectator'), seat, names), seat, until);
    if (typed === undefined) return;
    const move = readMove(typed, controls);
    if (move.ok) await this.play(seat, move.value, until);
    else this.#dialogue.say(move.reason);
  }

  /** Plays a move, once a person has got any quiz on it right. False if the move is refused, or the quiz is dropped. */
  async play(seat: Seat, move: Move, until?: Promise<unknown>): Promise<boolean> {
    const {moves, quiz: quizOn} = this.referee.controls;
    const quiz = this.controller.seats.includes(seat) && moves.includes(move) && quizOn?.(move);
    while (quiz) {
      const answer = await this.ask(quiz.question, seat, until);
      if (answer === undefined) return false;
      const correction = quiz.correct(answer);
      if (correction === undefined) break;
      this.#dialogue.say(correction);
    }
    const played = this.referee.play(seat, move);
    if (!played.ok) this.#dialogue.say(played.reason);
    return played.ok;
  }

  /** Asks until the answer is not one of the game's commands. Undefined if the game changes, or `until` resolves. */
  async ask(prompt: string, seat: Seat, until?: Promise<unknown>): Promise<string | undefined> {
    const {saved, storage} = this.referee;
    for (;;) {
      if (storage.trouble && !this.#toldOfTrouble)
        this.#dialogue.say(`This game is not being saved. ${storage.trouble}`);
      this.#toldOfTrouble = storage.trouble !== undefined;
      const typed = await this.#dialogue.askUnless(prompt, {secret: this.referee.controls.secret, until});
      if (typed === undefined) return undefined;
      const word = typed.toLowerCase();
      if (word === 'quit') throw new Leaving();
      if (word === 'back' && this.#canStepAway) throw new SteppingAway();
      if (word === 'help' || word === '?') this.#help();
      else if (!(await this.#obey(word))) return typed;
      if (this.referee.saved.turns !== saved.turns || !this.referee.waitingFor.includes(seat)) return undefined;
    }
  }

  /** Lines that say what can be typed at a move prompt. */
  words(): string[] {
    const {game, controls, allowsHelp, isRated} = this.referee;
    const listed = this.#commands.filter(({isUnlisted}) => !isUnlisted).map(({id}) => id);
    const words = [...RELEASED_WORDS.filter((word) => listed.includes(word)), 'help'];
    const move = controls.words ? moveRange(controls) : `a ${controls.noun} (${moveRange(controls)})`;
    return [`Enter ${move}, or ${words.join(', ')} or quit.`, ...onlyIf(allowsHelp && isRated, practiceWarning(game))];
  }

  /** Runs a command that need not wait for the player's turn, such as `board`. Returns false for any other line. */
  readonly obeyOutOfTurn = async (line: string): Promise<boolean> =>
    !RELEASED_WORDS.includes(line.split(' ')[0] ?? '') && this.#obeyOrHelp(line);

  /** Away from a move prompt, `help` works only at a terminal, because scripts expect it to be refused. */
  async #obeyOrHelp(line: string): Promise<boolean> {
    if (!/^help\b/.test(line) || !this.#dialogue.console.interactive) return this.#obey(line);
    const words = this.#commands.flatMap(({id, isUnlisted}) => (isUnlisted ? [] : id));
    if (this.referee.conclusion) this.#dialogue.say(`Enter Y or N, or ${words.join(', ')} or quit.`);
    else this.#help();
    return true;
  }

  /** Asks for another round. Commands such as `review` work here too, and `isYes` can take another word for yes. */
  wantsAnother(isYes?: (word: string) => boolean): Promise<boolean> {
    if (this.controller.wasOutplayed && this.#dialogue.console.interactive)
      this.#dialogue.say('Enter review to hear why.');
    return this.#dialogue.confirm(ANOTHER_ROUND, async (word) => (isYes?.(word) ? 'yes' : this.#obeyOrHelp(word)));
  }

  /** Waits until any result is stored. If it cannot be, a player may try again, and otherwise this throws. */
  async secureResult(): Promise<void> {
    const {referee, source, seats} = this.controller;
    for (;;) {
      while (referee.storage.isWaiting) await referee.nextChange();
      const stored = referee.conclusion?.stored;
      if (!stored || stored.ok || (source.room && seats.length === 0)) return;
      this.#dialogue.say(`The game is over, but its result is not saved. ${stored.reason}`);
      if (!(await this.#dialogue.confirm('Try to save it again? (Y/N): ')))
        throw new Failure(
          `The result was not saved.${referee.storage.trouble ? '' : ' The game waits under Continue.'}`,
        );
      referee.store();
    }
  }

  /** Awaits `playing`. If the player quits meanwhile, this tells them how to continue the saved game. */
  async keepingTheGame<Value>(playing: Promise<Value>): Promise<Value> {
    try {
      return await playing;
    } catch (error) {
      if (error instanceof Leaving) this.#sayHowToContinue();
      throw error;
    } finally {
      this.controller.dropHint();
    }
  }

  /** `back` leaves a slow game, or a game of a tournament at this keyboard, since there may be other things to do. */
  get #canStepAway(): boolean {
    const {days, tournament, venue} = this.referee.saved;
    return days !== undefined || (tournament !== undefined && venue === 'local');
  }

  #sayHowToContinue(): void {
    const {saved, conclusion, players, moves, storage} = this.referee;
    if (conclusion || (moves.length === 0 && !saved.turns.some(([seat]) => isHuman(players[seat])))) return;
    if (storage.trouble) this.referee.store();
    if (storage.trouble) throw new Failure(`The game could not be saved. ${storage.trouble}`);
    const how = saved.venue === 'local' ? `: run ${commandFor('continue', players)}` : '';
    this.#dialogue.say(`The game is saved under Continue${how}.`);
  }

  #sayResult(): void {
    const {conclusion, names} = this.referee;
    if (!conclusion) return;
    const {forfeitReason, game, stored} = conclusion;
    const ratings = (stored.ok && stored.value.ratings) || [];
    const changes = ratings.map((change, seat) => `${names[seat]}: rating ${describeRatingChange(change)}`);
    const lines = [forfeitReason, describeResult(game), ...changes, describeStorage(conclusion)];
    this.#dialogue.say(...lines.flatMap((line) => line ?? []));
  }

  get #commands(): CommandView[] {
    return gameForm(this.controller)().commands.filter(({id}) => !NOT_WORDS.includes(id));
  }

  #help(): void {
    const {game, chosen} = this.referee.fixture;
    const others = this.#commands
      .filter(({id, isUnlisted}) => !isUnlisted && !RELEASED_WORDS.includes(id))
      .map(({id, label}) => (label.startsWith(id) ? label : id));
    const also = `You can also enter ${[...others, ...onlyIf(this.#canStepAway, 'back')].join(', ')}.`;
    this.#dialogue.say(...game.howToPlay(chosen), ...this.words(), also);
  }

  /** Returns false if the line is not a command. Nothing is confirmed, since a script could not foresee the question. */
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
