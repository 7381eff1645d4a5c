import {isHuman, type Level} from '../../core/players/players.ts';
import type {Result} from '../../core/result.ts';
import {Watched} from '../../core/watched.ts';
import type {Hint} from '../../games/coach.ts';
import type {Pause} from '../../games/game.ts';
import type {Quiz, Words} from '../../games/moves.ts';
import {type Move, otherSeat, SEATS, type Seat} from '../../games/rules.ts';
import type {Room} from '../../lobby/room.ts';
import {stepAfter} from '../../play/ladder.ts';
import type {Referee} from '../../play/referee.ts';
import {driverFor, type SeatDriver} from '../../play/seat-driver.ts';
import {describeHint, findHint, type Thinker, thinkerFor} from '../../play/thinking.ts';
import type {Tournaments} from '../../tournament/tournaments.ts';
import type {LocalGame, Session} from '../session.ts';

/** Long enough for a player to see their own counter land before the computer replies. */
const COMPUTER_PAUSE_MS = 450;
const MOST_TYPED_AHEAD = 200;

export type GameSource = (LocalGame & {readonly room?: undefined}) | {readonly room: Room};

/** One keyboard's part in one game: its moves, the moves typed ahead while the computer thinks, and hints. */
export class GameController extends Watched {
  readonly session: Session;
  readonly source: GameSource;
  readonly referee: Referee;
  /** The seats played from this keyboard: both, one, or none for a spectator. */
  readonly seats: readonly Seat[];
  readonly driver: SeatDriver;
  readonly #thinker: Thinker;
  readonly #typedAhead: (() => void)[] = [];
  readonly #tell: (line: string) => void;
  #hinting?: AbortController;
  #turnsSeen: unknown;
  hint?: Hint | 'thinking';
  complaint?: string;
  /** A move that has been chosen, and waits for its question to be answered. */
  quiz?: Quiz & {readonly move: Move; readonly correction?: string};
  #resumedFrom?: number;

