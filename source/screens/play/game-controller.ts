import {isHuman} from '../../core/players.ts';
import type {Result} from '../../core/result.ts';
import {Watched} from '../../core/watched.ts';
import type {Hint} from '../../games/coach.ts';
import {type Move, SEATS, type Seat} from '../../games/rules.ts';
import type {Referee} from '../../play/referee.ts';
import {driverFor, type SeatDriver} from '../../play/seat-driver.ts';
import {type Memory, Thinker} from '../../play/thinking.ts';
import type {Question} from '../../ui/hooks/use-question.ts';
import {type Aim, firstAim} from './aim.ts';

/** Long enough to see your own counter land before the reply. */
const COMPUTER_PAUSE_MS = 450;
const MOST_TYPED_AHEAD = 200;
const PRACTICE_QUESTION = 'This makes the game practice: it will not count in the league. Go on?';

/** What one keyboard does at one game: its cursor, the moves typed ahead, hints, and the questions asked first. */
export class GameController extends Watched {
  readonly referee: Referee;
  /** The seats played from this keyboard: both, one, or none for a spectator. */
  readonly seats: readonly Seat[];
  readonly #thinker: Thinker;
  readonly #typedAhead: (() => void)[] = [];
  readonly #driver: SeatDriver;
  #hinting?: AbortController;
  #turnsSeen: unknown;
  aim: Aim;
  hint?: Hint | 'thinking';
  question?: Question;
  complaint?: string;

  constructor(referee: Referee, memory: Memory, seats = SEATS.filter((seat) => isHuman(referee.players[seat]))) {
    super();
    this.referee = referee;
    this.seats = seats;
    this.aim = firstAim(referee.controls);
    this.#turnsSeen = referee.saved.turns;
    this.#thinker = new Thinker(referee, memory, (warning) => this.#complain(warning));
    this.#driver = driverFor(referee, this.#thinker);
  }

  /** The seat that the keyboard would play for now. */
  get seatToMove(): Seat | undefined {
    return this.referee.waitingFor.find((seat) => this.seats.includes(seat));
  }

  /** Sets the computer's seats going. The function returned stops them, and any search. */
  start(isAnimated: boolean): () => void {
    const {referee} = this;
    const isWatched = (): boolean => this.seats.length === 0 || !referee.game.secret;
    const pauseMs = (): number => (isAnimated && isWatched() && this.#typedAhead.length === 0 ? COMPUTER_PAUSE_MS : 0);
    const unsubscribe = referee.subscribe(() => this.#follow());
    const stopDriver = this.#driver.start(pauseMs);
    return () => {
      unsubscribe();
      stopDriver();
      this.#hinting?.abort();
    };
  }

  aimAt(aim: Aim): void {
    this.aim = aim;
    this.#complain(undefined);
  }

  play(move: Result<Move>, aim: Aim): void {
    const {controls} = this.referee;
    // With two people at the keyboard, a cursor left on a secret pick would give it away.
    this.aim = controls.secret && this.seats.length > 1 ? firstAim(controls) : aim;
    this.complaint = undefined;
    if (!move.ok) return this.#complain(move.reason);
    this.#inTurn(() => this.#report(this.referee.play(this.#seat, move.value)));
  }

  askForHint(): void {
    const allowed = this.#thinker.checkHint();
    if (!allowed.ok) return this.#complain(allowed.reason);
    this.#warnOfPractice('h', () => this.#inTurn(() => void this.#findHint()));
  }

  undo(): void {
    const allowed = this.referee.checkUndo();
    if (!allowed.ok) return this.#complain(allowed.reason);
    this.#warnOfPractice('u', () => this.#inOrder(() => this.#report(this.referee.undo())));
  }

  resign(): void {
    const seat = this.#seat;
    const who = this.seats.length > 1 ? `${this.referee.names[seat]}, resign?` : 'Resign?';
    const onYes = (): void => this.#inOrder(() => this.#report(this.referee.concede(seat, 'resigned')));
    const cost = this.referee.isFreeToGiveUp ? 'This early, it will not count.' : 'It counts as a loss.';
    this.ask({text: this.referee.isRated ? `${who} ${cost}` : who, onYes});
  }

  ask(question: Question): void {
    this.question = question;
    this.#complain(undefined);
  }

  answer(yes: boolean): void {
    const {question} = this;
    this.question = undefined;
    if (yes) question?.onYes();
    this.changed();
  }

  #warnOfPractice(key: string, onYes: () => void): void {
    if (this.referee.isRated) this.ask({text: PRACTICE_QUESTION, alsoYes: [key], onYes});
    else onYes();
  }

  async #findHint(): Promise<void> {
    if (this.hint === 'thinking') return;
    this.#hinting?.abort();
    const hinting = new AbortController();
    this.#hinting = hinting;
    this.hint = 'thinking';
    this.#complain(undefined);
    const hint = await this.#thinker.hint(this.#seat, hinting.signal);
    if (hinting.signal.aborted) return;
    this.hint = hint.ok ? hint.value : undefined;
    this.#complain(hint.ok ? undefined : hint.reason);
    const proof = hint.ok && (await this.#thinker.proofOf(hint.value, this.#seat, hinting.signal));
    if (!proof) return;
    this.hint = proof;
    this.changed();
  }

  get #seat(): Seat {
    return this.seatToMove ?? this.seats[0] ?? 0;
  }

  /** Acts now, or once the computer has replied. */
  #inTurn(action: () => void): void {
    if (this.seatToMove !== undefined || this.#driver.seatToMove === undefined) return action();
    if (this.#typedAhead.length < MOST_TYPED_AHEAD) this.#typedAhead.push(action);
    this.#driver.hurry();
    this.changed();
  }

  /** Acts now, even while the computer thinks, unless that would overtake something typed before it. */
  #inOrder(action: () => void): void {
    if (this.#typedAhead.length > 0) this.#inTurn(action);
    else action();
  }

  #report(done: Result<unknown>): void {
    if (!done.ok) this.#complain(done.reason);
  }

  #follow(): void {
    const {conclusion, saved} = this.referee;
    if (saved.turns !== this.#turnsSeen) {
      this.#turnsSeen = saved.turns;
      this.#dropHint();
      // "It is not your turn" stops being true when the other player moves.
      if (saved.venue === 'ssh-versus') this.complaint = undefined;
    }
    if (conclusion) {
      this.#typedAhead.length = 0;
      this.question = undefined;
      this.complaint = undefined;
      this.#dropHint();
    }
    while (this.#typedAhead.length > 0 && this.seatToMove !== undefined) this.#typedAhead.shift()?.();
    this.changed();
  }

  #dropHint(): void {
    this.#hinting?.abort();
    this.hint = undefined;
  }

  #complain(complaint: string | undefined): void {
    this.complaint = complaint;
    this.changed();
  }
}
