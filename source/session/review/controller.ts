import {clamp} from '../../core/lists.ts';
import {isBotName, levelNamed, sameName} from '../../core/players/players.ts';
import {ownedBy} from '../../core/time/scheduling.ts';
import {Watched} from '../../core/watched.ts';
import {gameWithId} from '../../games/catalogue.ts';
import type {Moment, Verdict} from '../../games/coach.ts';
import {withNames} from '../../games/explanation.ts';
import type {Game} from '../../games/game.ts';
import {otherSeat, type Pair, SEATS, type Seat} from '../../games/rules.ts';
import type {FinishedGame} from '../../league/league.ts';
import {drillFor} from '../../study/retry.ts';
import {isOversight, keptReviews, namesFor, Review} from '../../study/review.ts';
import {whyNoReview} from '../analysis/access.ts';
import {ExerciseController} from '../exercise/controller.ts';
import {ownerIn, type Session, usualPlayer} from '../session.ts';

const isPerson = (name: string): boolean => !levelNamed(name) && !isBotName(name);

/** The seat of whoever is reading. Two people at one keyboard read together, and both go by name. */
function readerOf(session: Session, {players}: FinishedGame): Seat | undefined {
  const seat = SEATS.find((each) => sameName(players[each], usualPlayer(session).name));
  return seat !== undefined && (session.remote || !isPerson(players[otherSeat(seat)])) ? seat : undefined;
}

/** A player's way through a review: from moment to moment, each asked before it is told, or from move to move. */
export class ReviewController extends Watched {
  readonly session: Session;
  readonly review: Review;
  readonly game: Game;
  readonly reader?: Seat;
  readonly names: Pair<string>;
  /** It is `opening` until there is a moment to open on, or there is known to be none. */
  page: 'opening' | 'move' | 'summary' = 'opening';
  /** The step of the game whose move is being looked at. */
  step: number;
  /** Present while a better move than this step's is being asked for. */
  attempt?: ExerciseController;
  /** The steps whose answers have been given. */
  readonly #told = new Set<number>();
  /** Counts the changes of place, so that a question that is still loading can tell that it is no longer wanted. */
  #visit = 0;
  #isLoading = false;

  constructor(session: Session, finished: FinishedGame) {
    super();
    this.session = session;
    this.review = new Review(finished, keptReviews(session.league));
    this.game = gameWithId(finished.game);
    this.reader = readerOf(session, finished);
    this.names = namesFor(finished.players, this.reader);
    this.step = this.review.steps.length - 1;
  }

  /** Works on the review until the returned function is called. */
  start(): () => void {
    const stop = new AbortController();
    const unsubscribe = this.review.subscribe(() => (this.page === 'opening' ? this.#open() : this.changed()));
    const guard = (): Promise<string | undefined> => whyNoReview(this.session.remote?.lobby, this.review.game);
    void this.review.run(ownedBy(ownerIn(this.session), stop.signal), guard);
    return () => {
      unsubscribe();
      stop.abort();
      this.attempt?.stop();
    };
  }

  /** The moments to step through: the reader's or else the loser's, and then those of an opponent who is a person. */
  get tour(): Moment[] {
    const {moments, game} = this.review;
    const first = this.#firstSeat;
    const others = moments.filter(({seat}) => seat !== first && isPerson(game.players[seat]));
    return [...moments.filter(({seat}) => seat === first), ...others];
  }

  /** One verdict for a move, or two for a ball. */
  get here(): Verdict[] {
    return this.review.verdicts.filter((verdict) => this.review.stepOf(verdict) === this.step);
  }

  /** This step's move, if the player could have seen a better one. It need not be on the tour. */
  get oversight(): Moment | undefined {
    return this.page === 'move' ? this.here.find(isOversight) : undefined;
  }

  get isTold(): boolean {
    return this.#told.has(this.step);
  }

  /** Something is being worked out that the player is waiting for. */
  get isBusy(): boolean {
    const isSummingUp = this.page === 'summary' && !this.review.hasAllMoments && !this.review.trouble;
    return this.page === 'opening' || this.#isLoading || isSummingUp || this.attempt?.isThinking === true;
  }

  /** A coach's words, as this reader reads them. */
  named(text: string): string {
    return withNames(text, this.names);
  }

  showMove(step: number): void {
    this.#go('move', clamp(step, 0, this.review.steps.length - 1));
    this.changed();
  }

  showSummary(): void {
    this.#go('summary', this.step);
    this.changed();
  }

  /** The next moment of the tour or the one before. The summary comes after the last. */
  async showMoment(by: 1 | -1): Promise<void> {
    const visit = this.#visit;
    while (!this.review.hasAllMoments && !this.review.trouble) await this.review.nextChange();
    if (visit !== this.#visit) return;
    const {tour, review} = this;
    const place = this.page === 'move' ? tour.findIndex((moment) => review.stepOf(moment) === this.step) : -1;
    const moment = place < 0 ? tour.at(by > 0 ? 0 : -1) : tour[Math.max(0, place + by)];
    if (!moment) return this.showSummary();
    return this.#told.has(review.stepOf(moment)) ? this.showMove(review.stepOf(moment)) : this.ask(moment);
  }

  async ask(moment: Moment): Promise<void> {
    const visit = this.#visit;
    this.#isLoading = true;
    const exercise = await drillFor(this.review.game, moment).finally(() => (this.#isLoading = false));
    if (visit !== this.#visit) return;
    this.#go('move', this.review.stepOf(moment));
    this.attempt =
      exercise && new ExerciseController({game: this.game, exercise, title: '', names: this.names, help: []});
    this.attempt?.subscribe(() => this.changed());
    this.changed();
  }

  tell(): void {
    this.#told.add(this.step);
    this.showMove(this.step);
  }

  get #firstSeat(): Seat {
    const {loser, game} = this.review;
    const people = SEATS.filter((seat) => isPerson(game.players[seat]));
    return this.reader ?? (people.length === 1 ? people[0] : loser) ?? 0;
  }

  #open(): void {
    const {hasAllMoments, trouble} = this.review;
    const [first] = this.tour;
    const isFound = first && (first.seat === this.#firstSeat || (hasAllMoments && this.reader === undefined));
    if (isFound) void this.ask(first);
    else if (hasAllMoments || trouble) this.showSummary();
  }

  #go(page: 'move' | 'summary', step: number): void {
    this.attempt?.stop();
    this.attempt = undefined;
    this.#visit += 1;
    this.page = page;
    this.step = step;
  }
}
