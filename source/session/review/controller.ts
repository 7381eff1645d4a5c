import {clamp} from '../../core/lists.ts';
import {isBotName, levelNamed, sameName} from '../../core/players/players.ts';
import {ownedBy} from '../../core/time/scheduling.ts';
import {Watched} from '../../core/watched.ts';
import {gameWithId} from '../../games/catalogue.ts';
import type {Moment, Verdict} from '../../games/coach.ts';
import type {Game} from '../../games/game.ts';
import {otherSeat, type Pair, SEATS, type Seat} from '../../games/rules.ts';
import type {FinishedGame} from '../../league/league.ts';
import {isOversight, namesFor, Review} from '../../study/review.ts';
import {whyNoReview} from '../analysis/access.ts';
import {type ExerciseAttempt, ExerciseController} from '../exercise/controller.ts';
import {drillFor} from '../exercise/retry.ts';
import {ownerIn, type Session, usualPlayer} from '../session.ts';

const isPerson = (name: string): boolean => !levelNamed(name) && !isBotName(name);

/** The seat to call "you". Undefined for two people at one keyboard, who read the review together. */
function readerOf(session: Session, {players}: FinishedGame): Seat | undefined {
  const seat = SEATS.find((each) => sameName(players[each], usualPlayer(session).name));
  return seat !== undefined && (session.remote || !isPerson(players[otherSeat(seat)])) ? seat : undefined;
}

/** Where a player is in a review. They can visit any move, and are asked for a better move before being told it. */
export class ReviewController extends Watched {
  readonly session: Session;
  readonly review: Review;
  readonly game: Game;
  readonly reader?: Seat;
  readonly names: Pair<string>;
  /** The page is `opening` until the review has found a moment to open on, or has found that there is none. */
  page: 'opening' | 'move' | 'summary' = 'opening';
  /** The step of the game whose move is being looked at. */
  step: number;
  /** Present while the player is being asked for a better move than the move of this step. */
  exercise?: ExerciseController;
  /** The seat whose moments come first: the reader's, or else the only person's, or else the loser's. */
  readonly #firstSeat: Seat;
  /** The steps whose answers have been given. */
  readonly #told = new Set<number>();
  /** Goes up at each change of page or step, so that `showMoment` can tell that the player moved on while it waited. */
  #visit = 0;

  constructor(session: Session, finished: FinishedGame) {
    super();
    this.session = session;
    this.review = new Review(finished, session.league);
    this.game = gameWithId(finished.game);
    this.reader = readerOf(session, finished);
    this.names = namesFor(finished.players, this.reader);
    this.step = this.review.steps.length - 1;
    const people = SEATS.filter((seat) => isPerson(finished.players[seat]));
    this.#firstSeat = this.reader ?? (people.length === 1 ? people[0] : this.review.loser) ?? 0;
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
      this.exercise?.stop();
    };
  }

  /** The mistakes to step through: the reader's or the loser's, and then the opponent's if that is a person. */
  get tour(): Moment[] {
    const {moments, game} = this.review;
    const others = moments.filter(({seat}) => seat !== this.#firstSeat && isPerson(game.players[seat]));
    return [...moments.filter(({seat}) => seat === this.#firstSeat), ...others];
  }

  /** This step's verdicts: one for a move, or two for a cricket ball. */
  get here(): Verdict[] {
    return this.review.verdicts.filter((verdict) => this.review.stepOf(verdict) === this.step);
  }

  /** This step's move, if the player could have seen a better move. The move need not be in `tour`. */
  get moment(): Moment | undefined {
    return this.page === 'move' ? this.here.find(isOversight) : undefined;
  }

  /** How far the player has got with this step's moment. A step with no moment is always `browsing`. */
  get stage(): ExerciseAttempt['stage'] | 'browsing' | 'told' {
    return this.exercise?.attempt.stage ?? (this.moment && this.#told.has(this.step) ? 'told' : 'browsing');
  }

  get knowsAnswer(): boolean {
    return this.stage === 'solved' || this.#told.has(this.step);
  }

  showMove(step: number): void {
    this.#go('move', clamp(step, 0, this.review.steps.length - 1));
  }

  showSummary(): void {
    this.#go('summary', this.step);
  }

  /** Goes to the next or previous moment in `tour`. The summary comes after the last moment. */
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

  /** Goes to a moment, and asks for a better move. */
  ask(moment = this.moment): void {
    const {game, review, names} = this;
    if (!moment || !review.coach) return;
    const exercise = drillFor(review.coach, review.game, moment);
    this.#go('move', review.stepOf(moment), new ExerciseController({game, exercise, title: '', names, help: []}));
  }

  tell(): void {
    this.#told.add(this.step);
    this.showMove(this.step);
  }

  #open(): void {
    const {hasAllMoments, trouble} = this.review;
    const [first] = this.tour;
    const isFound = first && (first.seat === this.#firstSeat || (hasAllMoments && this.reader === undefined));
    if (isFound) this.ask(first);
    else if (hasAllMoments || trouble) this.showSummary();
  }

  #go(page: 'move' | 'summary', step: number, exercise?: ExerciseController): void {
    this.exercise?.stop();
    this.exercise = exercise;
    exercise?.subscribe(() => this.changed());
    this.#visit += 1;
    this.page = page;
    this.step = step;
    this.changed();
  }
}