  /** `tell` is called with each hint and complaint. Plain mode uses it, since plain mode does not draw the view. */
  constructor(session: Session, source: GameSource, tell: (line: string) => void = () => undefined) {
    super();
    const referee = source.room ? source.room.referee : source.referee;
    const own = session.remote && source.room?.seatOf(session.remote.member.player);
    this.session = session;
    this.source = source;
    this.referee = referee;
    this.seats = SEATS.filter((seat) => (source.room ? seat === own : isHuman(referee.players[seat])));
    this.#tell = tell;
    this.#turnsSeen = referee.saved.turns;
    // With `--seed` the computer learns from no finished game, so that its picks repeat.
    const memory = session.isRepeatable ? {history: () => []} : session.league.games;
    this.#thinker = thinkerFor(referee, memory, (warning) => this.#complain(warning));
    this.driver = driverFor(referee, this.#thinker, session.bots);
  }

  /** The collection that holds this game's tournament, if the game is part of a tournament. */
  get tournaments(): Tournaments | undefined {
    if (this.referee.saved.tournament === undefined) return undefined;
    return this.source.room ? this.session.remote?.lobby.director.tournaments : this.source.tournaments;
  }

  /** The computer's level, if the player chose it. Undefined in a room, a tournament or a retry. */
  get level(): Level | undefined {
    const {source, seats, referee} = this;
    const opponent = referee.players[otherSeat(this.seats[0] ?? 0)];
    const isOwnChoice = seats.length === 1 && !source.room && !source.again && !referee.saved.tournament;
    return isOwnChoice && opponent.kind === 'computer' ? opponent.level : undefined;
  }

  /** Once the result is stored, the level to offer for the next game. */
  get levelOffer(): ReturnType<typeof stepAfter> {
    const {referee, session, seat} = this;
    const isDue = this.level && referee.conclusion?.stored.ok;
    return isDue ? stepAfter(session.league, referee.names[seat], referee.game) : undefined;
  }

  /** Someone at this keyboard has played the game to its end and lost, so its review is worth pointing out. */
  get wasOutplayed(): boolean {
    const {ending, winner, players} = this.referee.conclusion?.game ?? {};
    return ending === 'played' && winner !== null && this.seats.some((seat) => players?.[seat] !== winner);
  }

  get isPlaying(): boolean {
    return this.seats.length > 0 && this.referee.waitingFor.length > 0;
  }

  /** The seat that the keyboard would play for now. */
  get seatToMove(): Seat | undefined {
    return this.referee.waitingFor.find((seat) => this.seats.includes(seat));
  }

  /** Starts the computer's and the bots' seats. The returned function stops them, and any search for a hint. */
  start(isAnimated: boolean): () => void {
    const {referee} = this;
    const isWatched = (): boolean => this.seats.length === 0 || !referee.game.secret;
    const pauseMs = (): number => (isAnimated && isWatched() && this.#typedAhead.length === 0 ? COMPUTER_PAUSE_MS : 0);
    const unsubscribe = referee.subscribe(() => this.#onGameChange());
    const stopDriver = this.driver.start(pauseMs);
    return () => {
      unsubscribe();
      stopDriver();
      this.dropHint();
    };
  }

  play(move: Result<Move>): void {
    this.complaint = undefined;
    const {words} = this.referee.controls;
    if (move.ok) this.#inTurn(() => this.#submit(move.value, words));
    else this.#complain(move.reason);
  }

  /** A break in play that this keyboard has not yet dismissed. Moves are ignored until `resume` is called. */
  get pause(): Pause | undefined {
    const pause = this.isPlaying ? this.referee.game.pause?.(this.referee.viewFor('spectator')) : undefined;
    return pause?.id === this.#resumedFrom ? undefined : pause;
  }

  resume(): void {
    this.#resumedFrom = this.pause?.id ?? this.#resumedFrom;
    this.#complain(undefined);
  }

  /** Plays the waiting move if the answer is right. An undefined answer drops the move. */
  answerQuiz(typed: string | undefined): void {
    const {quiz} = this;
    const correction = typed === undefined ? undefined : quiz?.correct(typed);
    this.quiz = quiz && correction ? {...quiz, correction} : undefined;
    if (quiz && !correction && typed !== undefined) this.#report(this.referee.play(this.seat, quiz.move));
    this.changed();
  }

  /** Plays a move. A move that was typed ahead is dropped if the game has since paused, or wants another kind of move. */
  #submit(move: Move, typedFor: Words | undefined): void {
    const {moves, words, quiz} = this.referee.controls;
    if (this.pause || words !== typedFor) return;
    if (this.quiz) return this.answerQuiz(String(move));
    if (!quiz || this.seatToMove === undefined || !moves.includes(move))
      return this.#report(this.referee.play(this.seat, move));
    this.quiz = {...quiz(move), move};
    this.changed();
  }

  /** Resolves when the hint is shown, or at once if it must wait for the computer's move. A proved hint may follow. */
  async askForHint(): Promise<void> {
    await this.#inTurn(() => this.#findHint());
  }

  undo(): void {
    this.#inOrder(() => this.#report(this.referee.undo()));
  }

  resign(): void {
    const {seat} = this;
    this.#inOrder(() => this.#report(this.referee.concede(seat, 'resigned')));
  }

  clearComplaint(): void {
    if (this.complaint) this.#complain(undefined);
  }

  dropHint(): void {
    this.#hinting?.abort();
    this.hint = undefined;
  }

  async #findHint(): Promise<void> {
    if (this.hint === 'thinking') return;
    this.dropHint();
    this.#hinting = new AbortController();
    const {signal} = this.#hinting;
    this.hint = 'thinking';
    this.#complain(undefined);
    const hint = await findHint(this.referee, this.seat, this.#thinker(this.seat, signal));
    if (signal.aborted) return;
    this.hint = undefined;
    if (!hint.ok) return this.#complain(hint.reason);
    this.#show(hint.value);
    if (!hint.value.proved) void this.#proveHint(this.#hinting);
  }

  /** Replaces a guess with a proved hint, unless the game moves on first. If the search fails, the guess stays. */
  async #proveHint(hinting: AbortController): Promise<void> {
    const {referee, seat} = this;
    const view = referee.viewFor(seat);
    void referee.nextChange().then(() => hinting.abort());
    const coach = await referee.game.load.coach();
    const proof = await coach.proveHint?.(view, seat, this.#thinker(seat, hinting.signal)).catch(() => undefined);
    if (proof && !hinting.signal.aborted) this.#show(proof);
  }

  #show(hint: Hint): void {
    this.hint = hint;
    this.#tell(describeHint(hint));
    this.changed();
  }

  /** The seat that a hint or a resignation from this keyboard is for. */
  get seat(): Seat {
    return this.seatToMove ?? this.seats[0] ?? 0;
  }

  /** Runs the action now, or queues it until the computer has replied. */
  #inTurn(action: () => unknown): unknown {
    if (this.seatToMove !== undefined || this.driver.seatToMove === undefined) return action();
    if (this.#typedAhead.length < MOST_TYPED_AHEAD) this.#typedAhead.push(action);
    this.driver.hurry();
    return this.changed();
  }

  /** Runs the action now, even while the computer thinks, unless earlier actions are still queued. */
  #inOrder(action: () => void): void {
    if (this.#typedAhead.length > 0) this.#inTurn(action);
    else action();
  }

  #report(done: Result<unknown>): void {
    if (!done.ok) this.#complain(done.reason);
  }

  #onGameChange(): void {
    const {conclusion, saved} = this.referee;
    if (saved.turns !== this.#turnsSeen) {
      this.#turnsSeen = saved.turns;
      this.quiz = undefined;
      this.dropHint();
      // "It is not your turn" stops being true when the other player moves.
      if (saved.venue === 'ssh-versus') this.complaint = undefined;
    }
    if (conclusion) {
      // In the lobby, the tournament director fetches results.
      if (!this.source.room) this.tournaments?.catchUp();
      this.#typedAhead.length = 0;
      this.quiz = undefined;
      this.complaint = undefined;
      this.dropHint();
    }
    while (this.#typedAhead.length > 0 && this.seatToMove !== undefined) this.#typedAhead.shift()?.();
    this.changed();
  }

  #complain(complaint: string | undefined): void {
    this.complaint = complaint;
    if (complaint) this.#tell(complaint);
    this.changed();
  }
}
