import {readMove} from '../games/moves.ts';
import type {Narrator} from '../games/narrator.ts';
import {type Move, SEATS, type Seat} from '../games/rules.ts';
import {describeResult, describeStorage} from '../play/finished.ts';
import type {Referee} from '../play/referee.ts';
import {describeRatingChange} from '../reports/league/table.ts';
import type {Dialogue} from './dialogue.ts';
import type {MovePrompt} from './move-prompt.ts';

/** Says what happens in a game as it happens, whoever made it happen. */
export class Commentator {
  readonly #dialogue: Dialogue;
  readonly #referee: Referee;
  readonly #narrator: Narrator;
  readonly stop: () => void;
  #said: unknown;

  constructor(dialogue: Dialogue, referee: Referee, narrator: Narrator) {
    this.#dialogue = dialogue;
    this.#referee = referee;
    this.#narrator = narrator;
    this.#said = referee.viewFor('spectator');
    const [full, brief] = [false, true].map((isBrief) => narrator.position(this.#said, referee.names, isBrief));
    if (!dialogue.isBrief() && !dialogue.hasOfferedBrief && String(full) !== String(brief)) {
      dialogue.say('To hear only each move, without the board, enter brief.');
      dialogue.hasOfferedBrief = true;
    }
    dialogue.say(...narrator.position(this.#said, referee.names, dialogue.isBrief()));
    this.stop = referee.subscribe(() => this.#follow());
  }

  /** Asks one seat for a move and plays it. A refused one gets its reason, and the turn stays. */
  async takeTurn(movePrompt: MovePrompt, seat: Seat, until?: Promise<unknown>): Promise<void> {
    const {controls, names} = this.#referee;
    const answer = await movePrompt.ask(
      this.#narrator.prompt(this.#referee.viewFor('spectator'), seat, names),
      seat,
      until,
    );
    if (answer === 'changed') return;
    const move = readMove(answer.typed, controls);
    if (move.ok && !(await this.#passesQuiz(movePrompt, seat, move.value, until))) return;
    const played = move.ok ? this.#referee.play(seat, move.value) : move;
    if (!played.ok) this.#dialogue.say(played.reason);
  }

  /** False if the game changed under the question. A move that the rules will refuse is not asked about. */
  async #passesQuiz(movePrompt: MovePrompt, seat: Seat, move: Move, until?: Promise<unknown>): Promise<boolean> {
    const {controls} = this.#referee;
    const quiz = controls.moves.includes(move) ? controls.quiz?.(move) : undefined;
    while (quiz) {
      const answer = await movePrompt.ask(quiz.question, seat, until);
      if (answer === 'changed') return false;
      const correction = quiz.correct(answer.typed);
      if (correction === undefined) break;
      this.#dialogue.say(correction);
    }
    return true;
  }

  sayResult(): void {
    const {conclusion, names} = this.#referee;
    if (!conclusion) return;
    const ratings = conclusion.stored.ok ? conclusion.stored.value.ratings : undefined;
    const storage = describeStorage(conclusion);
    this.#dialogue.say(
      ...(conclusion.forfeitReason ? [conclusion.forfeitReason] : []),
      describeResult(conclusion.game),
      ...(ratings ? SEATS.map((seat) => `${names[seat]}: rating ${describeRatingChange(ratings[seat])}`) : []),
      ...(storage ? [storage] : []),
    );
  }

  #follow(): void {
    const {game, names, moves} = this.#referee;
    const now = this.#referee.viewFor('spectator');
    const isBrief = this.#dialogue.isBrief();
    const said = game.rules.movesOf(this.#said);
    if (said.some((move, index) => move !== moves[index])) {
      this.#dialogue.say('Move taken back.', ...this.#narrator.position(now, names, isBrief));
    } else if (moves.length > said.length)
      this.#dialogue.say(...this.#narrator.progress(this.#said, now, names, isBrief));
    else return;
    this.#said = now;
  }
}
