import {Failure} from '../core/failure.ts';
import {isHuman} from '../core/players.ts';
import type {Result} from '../core/result.ts';
import type {Game} from '../games/game.ts';
import {moveRange} from '../games/moves.ts';
import type {Seat} from '../games/rules.ts';
import type {Referee} from '../play/referee.ts';
import {driverFor, type SeatDriver} from '../play/seat-driver.ts';
import {describeHint, Thinker} from '../play/thinking.ts';
import {sheetLines} from '../reports/replay.ts';
import {memoryOf, type Session} from '../session/session.ts';
import {type Dialogue, Leaving} from './dialogue.ts';

const practiceWarning = ({secret}: Game): string =>
  `A hint${secret ? '' : ' or an undo'} makes this game practice: it will not count in the league.`;

/** What came of a move prompt: something to read as a move, or a word that changed the game. */
export type Answer = {readonly typed: string} | 'changed';

/** One game as plain mode sees it: the words that work at a move prompt, and making sure of the result. */
export class MovePrompt {
  readonly referee: Referee;
  readonly driver: SeatDriver;
  readonly #thinker: Thinker;
  readonly #dialogue: Dialogue;
  #proving?: AbortController;
  #toldOfTrouble = false;

  constructor(dialogue: Dialogue, referee: Referee, session: Session) {
    this.referee = referee;
    this.#thinker = new Thinker(referee, memoryOf(session), (warning) => dialogue.say(warning));
    this.driver = driverFor(referee, this.#thinker);
    this.#dialogue = dialogue;
  }

  /** Deals with `hint`, `help` and `stats` itself, and asks again. It also gives up if the game ends meanwhile. */
  async ask(prompt: string, seat: Seat, until?: Promise<unknown>): Promise<Answer> {
    const {game, chosen} = this.referee.fixture;
    const {turns} = this.referee.saved;
    for (;;) {
      this.#reportTrouble();
      const typed = await this.#dialogue.askUnless(prompt, {secret: this.referee.controls.secret, until});
      if (typed === undefined) return 'changed';
      const word = typed.toLowerCase();
      if (word === 'quit') throw new Leaving();
      if (word === 'resign' || word === 'undo') {
        const done = word === 'undo' ? this.#undo() : this.referee.concede(seat, 'resigned');
        if (!done.ok) this.#dialogue.say(done.reason);
      } else if (word === 'hint') await this.#hint(seat);
      else if (word === 'help' || word === '?') this.#dialogue.say(...game.howToPlay(chosen), ...this.words());
      else if (word === 'stats' && game.sheets) this.#stats();
      else return {typed};
      if (this.referee.saved.turns !== turns || !this.referee.waitingFor.includes(seat)) return 'changed';
    }
  }

  /** What can be typed at a move prompt. */
  words(): string[] {
    const {game, controls, allowsHelp, isRated} = this.referee;
    const words = [
      ...(allowsHelp ? ['hint'] : []),
      ...(allowsHelp && !game.secret ? ['undo'] : []),
      ...(game.sheets ? ['stats'] : []),
      'resign',
      'help',
    ];
    const enter = `Enter a ${controls.noun} (${moveRange(controls)}), or ${words.join(', ')} or quit.`;
    return allowsHelp && isRated ? [enter, practiceWarning(this.referee.game)] : [enter];
  }

  /** Returns once the result is stored, if there is one. Otherwise it fails, having offered to try again. */
  async secureResult(): Promise<void> {
    for (;;) {
      while (this.referee.isStoring) await this.referee.nextChange();
      const stored = this.referee.conclusion?.stored;
      if (!stored || stored.ok) return;
      this.#dialogue.say(`The game is over, but its result is not saved. ${stored.reason}`);
      if (!(await this.#dialogue.confirm('Try to save it again? (Y/N): '))) {
        const kept = this.referee.saveTrouble ? '' : ' The game waits under Continue.';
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
      this.#proving?.abort();
    }
  }

  #sayWhereItIs(): void {
    const {saved, conclusion, players, moves} = this.referee;
    const begun = moves.length > 0 || saved.turns.some(([seat]) => isHuman(players[seat]));
    if (conclusion || !begun || saved.venue === 'ssh-versus') return;
    if (this.referee.saveTrouble) this.referee.store();
    if (this.referee.saveTrouble) throw new Failure(`The game could not be saved. ${this.referee.saveTrouble}`);
    this.#dialogue.say(`The game is saved under Continue${saved.venue === 'local' ? ': run tuckshop continue' : ''}.`);
  }

  #reportTrouble(): void {
    const trouble = this.referee.saveTrouble;
    if (trouble && !this.#toldOfTrouble) this.#dialogue.say(`This game is not being saved. ${trouble}`);
    this.#toldOfTrouble = trouble !== undefined;
  }

  #undo(): Result<number> {
    if (this.referee.checkUndo().ok && this.referee.isRated) this.#dialogue.say(practiceWarning(this.referee.game));
    return this.referee.undo();
  }

  async #hint(seat: Seat): Promise<void> {
    if (this.#thinker.checkHint().ok && this.referee.isRated) this.#dialogue.say(practiceWarning(this.referee.game));
    this.#proving?.abort();
    const hint = await this.#thinker.hint(seat);
    this.#dialogue.say(hint.ok ? describeHint(hint.value) : hint.reason);
    if (!hint.ok) return;
    // The player can move meanwhile, so the proof comes as news at the next prompt.
    this.#proving = new AbortController();
    void this.#thinker.proofOf(hint.value, seat, this.#proving.signal).then((proof) => {
      if (proof) this.#dialogue.say(describeHint(proof));
    });
  }

  #stats(): void {
    const {game, names} = this.referee;
    this.#dialogue.say(
      ...sheetLines(game, {
        view: this.referee.viewFor('spectator'),
        names,
        isOver: this.referee.conclusion !== undefined,
      }),
    );
  }
}
